#include "broker/core/overloaded.h"
#include "broker/world/world.h"

#include <algorithm>
#include <set>

namespace lab {

void World::perform(const Action& action) {
    const std::optional<Target> named = targetOf(action);
    const std::optional<NodeId> target = named ? resolve(*named) : std::nullopt;
    Context context(environment_, target.value_or(kControllerNode));
    if (const Objection objection = objectionTo(action)) {
        context.report(event::ActionRejected{action, target, *objection});
        return;
    }
    context.report(event::ActionTaken{action, target});
    const Overloaded carryOut{
        [&](const Signal& signal) { clientAt(context.self()).signal(context, signal.verb); },
        [&](const LinkChange& change) { changeLink(change); },
        [&](const Produce& burst) { clientAt(context.self()).produce(context, burst); },
        [&](const Reconfigure& change) { clientAt(context.self()).reconfigure(context, change); },
        [&](const AddPartitions& growth) {
            controller_.createPartitions(context, names().topics.at(growth.topic), growth.total);
        },
        [&](const ResetOffsets& reset) { resetOffsets(reset); },
    };
    std::visit(carryOut, action);
}

std::optional<NodeId> World::resolve(const Target& target) const {
    if (const auto* name = std::get_if<std::string>(&target)) {
        return names().nodes.at(*name);
    }
    const auto* led = std::get_if<PartitionName>(&target);
    const std::optional<BrokerId> broker =
        led != nullptr ? metadata().leaderOf({names().topics.at(led->topic), led->partition})
                       : coordinatorOf(std::get<GroupId>(target));
    return broker ? std::optional(nodeOf(*broker)) : std::nullopt;
}

World::Objection World::objectionTo(const Action& action) const {
    const auto unless = [](bool isFine, ErrorCode error) {
        return isFine ? Objection() : Objection(error);
    };
    const Overloaded check{
        [&](const Signal& signal) {
            return Objection(client(names().nodes.at(signal.client)).check(signal.verb));
        },
        [&](const LinkChange& change) {
            const bool bothExist = resolve(change.target) && (!change.from || resolve(*change.from));
            return unless(bothExist, ErrorCode::UnknownTopicOrPartition);
        },
        [&](const Produce& burst) { return objectionTo(burst); },
        [&](const Reconfigure&) { return Objection(); },
        [&](const AddPartitions& growth) {
            const ErrorCode error =
                controller_.checkCreatePartitions(names().topics.at(growth.topic), growth.total);
            return unless(error == ErrorCode::None, error);
        },
        [&](const ResetOffsets& reset) {
            const CoordinatedGroup* known = group(reset.group);
            return unless(known == nullptr || known->membership.members().empty(), ErrorCode::NonEmptyGroup);
        },
    };
    return std::visit(check, action);
}

World::Objection World::objectionTo(const Produce& burst) const {
    const ProducerApp* producer = client(names().nodes.at(burst.producer)).producer();
    if (producer == nullptr) {
        return Refusal::NotRunning;
    }
    if (metadata().find({producer->topic(), burst.partition.value_or(0)}) == nullptr) {
        return ErrorCode::UnknownTopicOrPartition;
    }
    return std::nullopt;
}

void World::changeLink(const LinkChange& change) {
    const NodeId target = resolve(change.target).value_or(kControllerNode);
    const std::optional<NodeId> from = change.from ? resolve(*change.from) : std::nullopt;
    if (change.verb == Verb::Cut) {
        environment_.network.cut(target, from);
    } else {
        environment_.network.heal(target, from);
    }
}

void World::resetOffsets(const ResetOffsets& reset) {
    std::vector<PartitionOffset> offsets;
    for (const TopicPartition partition : partitionsSubscribedBy(reset.group)) {
        if (const Replica* replica = leaderReplica(partition)) {
            const Offset earliest = replica->log().startOffset();
            const Offset latest = replica->highWatermark();
            const Overloaded choose{
                [&](LogEnd end) { return end == LogEnd::Earliest ? earliest : latest; },
                // Kafka's tool, too, moves a number that is outside the log to the nearer end.
                [&](Offset offset) { return std::clamp(offset, earliest, latest); },
            };
            offsets.push_back({partition, std::visit(choose, reset.to)});
        }
    }
    if (const std::optional<BrokerId> coordinator = coordinatorOf(reset.group)) {
        Context context(environment_, nodeOf(*coordinator));
        brokers_[indexOf(*coordinator)].resetOffsets(context, reset.group, offsets);
    }
}

Partitions World::partitionsSubscribedBy(const GroupId& group) const {
    std::set<TopicId> topics;
    for (const Client& candidate : clients_) {
        const auto* consumer = std::get_if<Client::GroupConsumer>(&candidate.spec());
        if (consumer != nullptr && consumer->group == group && consumer->spec.topics) {
            for (const std::string& topic : *consumer->spec.topics) {
                topics.insert(names().topics.at(topic));
            }
        }
    }
    return metadata().partitionsOf({topics.begin(), topics.end()});
}

} // namespace lab
