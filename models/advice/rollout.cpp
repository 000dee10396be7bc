#include "models/advice/rollout.h"

#include "models/advice/candidates.h"
#include "models/advice/quiet_scenario.h"
#include "models/advice/trial.h"
#include "models/features/terminal/equivalent_commands.h"
#include "models/scenario/edits.h"
#include "models/text/words.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace lab {

namespace {

using namespace std::chrono_literals;

constexpr Duration kRestartTime = 5s;

Remedy withoutClients(Remedy remedy) {
    std::erase_if(remedy.changes, [](const SettingChange& change) {
        return change.scope == Scope::Consumer || change.scope == Scope::Producer;
    });
    return remedy;
}

/// Java takes only the names of classes for strategies.
Remedy inJavasSpelling(Remedy remedy) {
    for (SettingChange& change : remedy.changes) {
        change.value = javaSettingsOf({{change.key, change.value}}).at(change.key);
    }
    return remedy;
}

} // namespace

Rollout RolloutPlanner::plan(const Scenario& scenario, const GroupId& group, const Remedy& remedy,
                             const Progress& progress) {
    const RolloutPlanner planner(scenario, group, remedy);
    Rollout rollout{planner.stepsOutsideGroup()};
    if (!withoutClients(remedy).changes.empty()) {
        rollout.result = tr("Only what is done to clients was simulated.");
    }
    if (withoutClients(remedy) == remedy) {
        return {rollout.steps, tr("These steps were not simulated.")};
    }

    // A group that is broken from the start has its failures whatever is done.
    Scenario untouched = planner.quiet_;
    untouched.duration = settledIn(untouched) - kStart;
    const Trial before = Trial::of(untouched, group, progress);
    for (const Way way : planner.ways()) {
        const Trial trial = Trial::of(planner.scenarioFor(way, before.failedConsumers), group, progress);
        if (!trial.failedConsumers.empty() ||
            trial.timesOf(Cause::NoCommonAssignor) > before.timesOf(Cause::NoCommonAssignor)) {
            const std::array attempts{tr("One roll"), tr("Two rolls"), tr("A full stop")};
            const QString& attempt = attempts.at(static_cast<std::size_t>(way));
            rollout.result = Words::sentences(
                rollout.result,
                !trial.failedConsumers.empty()
                    ? filled(tr("%1 did not work in the simulation: %2 ended with an error."), attempt,
                             Words::members(std::ssize(trial.failedConsumers)))
                    : filled(tr("%1 did not work in the simulation: the group refused a member."), attempt));
            continue;
        }
        rollout.steps << planner.stepsFor(way);
        if (!before.failedConsumers.empty()) {
            rollout.steps << tr("Start the members that had exited with an error, with the same settings.");
        }
        const auto figure = [&trial](const char* name) {
            return FigureKind::named(name).format(trial.figure(name));
        };
        rollout.result = Words::sentences(
            rollout.result,
            filled(
                tr("These steps were simulated under light traffic, with restarts of %1. Every member ran at "
                   "the end. Rebalances: %2. Longest time with a partition unread: %3. Duplicates: %4."),
                kRestartTime, figure("rebalances"), figure("recovery_ms"), figure("duplicates")));
        return rollout;
    }
    rollout.result = Words::sentences(rollout.result, tr("No safe way was found."));
    return rollout;
}

RolloutPlanner::RolloutPlanner(const Scenario& scenario, const GroupId& group, const Remedy& remedy)
    : remedy_(remedy), quiet_(quietScenarioOf(withoutClients(remedy).appliedTo(scenario, group), group)) {}

std::vector<RolloutPlanner::Way> RolloutPlanner::ways() const {
    if (remedy_.find(kStrategyKey) != nullptr) {
        return {Way::OneRoll, Way::TwoRolls, Way::FullStop};
    }
    return {Way::OneRoll, Way::FullStop};
}

Scenario RolloutPlanner::scenarioFor(Way way, const std::vector<std::string>& exited) const {
    Scenario scenario = quiet_;
    Instant at = settledIn(scenario);
    ConfigChange ofProducers;
    for (const SettingChange& change : remedy_.changesIn(Scope::Producer)) {
        ofProducers[change.key] = change.value;
    }
    if (!ofProducers.empty()) {
        for (const ProducerSpec& producer : quiet_.setup.producers) {
            addAction(scenario, at, Reconfigure{.client = producer.name, .config = ofProducers});
            addRestart(scenario, at, producer.name);
        }
    }
    if (remedy_.find("group.instance.id") != nullptr) {
        for (const ConsumerSpec& consumer : group().consumers) {
            addAction(scenario, at,
                      Reconfigure{.client = consumer.name, .config = {{"group.instance.id", consumer.name}}});
        }
    }
    if (way == Way::TwoRolls) {
        at = addRoll(scenario, at, {{std::string(kStrategyKey), bothStrategies()}}, false);
    }
    if (!remedy_.changesIn(Scope::Consumer).empty()) {
        at = addRoll(scenario, at, changeOfConsumers(), way == Way::FullStop);
    }
    // A rolling restart gives them the new settings, but passes them over.
    for (const std::string& consumer : exited) {
        addAction(scenario, at, Signal{ProcessSignal::Start, consumer});
    }
    scenario.duration = at + 30s - kStart;
    return scenario;
}

Instant RolloutPlanner::addRoll(Scenario& scenario, Instant at, const ConfigChange& change,
                                bool isFullStop) const {
    const ConsumerConfig config = typicalConsumerOf(quiet_.setup, group());
    const Duration callbacks = callbackTimeIn(quiet_);
    // Static members stay in the group after they have closed, until their sessions run out.
    const Duration down = kRestartTime + (isFullStop && config.instanceId ? config.sessionTimeout : 0s);
    const RollingRestart roll{.group = group().id,
                              .every = down + 15s + (2 * callbacks),
                              .down = down,
                              .batch = isFullStop ? std::ssize(group().consumers) : 1,
                              .config = change};
    addAction(scenario, at, roll);
    return at + roll.turnOf(group().consumers.size() - 1) + roll.every;
}

ConfigChange RolloutPlanner::changeOfConsumers() const {
    ConfigChange config;
    for (const SettingChange& change : remedy_.changesIn(Scope::Consumer)) {
        if (change.value != SettingChange::kOwnId) {
            config[change.key] = change.value;
        }
    }
    for (const std::string_view key : kClassicOnlyKeys) {
        if (config.contains(kGroupProtocolKey)) {
            config[std::string(key)] = std::nullopt;
        }
    }
    return config;
}

std::string RolloutPlanner::bothStrategies() const {
    std::string list = remedy_.find(kStrategyKey)->value;
    for (const Assignor* strategy : typicalConsumerOf(quiet_.setup, group()).strategies) {
        list += strategy->name != remedy_.find(kStrategyKey)->value ? "," + std::string(strategy->name) : "";
    }
    return list;
}

QStringList RolloutPlanner::stepsOutsideGroup() const {
    QStringList steps;
    const auto addIfAny = [&](std::optional<Scope> scope, const QString& pattern) {
        if (const Remedy part{remedy_.changesIn(scope)}; !part.changes.empty()) {
            steps << filled(pattern, part.label());
        }
    };
    addIfAny(Scope::Broker, tr("Give the brokers %1, and restart them one at a time, each when no partition "
                               "is under-replicated."));
    if (remedy_.find("offsets.topic.replication.factor") != nullptr) {
        steps << tr(
            "If __consumer_offsets exists already, change its replicas with kafka-reassign-partitions.");
    }
    addIfAny(Scope::Topic, tr("Give the topics %1 with kafka-configs."));
    addIfAny(Scope::Group, tr("Give the group %1 with kafka-configs."));
    addIfAny(std::nullopt, tr("Deploy the application with %1."));
    addIfAny(Scope::Producer, tr("Restart the producers with %1."));
    return steps;
}

QStringList RolloutPlanner::stepsFor(Way way) const {
    const Remedy ofConsumers = inJavasSpelling({remedy_.changesIn(Scope::Consumer)});
    const QString roll =
        tr("Restart the consumers one at a time with %1, and let the group become stable in between.");
    QStringList steps;
    if (remedy_.find(kGroupProtocolKey) != nullptr && !quiet_.setup.cluster.kafka->migratesGroups) {
        steps << filled(tr("In Kafka %1 this protocol is a preview that the brokers must enable. For "
                           "production, upgrade to Kafka 4 first."),
                        quiet_.setup.cluster.kafka->name);
    }
    if (way == Way::TwoRolls) {
        steps << filled(
            roll,
            inJavasSpelling({{{Scope::Consumer, std::string(kStrategyKey), bothStrategies()}}}).label());
    }
    if (!ofConsumers.changes.empty()) {
        steps << filled(way == Way::FullStop
                            ? tr("Stop all consumers, wait until the group is empty, and start them with %1.")
                            : roll,
                        ofConsumers.label());
    }
    return steps;
}

} // namespace lab
