#include "models/scenario/part_edits.h"

#include "broker/core/overloaded.h"
#include "broker/core/variants.h"
#include "models/scenario/edits.h"

#include <algorithm>

namespace lab {

namespace {

enum class NameKind {
    Client,
    Group,
    Topic,
};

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

} // namespace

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

void removeActionsOfClient(Scenario& scenario, const std::string& name) {
    removeActionsNaming(scenario, NameKind::Client, name);
}

} // namespace lab
