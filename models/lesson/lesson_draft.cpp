#include "models/lesson/lesson_draft.h"

#include "models/scenario/limits.h"
#include "models/scenario/scenario_writer.h"
#include "models/text/durations.h"
#include "models/text/words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <array>

namespace lab {

namespace {

using DraftStep = LessonDraft::DraftStep;

constexpr std::array kKeysOfRun{"seed", "cluster", "topics", "producers", "groups", "actions"};

Scenario withoutFuture(Scenario scenario, Instant now) {
    std::erase_if(scenario.actions, [now](const TimedAction& timed) { return timed.at > now; });
    for (GroupSpec& group : scenario.setup.groups) {
        std::erase_if(group.consumers, [now](const ConsumerSpec& consumer) { return consumer.start > now; });
    }
    scenario.duration = std::max<Duration>(now - kStart, std::chrono::seconds(1));
    return scenario;
}

std::vector<std::pair<std::string, std::string>> choicesOfView(const ViewType* view,
                                                               const ChartData& moment) {
    const Watch& watch = moment.watch;
    std::vector<std::pair<std::string, std::string>> choices{{"chart", view->name}};
    if (const GroupView* group = moment.focus().group;
        group != nullptr && moment.snapshot->groups.size() > 1) {
        choices.emplace_back("group", group->id.value);
    }
    if (view == viewType("pipeline") && !watch.consumer.empty()) {
        choices.emplace_back("consumer", watch.consumer);
    } else if (view == viewType("producer") && !watch.producer.empty()) {
        choices.emplace_back("producer", watch.producer);
    } else if (view == viewType("replicas") && watch.replicasOf) {
        choices.emplace_back("partition", nameOf(*watch.replicasOf));
    } else if (view == viewType("log") && watch.partition) {
        choices.emplace_back("partition", nameOf(*watch.partition));
    } else if (view == viewType("flow") && watch.record) {
        const auto& [partition, offset] = *watch.record;
        choices.insert(choices.end(), {{"partition", nameOf(partition)}, {"offset", std::to_string(offset)}});
    } else if (view == viewType("compare") && !moment.variation.key.empty() &&
               moment.variation.options.empty()) {
        choices.emplace_back(
            "vary", fmt::format("{}={}", moment.variation.key, fmt::join(moment.variation.values, ",")));
    }
    return choices;
}

/// Whether the step's run is that of the step before, but for later actions, and later consumers of the group
/// that was on view.
bool continues(const DraftStep& step, const DraftStep& before) {
    const std::vector<TimedAction>& earlier = before.scenario.actions;
    Scenario past = withoutFuture(step.scenario, before.at);
    // What was done at the very moment of the step before may have come after it.
    const auto added = std::ssize(step.scenario.actions) - std::ssize(earlier);
    if (step.at < before.at || past.actions.size() < earlier.size() || added > limits::kEntriesInStep) {
        return false;
    }
    const auto [own, theirs] = std::ranges::mismatch(past.actions, earlier);
    Setup setup = step.scenario.setup;
    if (before.group < std::min(setup.groups.size(), before.scenario.setup.groups.size())) {
        std::vector<ConsumerSpec>& consumers = setup.groups[before.group].consumers;
        while (consumers.size() > before.scenario.setup.groups[before.group].consumers.size() &&
               consumers.back().start >= before.at) {
            consumers.pop_back();
        }
    }
    return setup == before.scenario.setup && theirs == earlier.end() &&
           (own == past.actions.end() || own->at == before.at);
}

/// In a step, a brace would start a fact.
YAML::Node withBracesDoubled(YAML::Node node) {
    if (node.IsScalar()) {
        node = toText(node.Scalar()).replace("{", "{{").toStdString();
    }
    for (auto entry : node) {
        withBracesDoubled(node.IsMap() ? entry.second : entry);
    }
    return node;
}

/// An action or a consumer, with a delay in place of the time under `key`.
YAML::Node delayed(YAML::Node part, const char* key, Duration delay) {
    part.remove(key);
    if (delay > Duration()) {
        part["after"] = formatDuration(delay);
    }
    return withBracesDoubled(part);
}

YAML::Node changesBetween(const DraftStep& before, const DraftStep& step) {
    YAML::Node run = YAML::Load(toYaml(step.scenario));
    YAML::Node changes(YAML::NodeType::Map);
    if (!continues(step, before)) {
        for (const char* key : kKeysOfRun) {
            changes["restart"][key] = run[key] ? run[key] : YAML::Node(YAML::NodeType::Sequence);
        }
        return changes;
    }
    const std::vector<GroupSpec>& groups = step.scenario.setup.groups;
    if (before.group < groups.size()) {
        const std::vector<ConsumerSpec>& consumers = groups[before.group].consumers;
        for (std::size_t index = before.scenario.setup.groups[before.group].consumers.size();
             index < consumers.size(); ++index) {
            changes["add"].push_back(delayed(run["groups"][before.group]["consumers"][index], "start",
                                             consumers[index].start - before.at));
        }
    }
    const std::vector<TimedAction>& actions = step.scenario.actions;
    for (std::size_t index = before.scenario.actions.size(); index < actions.size(); ++index) {
        changes["do"].push_back(delayed(run["actions"][index], "at", actions[index].at - before.at));
    }
    return changes;
}

} // namespace

void LessonDraft::add(const ViewType* view, const ChartData& moment, const QString& text) {
    const Instant now = moment.snapshot->now;
    const bool isPossible =
        view->inLessons == ViewType::InLessons::Always ||
        (view->inLessons == ViewType::InLessons::WithGroup && moment.focus().group != nullptr);
    steps_.push_back({withoutFuture(*moment.snapshot->scenario, now), now,
                      choicesOfView(isPossible ? view : viewType("flow"), moment),
                      moment.onlyGroup.value_or(0), text.trimmed()});
}

QByteArray LessonDraft::yaml() const {
    Scenario first = steps_.front().scenario;
    first.title = title_.toStdString();
    YAML::Node lesson = YAML::Load(toYaml(first));
    lesson.remove("duration");
    for (std::size_t index = 0; index < steps_.size(); ++index) {
        const DraftStep& step = steps_[index];
        YAML::Node node =
            index > 0 ? changesBetween(steps_[index - 1], step) : YAML::Node(YAML::NodeType::Map);
        node["at"] = formatDuration(step.at - kStart);
        for (const auto& [key, value] : step.view) {
            node["view"][key] = value;
        }
        withBracesDoubled(node["view"]).SetStyle(YAML::EmitterStyle::Flow);
        node[step.text.contains('\n') ? "markdown" : "say"] = step.text.toStdString();
        lesson["steps"].push_back(node);
    }
    return QByteArray::fromStdString(YAML::Dump(lesson) + '\n');
}

} // namespace lab
