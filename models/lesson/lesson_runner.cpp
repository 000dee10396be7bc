#include "models/lesson/lesson_runner.h"

#include "broker/core/contains.h"
#include "models/lesson/lesson_reader.h"
#include "models/lesson/view_reader.h"
#include "models/run/exception_text.h"
#include "models/scenario/limits.h"
#include "models/scenario/scenario_file.h"
#include "models/text/durations.h"
#include "models/text/spelling.h"
#include "models/text/words.h"

namespace lab {

namespace {

/// The value under that key, which is added as an empty list if the map lacks it.
YamlNode& entryOf(YamlNode& map, const QString& key) {
    const auto found = std::ranges::find(map.keys, looseForm(key),
                                         [](const YamlNode& other) { return looseForm(other.text); });
    const auto index = static_cast<std::size_t>(found - map.keys.begin());
    if (found == map.keys.end()) {
        map.keys.push_back({.kind = YamlNode::Kind::Scalar, .line = map.line, .text = key});
        map.items.push_back({.line = map.line});
    }
    YamlNode& value = map.items[index];
    value.kind = value.kind == YamlNode::Kind::Null ? YamlNode::Kind::List : value.kind;
    return value;
}

/// Turns an action or a consumer into a YAML map that has `time`, plus its own "after", under `key`.
YamlNode timed(const YamlNode& part, const QString& key, Instant time) {
    YamlNode map = part;
    if (part.kind != YamlNode::Kind::Map) {
        map = {.kind = YamlNode::Kind::Map, .line = part.line};
        entryOf(map, key == "at" ? "do" : "name") = part;
    }
    if (Fields::peek(Field({}, map), key)) {
        part.fail(filled(LessonRunner::tr("the step decides when this happens, so it takes no \"%1\""), key));
    }
    if (const std::optional<Field> delay = Fields::peek(Field({}, map), "after")) {
        time += delay->duration();
        map = without(map, {"after"});
    }
    entryOf(map, key) = {
        .kind = YamlNode::Kind::Scalar, .line = part.line, .text = toText(formatDuration(time - kStart))};
    return map;
}

std::optional<std::int32_t> lastTerminalIn(std::span<const TimedAction> actions) {
    std::optional<std::int32_t> terminal;
    for (const TimedAction& timed : actions) {
        terminal = terminalOf(timed.action) ? terminalOf(timed.action) : terminal;
    }
    return terminal;
}

} // namespace

std::vector<Scene> LessonRunner::play() {
    for (const Step& step : lesson_.steps) {
        try {
            scenes_.push_back(reach(step));
        } catch (const InputError& error) {
            throw InputError({error.diagnostic().line > 0 ? error.diagnostic().line : step.line,
                              error.diagnostic().cause});
        } catch (const WorldFull& full) {
            throw InputError({step.line, ExceptionText::of(full)});
        }
    }
    return std::move(scenes_);
}

Scene LessonRunner::reach(const Step& step) {
    const bool isFresh = step.restart || !run_;
    if (isFresh) {
        restart(step);
    }
    const std::size_t earlierActions = run_->scenario()->actions.size();
    act(step);
    const std::optional<std::int32_t> terminal =
        lastTerminalIn(std::span(run_->scenario()->actions).subspan(earlierActions));
    if (terminal) {
        waitForAnswers();
        if (!isFresh && !lesson_.steps[scenes_.size() - 1].ask.isEmpty()) {
            scenes_.back().terminal = terminal;
        }
    }
    if (step.view) {
        view_ = filledIn(*step.view, sceneOf(view_));
    }
    Scene scene = sceneOf(view_);
    if (step.until) {
        waitFor(*step.until, scene);
    }
    advanceTo(std::max(run_->now(), step.at));
    scene.reached = run_->now();
    advanceTo(run_->now() + step.wait);
    scene.id = step.id;
    scene.terminal = terminal ? terminal : scene.terminal;
    scene.isFresh = isFresh;
    scene.data.snapshot = takeSnapshot(*run_, scene.data.watch);
    scene.data.completeFor(*scene.view, [this](double /*fraction*/) { reportProgress(); });
    for (const Phrase& phrase : step.highlights) {
        scene.data.highlights << phrase.names({scene, scenes_});
    }
    return scene;
}

void LessonRunner::restart(const Step& step) {
    tree_ = lesson_.scenario;
    const YamlNode changes = step.restart.value_or(YamlNode());
    for (std::size_t index = 0; index < changes.keys.size(); ++index) {
        entryOf(tree_, changes.keys[index].text) = changes.items[index];
    }
    run_.reset();
    readTree();
    view_ = YamlNode::typed(run_->scenario()->setup.groups.empty() ? "replicas" : "assignment");
}

void LessonRunner::act(const Step& step) {
    if (step.actions.empty() && step.newConsumers.empty()) {
        return;
    }
    const Scene present = sceneOf(view_);
    for (const YamlNode& consumer : step.newConsumers) {
        if (present.data.focus().group == nullptr) {
            consumer.fail(tr("there is no group to add this consumer to"));
        }
        YamlNode& group = entryOf(tree_, "groups").items[present.data.onlyGroup.value_or(0)];
        entryOf(group, "consumers").items.push_back(timed(filledIn(consumer, present), "start", run_->now()));
    }
    for (const YamlNode& action : step.actions) {
        entryOf(tree_, "actions").items.push_back(timed(filledIn(action, present), "at", run_->now()));
    }
    readTree();
}

/// The condition is checked after each event, and also between events, at intervals that grow as the wait
/// goes on.
void LessonRunner::waitFor(const Expression& condition, Scene& scene) {
    constexpr Duration kShortestTick{100};
    constexpr int kTicksInWait = 200;
    const Instant start = run_->now();
    const StepHook keepAlive = everyFewSteps([this] { reportProgress(); });
    while (!condition.holds({scene, scenes_})) {
        if (run_->now() - start >= limits::kLongestUntil) {
            throw InputError(
                {condition.line,
                 filled(tr("\"%1\" does not come true within %2; by then it reads %3"), condition.source,
                        limits::kLongestUntil, condition.workedOut({scene, scenes_}))});
        }
        const Instant tick = run_->now() + std::max(kShortestTick, (run_->now() - start) / kTicksInWait);
        const std::size_t events = run_->world().events().size();
        while (run_->now() < tick && run_->world().events().size() == events) {
            run_->advanceTo(std::min(tick, run_->world().nextActivity()), keepAlive);
        }
        scene.data.snapshot = takeSnapshot(*run_, scene.data.watch);
        reportProgress();
    }
}

/// The step's view may be of a topic or a group that its commands make, so this comes before the view is
/// read.
void LessonRunner::waitForAnswers() {
    constexpr Duration kTick{100};
    const Instant giveUpAt = run_->now() + limits::kLongestUntil;
    while (!takeSnapshot(*run_)->areCommandsAnswered()) {
        if (run_->now() >= giveUpAt) {
            throw InputError(
                filled(tr("the step's command is not answered within %1"), limits::kLongestUntil));
        }
        advanceTo(run_->now() + kTick);
    }
}

void LessonRunner::advanceTo(Instant time) {
    if (time > kStart + limits::kDuration) {
        throw InputError(filled(tr("the run would go beyond the limit of %1"), limits::kDuration));
    }
    advanceWithProgress(*run_, time, [this](double /*fraction*/) { reportProgress(); });
}

void LessonRunner::readTree() {
    auto [scenario, warnings] = ScenarioFile::read(tree_);
    for (const Diagnostic& warning : warnings) {
        // Warnings about earlier lines have been given already, or concern the scenario's duration, which
        // does not limit the steps.
        if (warning.line >= lesson_.steps[scenes_.size()].line && !contains(warnings_, warning)) {
            warnings_.push_back(warning);
        }
    }
    scenario.title = lesson_.title.current().toStdString();
    scenario.setup.seed = seed_.value_or(scenario.setup.seed);
    const auto shared = std::make_shared<const Scenario>(std::move(scenario));
    const Instant now = run_ ? run_->now() : kStart;
    if (!run_ || !run_->adopt(shared)) {
        run_.emplace(shared);
    }
    advanceTo(now);
}

Scene LessonRunner::sceneOf(const YamlNode& view) const {
    Scene scene = ViewReader::read(view, *run_);
    scene.data.snapshot = takeSnapshot(*run_, scene.data.watch);
    return scene;
}

YamlNode LessonRunner::filledIn(YamlNode node, const Scene& scene) const {
    if (node.kind == YamlNode::Kind::Scalar) {
        node.text = Phrase(node.text, node.line).names({scene, scenes_}).join(", ");
    }
    for (YamlNode& item : node.items) {
        item = filledIn(std::move(item), scene);
    }
    return node;
}

void LessonRunner::reportProgress() const {
    progress_(static_cast<double>(scenes_.size()) / static_cast<double>(lesson_.steps.size()));
}

} // namespace lab
