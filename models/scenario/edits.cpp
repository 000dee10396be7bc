#include "models/scenario/edits.h"

#include "broker/core/contains.h"
#include "broker/core/overloaded.h"
#include "broker/core/variants.h"
#include "broker/sim/world/initial_cluster.h"

#include <algorithm>
#include <set>

namespace lab {

namespace {

enum class NameKind {
    Client,
    Group,
    Topic,
};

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

NameKind nameKindOf(const Part& part) {
    if (part.kind == Part::Kind::Topic) {
        return NameKind::Topic;
    }
    return part.kind == Part::Kind::Group ? NameKind::Group : NameKind::Client;
}

/// A place in a scenario where a name stands.
struct Mention {
    NameKind kind;
    std::string* name;
};

/// Collects the names that an action refers to, and without which it makes no sense.
class MentionCollector {
public:
    void required(const char* /*key*/, auto& value, const auto&... rules) { add(value, rules...); }

    template <typename Value>
    void optional(const char* /*key*/, Value& value, const auto&... /*rules*/) {
        if constexpr (std::same_as<Value, std::optional<Target>>) {
            if (value) {
                add(*value);
            }
        }
    }

    std::vector<Mention> take() { return std::move(mentions_); }

private:
    /// What is typed into a terminal is not renamed.
    static void add(std::string& /*text*/) {}

    void add(std::string& name, NameOf kind) {
        mentions_.push_back({kind == NameOf::Topic ? NameKind::Topic : NameKind::Client, &name});
    }

    void add(GroupId& group) { mentions_.push_back({NameKind::Group, &group.value}); }
    void add(PartitionName& partition) { add(partition.topic, NameOf::Topic); }

    void add(Target& target) {
        std::visit(Overloaded{[this](std::string& node) { add(node, NameOf::Client); },
                              [this](auto& role) {
                                  this->add(role);
                              }},
                   target);
    }

    void add(std::vector<PartitionName>& partitions) {
        for (PartitionName& partition : partitions) {
            add(partition);
        }
    }

    static void add(OneOf<std::int32_t, Duration, Brokers, ResetOffsets::Position> auto& /*numbers*/,
                    const auto&... /*rules*/) {}

    std::vector<Mention> mentions_;
};

std::vector<Mention> mentionsIn(Action& action) {
    MentionCollector collector;
    std::visit([&collector](auto& body) { body.describe(collector); }, action);
    return collector.take();
}

/// The lists of topics that replace a group's own.
std::vector<std::optional<std::vector<std::string>>*> ownSubscriptionsIn(Scenario& scenario) {
    std::vector<std::optional<std::vector<std::string>>*> lists;
    for (GroupSpec& group : scenario.setup.groups) {
        for (ConsumerSpec& consumer : group.consumers) {
            lists.push_back(&consumer.topics);
        }
    }
    for (TimedAction& timed : scenario.actions) {
        if (auto* change = std::get_if<Reconfigure>(&timed.action)) {
            lists.push_back(&change->topics);
        }
    }
    return lists;
}

void removeActionsNaming(Scenario& scenario, NameKind kind, const std::string& name) {
    std::erase_if(scenario.actions, [&](TimedAction timed) {
        return std::ranges::any_of(mentionsIn(timed.action), [&](const Mention& mention) {
            return mention.kind == kind && *mention.name == name;
        });
    });
}

void renameTopicInSubscriptions(Scenario& scenario, const std::string& from, const std::string& to) {
    for (ProducerSpec& producer : scenario.setup.producers) {
        producer.topic = producer.topic == from ? to : producer.topic;
    }
    for (GroupSpec& group : scenario.setup.groups) {
        std::ranges::replace(group.topics, from, to);
        for (ConsumerSpec& consumer : group.consumers) {
            consumer.output = consumer.output == from ? to : consumer.output;
        }
    }
    for (auto* topics : ownSubscriptionsIn(scenario)) {
        if (*topics) {
            std::ranges::replace(**topics, from, to);
        }
    }
}

void renameTopicInStartState(GroupSpec& group, const std::string& from, const std::string& to) {
    const auto renamed = [&](const PartitionName& partition) {
        return partition.topic == from ? PartitionName{to, partition.partition} : partition;
    };
    for (const auto& [partition, offset] : std::exchange(group.committed, {})) {
        group.committed[renamed(partition)] = offset;
    }
    for (ConsumerSpec& consumer : group.consumers) {
        if (consumer.owns) {
            std::ranges::transform(*consumer.owns, consumer.owns->begin(), renamed);
        }
    }
}

void unsubscribe(std::optional<std::vector<std::string>>& topics, const std::string& name) {
    if (topics && std::erase(*topics, name) > 0 && topics->empty()) {
        topics.reset();
    }
}

void removeClient(Scenario& scenario, const std::string& name) {
    const auto hasName = [&](const auto& client) {
        return client.name == name;
    };
    removeActionsNaming(scenario, NameKind::Client, name);
    std::erase_if(scenario.setup.producers, hasName);
    for (GroupSpec& group : scenario.setup.groups) {
        std::erase_if(group.consumers, hasName);
    }
}

void removeGroup(Scenario& scenario, const GroupId& id) {
    std::vector<GroupSpec>& groups = scenario.setup.groups;
    const auto group = std::ranges::find(groups, id, &GroupSpec::id);
    for (const ConsumerSpec& consumer : std::vector(group->consumers)) {
        removeClient(scenario, consumer.name);
    }
    removeActionsNaming(scenario, NameKind::Group, id.value);
    groups.erase(group);
}

void removeTopic(Scenario& scenario, const std::string& name) {
    for (const ProducerSpec& producer : std::vector(scenario.setup.producers)) {
        if (producer.topic == name) {
            removeClient(scenario, producer.name);
        }
    }
    removeActionsNaming(scenario, NameKind::Topic, name);
    for (GroupSpec& group : scenario.setup.groups) {
        std::erase(group.topics, name);
        for (ConsumerSpec& consumer : group.consumers) {
            if (consumer.output == name) {
                consumer.output.reset();
                consumer.producerConfig.clear();
            }
        }
    }
    for (auto* topics : ownSubscriptionsIn(scenario)) {
        unsubscribe(*topics, name);
    }
    std::erase_if(scenario.setup.topics, [&](const TopicSpec& topic) { return topic.name == name; });
    trimStartState(scenario.setup);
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
        removeActionsNaming(scenario, NameKind::Client, group.consumers.back().name);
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

void removePart(Scenario& scenario, const Part& part) {
    if (part.kind == Part::Kind::ScenarioAction) {
        scenario.actions.erase(scenario.actions.begin() + static_cast<std::ptrdiff_t>(part.index));
        return;
    }
    switch (nameKindOf(part)) {
    case NameKind::Client:
        removeClient(scenario, part.name);
        break;
    case NameKind::Group:
        removeGroup(scenario, {part.name});
        break;
    case NameKind::Topic:
        removeTopic(scenario, part.name);
        break;
    }
}

void renameMentions(Scenario& scenario, const Part& part, const std::string& name) {
    const NameKind kind = nameKindOf(part);
    for (TimedAction& timed : scenario.actions) {
        for (const Mention& mention : mentionsIn(timed.action)) {
            if (mention.kind == kind && *mention.name == part.name) {
                *mention.name = name;
            }
        }
    }
    if (kind == NameKind::Topic) {
        renameTopicInSubscriptions(scenario, part.name, name);
        for (GroupSpec& group : scenario.setup.groups) {
            renameTopicInStartState(group, part.name, name);
        }
    }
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
