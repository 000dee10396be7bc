#include "models/advice/candidates.h"

#include "broker/core/contains.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace lab {

namespace {

using namespace std::chrono_literals;

SettingChange ofConsumers(std::string_view key, std::string_view value) {
    return {Scope::Consumer, std::string(key), std::string(value)};
}

SettingChange ownInstanceIds() {
    return ofConsumers("group.instance.id", SettingChange::kOwnId);
}

std::string asMillis(Duration duration) {
    return std::to_string(duration.count());
}

/// The highest of 1, 2, 5, 10, 20... that is not above the number.
std::int64_t roundedDown(std::int64_t number) {
    std::int64_t round = 1;
    for (std::int64_t power = 1; power <= number; power *= 10) {
        for (const std::int64_t digit : {1, 2, 5}) {
            round = digit * power <= number ? digit * power : round;
        }
    }
    return round;
}

} // namespace

ConsumerConfig typicalConsumerOf(const Setup& setup, const GroupSpec& group,
                                 const std::set<std::string>& clientIds) {
    const auto configOf = [&](const ConsumerSpec& consumer) {
        return withGroupDefaults(consumer, group).configUnder(*setup.cluster.kafka);
    };
    const auto named = std::ranges::find_if(group.consumers, [&](const ConsumerSpec& consumer) {
        return clientIds.contains(configOf(consumer).clientId);
    });
    ConsumerConfig config = configOf(named != group.consumers.end() ? *named : group.consumers.front());
    const GroupConfig ofGroup =
        GroupConfig::of(*setup.cluster.kafka, setup.cluster.config, group.groupConfig);
    if (config.groupType != GroupType::Classic) {
        const GroupConfig::Heartbeats& heartbeats = group.isShare ? ofGroup.share : ofGroup.consumer;
        config.sessionTimeout = heartbeats.sessionTimeout;
        config.heartbeatInterval = heartbeats.interval;
    }
    return config;
}

std::vector<Remedy> Candidates::of(const Scenario& scenario, const GroupSpec& group, const Findings& findings,
                                   bool mayChangeApplication) {
    Candidates candidates(scenario, group);
    for (const Finding& finding : findings) {
        candidates.config_ = typicalConsumerOf(scenario.setup, group, finding.members);
        candidates.addFor(finding);
        if (mayChangeApplication) {
            candidates.addToApplication(finding);
        }
    }
    // A restart or two is no finding, but may still miss a goal.
    const auto endsAMember = [](const TimedAction& timed) {
        return does(timed.action, ProcessSignal::Stop) ||
               std::holds_alternative<RollingRestart>(timed.action);
    };
    if (std::ranges::any_of(scenario.actions, endsAMember)) {
        candidates.config_ = typicalConsumerOf(scenario.setup, group);
        candidates.addForRestarts();
    }
    return std::move(candidates.remedies_);
}

Candidates::Candidates(const Scenario& scenario, const GroupSpec& group)
    : scenario_(scenario), group_(group), config_(typicalConsumerOf(scenario.setup, group)) {}

void Candidates::addFor(const Finding& finding) {
    const bool isKraft = scenario_.setup.cluster.controller == ControllerMode::Kraft;
    switch (finding.cause) {
    case Cause::SessionTimeout:
        addForSilence(finding);
        break;
    case Cause::PollTimeout:
        addForLatePolls();
        break;
    case Cause::MemberChurn:
        addForRestarts();
        break;
    case Cause::PositionReset:
        addForLostPositions();
        break;
    case Cause::RecordsLost:
        addForLostRecords();
        break;
    case Cause::StaticFenced:
        add({ownInstanceIds()});
        break;
    case Cause::NoCommonAssignor:
    case Cause::Skew:
    case Cause::IdleMembers:
        addEvenStrategies();
        break;
    case Cause::CoordinatorUnavailable:
        addForCoordinator(finding);
        break;
    case Cause::OfflinePartition:
        add({{Scope::Topic, "unclean.leader.election.enable", "true"}});
        break;
    case Cause::OpenTransaction:
        add({{Scope::Producer, "transaction.timeout.ms", "10000"}});
        break;
    case Cause::HotPartition:
        add({{Scope::Producer, "partitioner.ignore.keys", "true"}});
        break;
    case Cause::CoordinatorMoved:
        add({{Scope::Broker, isKraft ? "broker.session.timeout.ms" : "zookeeper.session.timeout.ms",
              "6000"}});
        break;
    default:
        break;
    }
}

void Candidates::addToApplication(const Finding& finding) {
    if (finding.cause == Cause::CrashLoop) {
        add({{std::nullopt, "on-error", "skip"}});
    } else if (finding.cause == Cause::SlowConsumer) {
        for (const std::size_t factor : {2U, 4U}) {
            add({{std::nullopt, "consumers", std::to_string(factor * group_.consumers.size())}});
        }
    }
}

void Candidates::addEvenStrategies() {
    for (const char* strategy : {"roundrobin", "cooperative-sticky"}) {
        add({isClassic() ? ofConsumers(kStrategyKey, strategy) : ofConsumers(kRemoteAssignorKey, "uniform")});
    }
}

void Candidates::addForCoordinator(const Finding& finding) {
    add({{Scope::Broker, "offsets.topic.replication.factor",
          std::to_string(std::min(scenario_.setup.cluster.brokers, 3))}});
    for (const char* minimum : {"2", "1"}) {
        if (finding.circumstance == Circumstance::BelowMinIsr) {
            add({{Scope::Broker, "min.insync.replicas", minimum}});
        }
    }
}

/// A member that is gone for good wants a shorter session, and one that comes back a longer one, or its old
/// place.
void Candidates::addForSilence(const Finding& finding) {
    for (const Duration timeout : {20s, 10s, 6s}) {
        if (timeout < config_.sessionTimeout) {
            addSession(timeout);
        }
    }
    if (finding.circumstance != Circumstance::ProcessEnded) {
        addSession(2 * config_.sessionTimeout);
        addSession(4 * config_.sessionTimeout);
    }
    add({ownInstanceIds()});
    if (config_.autoCommit && finding.cost.duplicates > 0 && config_.autoCommitInterval > 1s) {
        add({ofConsumers("auto.commit.interval.ms", "1000")});
    }
}

/// Both leave a batch at most half of the interval.
void Candidates::addForLatePolls() {
    const Duration each = longestProcessingTime();
    const std::int64_t fitting = each > 0ms ? config_.maxPollInterval / (2 * each) : config_.maxPollRecords;
    if (fitting < config_.maxPollRecords) {
        add({ofConsumers("max.poll.records", std::to_string(roundedDown(fitting)))});
    }
    const Duration needed = std::max(2 * each * config_.maxPollRecords, 3 * config_.maxPollInterval);
    add({ofConsumers("max.poll.interval.ms",
                     asMillis(std::min<Duration>(std::chrono::ceil<std::chrono::minutes>(needed), 24h)))});
}

void Candidates::addForRestarts() {
    add({ownInstanceIds()});
    for (const TimedAction& timed : scenario_.actions) {
        // A static member must be back before its session runs out.
        if (const auto* restart = std::get_if<RollingRestart>(&timed.action);
            restart != nullptr && restart->down + 5s > config_.sessionTimeout) {
            addSession(std::chrono::ceil<std::chrono::minutes>(restart->down + 15s), {ownInstanceIds()});
        }
    }
    if (isClassic()) {
        add({ofConsumers(kStrategyKey, "cooperative-sticky")});
        if (scenario_.setup.cluster.controller == ControllerMode::Kraft) {
            add({ofConsumers(kGroupProtocolKey, "consumer")});
        }
    }
}

void Candidates::addForLostPositions() {
    add({ofConsumers("auto.offset.reset", "earliest")});
    add({{Scope::Topic, "retention.ms", asMillis(7 * 24h)}, {Scope::Topic, "retention.bytes", "-1"}});
    add({{Scope::Broker, "offsets.retention.minutes", "10080"}});
}

void Candidates::addForLostRecords() {
    const SettingChange acks{Scope::Producer, "acks", "all"};
    add({acks});
    add({acks, {Scope::Topic, "min.insync.replicas", "2"}});
    add({{Scope::Topic, "unclean.leader.election.enable", "false"}});
}

/// Heartbeats should come at least three times in a session. Under KIP-848 the brokers decide both, within
/// their own bounds.
void Candidates::addSession(Duration timeout, std::vector<SettingChange> others) {
    const GroupTypeInfo& type = infoOf(config_.groupType);
    const auto change = [&](std::string_view key, Duration value) {
        others.push_back(changeOfTimeout(key, value));
        const std::string family = isClassic() ? "group." : "group." + std::string(type.name) + ".";
        const std::string name(isClassic() ? key : key.substr(family.size()));
        const ClusterSpec& cluster = scenario_.setup.cluster;
        const std::string least = family + "min." + name;
        const std::string most = family + "max." + name;
        if (cluster.kafka->broker.find(least) != nullptr && value < cluster.reader().millis(least)) {
            others.push_back({Scope::Broker, least, asMillis(value)});
        }
        if (cluster.kafka->broker.find(most) != nullptr && value > cluster.reader().millis(most)) {
            others.push_back({Scope::Broker, most, asMillis(value)});
        }
    };
    change(type.sessionTimeoutKey, timeout);
    if (3 * config_.heartbeatInterval > timeout) {
        change(type.heartbeatIntervalKey,
               std::max<Duration>(std::chrono::floor<std::chrono::seconds>(timeout / 3), 1s));
    }
    add(std::move(others));
}

/// A group's own setting overrides the brokers', whose key is the same after "group.".
SettingChange Candidates::changeOfTimeout(std::string_view key, Duration value) const {
    if (isClassic()) {
        return ofConsumers(key, asMillis(value));
    }
    const std::string keyOfGroup(key.substr(std::string_view("group.").size()));
    return group_.groupConfig.contains(keyOfGroup)
               ? SettingChange{Scope::Group, keyOfGroup, asMillis(value)}
               : SettingChange{Scope::Broker, std::string(key), asMillis(value)};
}

void Candidates::add(std::vector<SettingChange> changes) {
    std::erase_if(changes, [this](const SettingChange& change) { return isInEffect(change); });
    std::ranges::sort(changes, {}, &SettingChange::key);
    if (const Remedy remedy{std::move(changes)}; !remedy.changes.empty() && !contains(remedies_, remedy)) {
        remedies_.push_back(remedy);
    }
}

bool Candidates::isInEffect(const SettingChange& change) const {
    const Setup& setup = scenario_.setup;
    const KafkaVersion& kafka = *setup.cluster.kafka;
    if (!change.scope) {
        return false;
    }
    std::vector<Config> configs;
    if (change.scope == Scope::Consumer) {
        for (const ConsumerSpec& consumer : group_.consumers) {
            configs.push_back(overlaid(group_.config, consumer.config));
        }
    } else if (change.scope == Scope::Producer) {
        for (const ProducerSpec& producer : setup.producers) {
            configs.push_back(producer.config);
        }
    } else if (change.scope == Scope::Topic) {
        for (const TopicSpec& topic : setup.topics) {
            configs.push_back(overlaid(TopicConfig::defaultsOf(kafka, setup.cluster.config), topic.config));
        }
    } else {
        configs.push_back(change.scope == Scope::Group ? group_.groupConfig : setup.cluster.config);
    }
    std::set<std::string> values;
    for (const Config& config : configs) {
        values.insert(ConfigReader(kafka.settings(*change.scope), config).text(change.key));
    }
    return change.value == SettingChange::kOwnId ? values.size() == configs.size() && !values.contains("")
                                                 : values == std::set{change.value};
}

Duration Candidates::longestProcessingTime() const {
    Duration longest = std::ranges::max(group_.consumers, {}, &ConsumerSpec::processingTime).processingTime;
    for (const TimedAction& timed : scenario_.actions) {
        if (const auto* change = std::get_if<Reconfigure>(&timed.action)) {
            longest = std::max(longest, change->processingTime.value_or(0ms));
        }
    }
    return longest;
}

} // namespace lab
