#include "models/scenario/edits.h"

#include "broker/core/contains.h"
#include "broker/sim/world/initial_cluster.h"
#include "models/scenario/part_edits.h"

#include <algorithm>
#include <set>

namespace lab {

namespace {

/// It runs the same program as the group's last consumer, and is static if that is.
ConsumerSpec anotherConsumerOf(const GroupSpec& group, const std::string& name) {
    if (group.consumers.empty()) {
        return {.name = name};
    }
    const ConsumerSpec& last = group.consumers.back();
    ConsumerSpec consumer{.name = name,
                          .processingTime = last.processingTime,
                          .pollTimeout = last.pollTimeout,
                          .commit = last.commit,
                          .onError = last.onError,
                          .restartAfter = last.restartAfter,
                          .assignTime = last.assignTime,
                          .revokeTime = last.revokeTime};
    if (last.config.contains("group.instance.id")) {
        consumer.config.emplace("group.instance.id", name);
    }
    return consumer;
}

constexpr const char* kOffsetResetKey = "auto.offset.reset";
constexpr const char* kShareOffsetResetKey = "share.auto.offset.reset";

void makeShareGroup(Scenario& scenario, GroupSpec& group) {
    const Config first =
        overlaid(group.config, group.consumers.empty() ? Config() : group.consumers.front().config);
    if (const auto reset = first.find(kOffsetResetKey); reset != first.end() && reset->second != "none") {
        group.groupConfig[kShareOffsetResetKey] = reset->second;
    }
    for (const std::string_view key : kKeysRefusedByShareConsumers) {
        group.config.erase(std::string(key));
        eraseOwnSetting(scenario, group, key);
    }
    for (ConsumerSpec& consumer : group.consumers) {
        consumer.commit = CommitMode::AfterProcessing;
        consumer.producerConfig.erase(std::string(kTransactionalIdKey));
    }
    std::erase_if(scenario.actions, [&group](const TimedAction& timed) {
        const auto* reset = std::get_if<ResetOffsets>(&timed.action);
        const auto* order = std::get_if<Assign>(&timed.action);
        return (reset != nullptr && reset->group == group.id) ||
               (order != nullptr && findNamed(group.consumers, order->consumer) != nullptr);
    });
}

void makeConsumerGroup(GroupSpec& group) {
    if (const auto reset = group.groupConfig.extract(kShareOffsetResetKey)) {
        group.config[kOffsetResetKey] = reset.mapped();
    }
    std::set<PartitionName> owned;
    for (ConsumerSpec& consumer : group.consumers) {
        consumer.onError = std::min(consumer.onError, OnError::Skip);
        if (consumer.owns) {
            std::erase_if(*consumer.owns, [&owned](const PartitionName& partition) {
                return !owned.insert(partition).second;
            });
        }
    }
}

/// Hands out numbered names that no part of the setup has.
class NameSource {
public:
    NameSource(const Setup& setup, std::string prefix) : prefix_(std::move(prefix)) {
        for (const std::string& topic : topicNamesOf(setup)) {
            taken_.insert(topic);
        }
        for (const ProducerSpec& producer : setup.producers) {
            taken_.insert(producer.name);
        }
        for (const GroupSpec& group : setup.groups) {
            taken_.insert(group.id.value);
            for (const ConsumerSpec& consumer : group.consumers) {
                taken_.insert(consumer.name);
            }
        }
    }

    std::string next() {
        while (taken_.contains(prefix_ + std::to_string(number_))) {
            ++number_;
        }
        return prefix_ + std::to_string(number_++);
    }

private:
    std::string prefix_;
    std::set<std::string> taken_;
    int number_ = 0;
};

} // namespace

void addAction(Scenario& scenario, Instant at, Action action) {
    const auto place = std::ranges::upper_bound(scenario.actions, at, {}, &TimedAction::at);
    scenario.actions.insert(place, {at, std::move(action)});
}

void addRestart(Scenario& scenario, Instant at, const std::string& node) {
    addAction(scenario, at, Signal{ProcessSignal::Stop, node});
    addAction(scenario, at, Signal{ProcessSignal::Start, node});
}

void replaceAction(Scenario& scenario, std::size_t index, TimedAction replacement) {
    if (scenario.actions[index].at == replacement.at) {
        scenario.actions[index] = std::move(replacement);
        return;
    }
    removePart(scenario, {.kind = Part::Kind::ScenarioAction, .index = index});
    addAction(scenario, replacement.at, std::move(replacement.action));
}

void addCopyOfClient(Setup& setup, const std::string& client, const std::string& name,
                     const TransactionalId& id, Instant start) {
    if (const ProducerSpec* producer = findNamed(setup.producers, client)) {
        ProducerSpec copy = *producer;
        copy.name = name;
        copy.start = start;
        copy.config[std::string(kTransactionalIdKey)] = id.value;
        setup.producers.push_back(std::move(copy));
        return;
    }
    for (GroupSpec& group : setup.groups) {
        if (const ConsumerSpec* consumer = findNamed(group.consumers, client)) {
            ConsumerSpec copy = *consumer;
            copy.name = name;
            copy.start = start;
            copy.owns.reset();
            copy.memberId.clear();
            copy.config.erase("group.instance.id");
            group.consumers.push_back(std::move(copy));
        }
    }
}

void resizeGroup(Scenario& scenario, GroupSpec& group, std::size_t consumers) {
    while (group.consumers.size() > consumers) {
        removeActionsOfClient(scenario, group.consumers.back().name);
        group.consumers.pop_back();
    }
    NameSource names(scenario.setup, "C");
    while (group.consumers.size() < consumers) {
        group.consumers.push_back(anotherConsumerOf(group, names.next()));
    }
}

void setGroupType(Scenario& scenario, GroupSpec& group, bool isShare) {
    if (std::exchange(group.isShare, isShare) != isShare) {
        isShare ? makeShareGroup(scenario, group) : makeConsumerGroup(group);
    }
}

void setStrategy(Scenario& scenario, GroupSpec& group, const Assignor& strategy) {
    if (group.isShare) {
        return;
    }
    for (const std::string_view key : {kStrategyKey, kGroupProtocolKey, kRemoteAssignorKey}) {
        group.config.erase(std::string(key));
        eraseOwnSetting(scenario, group, key);
    }
    if (strategy.groupType() == GroupType::Consumer) {
        eraseRefusedClassicSettings(scenario, group);
        group.config.emplace(kGroupProtocolKey, "consumer");
        group.config.emplace(kRemoteAssignorKey, strategy.remoteName);
    } else {
        group.config.emplace(kStrategyKey, strategy.name);
    }
}

void eraseRefusedClassicSettings(Scenario& scenario, GroupSpec& group) {
    if (!scenario.setup.cluster.kafka->hasStrictClients) {
        return;
    }
    for (const std::string_view key : kClassicOnlyKeys) {
        group.config.erase(std::string(key));
        eraseOwnSetting(scenario, group, key);
    }
}

void eraseOwnSetting(Scenario& scenario, GroupSpec& group, std::string_view key) {
    for (ConsumerSpec& consumer : group.consumers) {
        consumer.config.erase(std::string(key));
    }
    for (TimedAction& timed : scenario.actions) {
        auto* change = std::get_if<Reconfigure>(&timed.action);
        if (change != nullptr && findNamed(group.consumers, change->client) != nullptr) {
            change->config.erase(std::string(key));
        }
        if (auto* restart = std::get_if<RollingRestart>(&timed.action);
            restart != nullptr && restart->group == group.id) {
            restart->config.erase(std::string(key));
        }
    }
}

void trimStartState(Setup& setup) {
    std::erase_if(setup.cluster.down, [&](BrokerId broker) { return broker.value >= setup.cluster.brokers; });
    std::map<std::string, std::int32_t> counts;
    for (TopicSpec& topic : setup.topics) {
        counts[topic.name] = topic.partitions;
        topic.logEnds.resize(topic.logEnds.empty() ? 0 : topic.partitions);
    }
    const auto isGone = [&](const PartitionName& partition) {
        return partition.partition >= counts[partition.topic];
    };
    for (GroupSpec& group : setup.groups) {
        std::erase_if(group.committed, [&](const auto& commit) { return isGone(commit.first); });
        for (ConsumerSpec& consumer : group.consumers) {
            const std::vector<std::string>& topics = consumer.topics ? *consumer.topics : group.topics;
            if (consumer.start != kStart) {
                consumer.owns.reset();
                consumer.memberId.clear();
            } else if (consumer.owns) {
                std::erase_if(*consumer.owns, [&](const PartitionName& partition) {
                    return isGone(partition) || !contains(topics, partition.topic);
                });
            }
        }
    }
}

const Assignor* preferredStrategy(const KafkaVersion& kafka, const GroupSpec& group) {
    const auto favouriteUnder = [&kafka](const Config& config) {
        const ConfigReader given(kafka.consumer, config);
        return given.groupType() == GroupType::Consumer ? findRemoteAssignor(given.text(kRemoteAssignorKey))
                                                        : given.strategies().front();
    };
    const Assignor* common = favouriteUnder(group.config);
    std::set<const Assignor*> favourites;
    for (const ConsumerSpec& consumer : group.consumers) {
        favourites.insert(consumer.config.empty() ? common
                                                  : favouriteUnder(overlaid(group.config, consumer.config)));
    }
    if (favourites.empty()) {
        return common;
    }
    return favourites.size() == 1 ? *favourites.begin() : nullptr;
}

std::string unusedName(const Setup& setup, const std::string& prefix, const Names& running) {
    NameSource source(setup, prefix);
    std::string name = source.next();
    while (running.nodes.find(name)) {
        name = source.next();
    }
    return name;
}

} // namespace lab
