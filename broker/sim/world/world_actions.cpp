#include "broker/core/contains.h"
#include "broker/core/overloaded.h"
#include "broker/core/sorted_partitions.h"
#include "broker/sim/world/world.h"

#include <algorithm>
#include <set>

namespace lab {

namespace {

/// Empty if the signal makes sense for the process as it is.
std::optional<Refusal> refusalOf(ProcessSignal signal, const Process& process) {
    if (signal == ProcessSignal::Start) {
        return process.canBeStarted() ? std::nullopt : std::optional(Refusal::AlreadyRunning);
    }
    if (!process.isUp()) {
        return Refusal::NotRunning;
    }
    const bool isFrozen = process.state() == ProcessState::Frozen;
    if (signal == ProcessSignal::Freeze && isFrozen) {
        return Refusal::AlreadyFrozen;
    }
    return signal == ProcessSignal::Thaw && !isFrozen ? std::optional(Refusal::NotFrozen) : std::nullopt;
}

} // namespace

void World::perform(const Action& action) {
    const std::optional<Target> named = targetOf(action);
    const std::optional<NodeId> target = named ? resolve(*named) : std::nullopt;
    Context context(environment_, target.value_or(kMetadataNode));
    if (const Rejection rejection = rejectionOf(action)) {
        environment_.observer().events.append({now(), event::ActionRejected{action, target, *rejection}});
        return;
    }
    environment_.observer().events.append({now(), event::ActionTaken{action, target}});
    const Overloaded carryOut{
        [&](const Signal& sent) { signal(context.self(), sent.verb); },
        [&](const LinkChange& change) { changeLink(change); },
        [&](const Produce& burst) { clientAt(context.self()).produce(context, burst); },
        [&](const Reconfigure& change) { clientAt(context.self()).reconfigure(context, change); },
        [&](const ResetOffsets& reset) { resetOffsets(reset); },
        [&](const Assign& order) { assign(order); },
        [&](const auto& order) { askController(requestFor(order)); },
    };
    std::visit(carryOut, action);
}

void World::signal(NodeId node, ProcessSignal verb) {
    Context context(environment_, node);
    if (cluster().isBroker(node)) {
        brokers_[indexOf(brokerAt(node))].signal(context, verb);
    } else {
        clientAt(node).signal(context, verb);
    }
}

std::optional<NodeId> World::resolve(const Target& target) const {
    const auto nodeIfAny = [](std::optional<BrokerId> broker) {
        return broker ? std::optional(nodeOf(*broker)) : std::nullopt;
    };
    const Overloaded find{
        [&](const std::string& name) {
            const bool isRole = name == kControllerName && cluster().mode == ControllerMode::ZooKeeper;
            return isRole ? nodeIfAny(controllerBroker()) : names().nodes.at(name);
        },
        [&](const PartitionName& led) { return nodeIfAny(metadata().leaderOf(names().idOf(led))); },
        [&](const GroupId& group) { return nodeIfAny(coordinatorOf(group)); },
    };
    return std::visit(find, target);
}

World::Rejection World::rejectionOf(const Action& action) const {
    const Overloaded check{
        [&](const Signal& sent) {
            const std::optional<NodeId> node = resolve(sent.target);
            return node ? Rejection(refusalOf(sent.verb, process(*node))) : rejectionOf(sent.target);
        },
        [&](const LinkChange& change) {
            const Rejection rejection = rejectionOf(change.target);
            return rejection || !change.from ? rejection : rejectionOf(*change.from);
        },
        [&](const Produce& burst) { return rejectionOf(burst); },
        [&](const Reconfigure&) { return Rejection(); },
        [&](const ResetOffsets& reset) { return rejectionOf(reset); },
        [&](const Assign& order) { return rejectionOf(order); },
        [&](const auto& order) { return rejectionOf(requestFor(order)); },
    };
    return std::visit(check, action);
}

World::Rejection World::rejectionOf(const Target& target) const {
    if (resolve(target)) {
        return std::nullopt;
    }
    if (const auto* led = std::get_if<PartitionName>(&target)) {
        const bool exists = metadata().find(names().idOf(*led)) != nullptr;
        return exists ? ErrorCode::LeaderNotAvailable : ErrorCode::UnknownTopicOrPartition;
    }
    return std::holds_alternative<GroupId>(target) ? ErrorCode::CoordinatorNotAvailable
                                                   : ErrorCode::NotController;
}

World::Rejection World::rejectionOf(const ResetOffsets& reset) const {
    const std::optional<BrokerId> coordinator = coordinatorOf(reset.group);
    if (!coordinator || !broker(*coordinator).isServing()) {
        return ErrorCode::CoordinatorNotAvailable;
    }
    const CoordinatedGroup* known = group(reset.group);
    return known == nullptr || known->membership().memberCount() == 0 ? Rejection()
                                                                      : ErrorCode::NonEmptyGroup;
}

World::Rejection World::rejectionOf(const Assign& order) const {
    const ConsumerSpec& spec = std::get<ConsumerLaunch>(client(names().nodes.at(order.consumer)).spec()).spec;
    const ConsumerConfig config = spec.configUnder(*cluster().kafka);
    const auto takesPins = [](const Assignor* strategy) {
        return strategy->claims == Claims::Pinned;
    };
    if (config.groupType == GroupType::Consumer || std::ranges::none_of(config.strategies, takesPins)) {
        return Refusal::NotManual;
    }
    const auto isOnOffer = [&](const PartitionName& partition) {
        return contains(*spec.topics, partition.topic) && metadata().find(names().idOf(partition)) != nullptr;
    };
    return std::ranges::all_of(order.partitions, isOnOffer) ? Rejection()
                                                            : ErrorCode::UnknownTopicOrPartition;
}

World::Rejection World::rejectionOf(const ControllerRequest& request) const {
    const ErrorCode error =
        controller() != nullptr ? controller()->check(cluster(), request) : ErrorCode::NotController;
    return error == ErrorCode::None ? Rejection() : error;
}

World::Rejection World::rejectionOf(const Produce& burst) const {
    const ProducerApp* producer = client(names().nodes.at(burst.producer)).producer();
    if (producer == nullptr) {
        return Refusal::NotRunning;
    }
    // A topic that does not exist yet is created by the first send.
    const std::int32_t count = metadata().partitionCount(producer->topic());
    if (burst.partition.value_or(0) >= (count > 0 ? count : cluster().controller.defaultPartitions)) {
        return ErrorCode::UnknownTopicOrPartition;
    }
    return std::nullopt;
}

ControllerRequest World::requestFor(const AddPartitions& growth) const {
    return CreatePartitionsRequest{names().topics.at(growth.topic), growth.total};
}

ControllerRequest World::requestFor(const Reassign& move) const {
    return AlterReassignmentRequest{names().idOf(move.partition), move.replicas, move.throttle};
}

/// The administrator is not on the simulated network, and always gets through.
void World::askController(ControllerRequest request) {
    const std::optional<BrokerId> host = controllerBroker();
    Delivery delivery{.to = host ? nodeOf(*host) : kMetadataNode};
    delivery.content.emplace<Request>(ReplyTo{.correlation = kUnanswered}, std::move(request));
    deliver(delivery);
}

void World::changeLink(const LinkChange& change) {
    const NodeId target = resolve(change.target).value_or(kMetadataNode);
    const std::optional<NodeId> from = change.from ? resolve(*change.from) : std::nullopt;
    environment_.network.setCut(target, from, change.verb == LinkChange::Verb::Cut);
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

void World::assign(const Assign& order) {
    const NodeId taker = names().nodes.at(order.consumer);
    const GroupId group = std::get<ConsumerLaunch>(client(taker).spec()).group;
    const Partitions moved = names().sortedIdsOf(order.partitions);
    for (std::size_t index = firstClient(); index < firstClient() + clients_.size(); ++index) {
        Context context(environment_, idAt<NodeId>(index));
        ClientProcess& other = clientAt(context.self());
        const auto* consumer = std::get_if<ConsumerLaunch>(&other.spec());
        if (consumer != nullptr && consumer->group == group) {
            other.pin(context, context.self() == taker ? together(consumer->pinned, moved)
                                                       : without(consumer->pinned, moved));
        }
    }
}

Partitions World::partitionsSubscribedBy(const GroupId& group) const {
    std::set<TopicId> topics;
    for (const ClientProcess& candidate : clients_) {
        const auto* consumer = std::get_if<ConsumerLaunch>(&candidate.spec());
        if (consumer != nullptr && consumer->group == group && consumer->spec.topics) {
            for (const std::string& topic : *consumer->spec.topics) {
                topics.insert(names().topics.at(topic));
            }
        }
    }
    return metadata().partitionsOf({topics.begin(), topics.end()});
}

} // namespace lab
