#include "tests/campaign/witness.h"

#include "broker/core/overloaded.h"

namespace lab::test {

namespace {

bool refusesAnInstance(const Response& response) {
    const auto refuses = [](const auto& body) {
        if constexpr (requires { body.error; }) {
            return body.error == ErrorCode::FencedInstanceId || body.error == ErrorCode::UnreleasedInstanceId;
        }
        return false;
    };
    return std::visit(refuses, response.body);
}

} // namespace

Witness::Witness(World& world) : elections_(world.sharedMetadata()) {
    std::set<NodeId> nodes;
    for (std::size_t node = 0; node < world.names().nodes.size(); ++node) {
        nodes.insert(idAt<NodeId>(node));
    }
    world.tap(std::move(nodes));
    world.tapCallbacks();
}

void Witness::watch(World& world) {
    for (Delivery& delivery : world.takeTapped()) {
        if (auto* request = std::get_if<Request>(&delivery.content)) {
            onRequest(world, delivery.to, *request);
        } else {
            onResponse(world, delivery);
        }
    }
    elections_.onStored(world.now(), world.sharedMetadata());
    const Overloaded follow{
        [&](const callback::Processed& call) {
            offsets_.onProcessed(*world.groupOfConsumer(call.consumer), call.records);
        },
        [&](const callback::PollFailed& call) {
            members_.onCrash(world.now(), *world.groupOfConsumer(call.consumer), call);
        },
        [&](const callback::SendCompleted& call) { writes_.onCompleted(call); },
    };
    for (const Callback& call : world.takeTappedCallbacks()) {
        std::visit(follow, call);
    }
    for (; seenEvents_ < world.events().size(); ++seenEvents_) {
        onEvent(world, world.events()[seenEvents_]);
    }
}

Instant Witness::lastFetch(BrokerId follower, BrokerId leader) const {
    const auto found = lastFetches_.find({nodeOf(follower), nodeOf(leader)});
    return found != lastFetches_.end() ? found->second : kStart;
}

void Witness::onRequest(const World& world, NodeId receiver, Request& request) {
    const ReplyTo sender = request.replyTo;
    elections_.onRequest(request);
    offsets_.onRequest(world.now(), request);
    members_.onRequest(world.now(), request);
    transactions_.onRequest(request);
    if (const auto* commit = request.as<OffsetCommitRequest>();
        commit != nullptr && sender.node == world.cluster().administrator()) {
        offsets_.onReset(*commit);
    }
    if (const auto* read = request.as<ReadShareStateRequest>()) {
        deliveries_.onRequest(sender.node, *read);
    }
    if (const auto* fetch = request.as<FetchRequest>(); fetch != nullptr && fetch->isFromFollower) {
        lastFetches_[{sender.node, receiver}] = world.now();
    }
    if (request.as<ProduceRequest>() != nullptr || request.as<OffsetCommitRequest>() != nullptr ||
        request.as<ConsumerGroupHeartbeatRequest>() != nullptr) {
        unanswered_[{sender.node, sender.incarnation, sender.correlation}] = std::move(request);
    }
}

/// No message shows that a session has expired, so removals are taken from the engine's own events. Events
/// also say which broker an action has killed, when an application is handed its partitions, and which record
/// it skips.
void Witness::onEvent(const World& world, const Event& event) {
    if (const auto* taken = event.as<event::ActionTaken>(); taken != nullptr &&
                                                            does(taken->action, ProcessSignal::Kill) &&
                                                            world.cluster().isBroker(*taken->target)) {
        elections_.onUncleanShutdown(brokerAt(*taken->target),
                                     std::holds_alternative<PowerCut>(taken->action));
    }
    if (const auto* removal = event.as<event::MemberRemoved>()) {
        members_.onRemoval(event.at, removal->member);
    }
    if (const auto* failure = event.as<event::ProcessingFailed>();
        failure != nullptr && failure->reaction == OnError::Skip) {
        offsets_.onPoisonSkipped(failure->group, {failure->partition, failure->offset});
    }
    if (const auto* ran = event.as<event::CallbackRan>();
        ran != nullptr && ran->callback == RebalanceCallback::Assigned) {
        members_.onAssigned(event.at, ran->member, ran->partitions);
    }
}

void Witness::onResponse(const World& world, const Delivery& delivery) {
    const auto& response = std::get<Response>(delivery.content);
    const auto asked = unanswered_.extract({delivery.to, delivery.incarnation, response.correlation});
    const GroupId* group = world.groupOfConsumer(delivery.to);
    members_.onAnyAnswer(world.now(), {delivery.to, delivery.incarnation, response.correlation});
    const bool decidesOnAnId =
        refusesAnInstance(response) || std::holds_alternative<JoinGroupResponse>(response.body);
    if (decidesOnAnId &&
        world.metadata().leaderOf(world.metadata().offsetsPartitionOf(*group)) != brokerAt(delivery.from)) {
        members_.onDeposedCoordinatorsAnswer(world.now(), delivery.to);
    }
    if (const auto* produced = std::get_if<ProduceResponse>(&response.body)) {
        writes_.onAnswer(*asked.mapped().as<ProduceRequest>(), *produced);
    } else if (const auto* committed = std::get_if<OffsetCommitResponse>(&response.body)) {
        offsets_.onAnswer(world.now(), asked.mapped().replyTo, *committed);
    } else if (const auto* listed = std::get_if<ListOffsetsResponse>(&response.body);
               listed != nullptr && group != nullptr) {
        offsets_.onAnswer(*group, *listed);
    } else if (const auto* joined = std::get_if<JoinGroupResponse>(&response.body)) {
        members_.onAnswer(*group, delivery.to, *joined);
    } else if (const auto* synced = std::get_if<SyncGroupResponse>(&response.body)) {
        members_.onAnswer(delivery.to, *synced);
    } else if (const auto* beat = std::get_if<ConsumerGroupHeartbeatResponse>(&response.body)) {
        members_.onAnswer(world.now(), asked.mapped(), *beat);
    } else if (const auto* acquired = std::get_if<ShareFetchResponse>(&response.body)) {
        deliveries_.onAnswer(delivery.from, *group, *acquired);
    } else if (const auto* ended = std::get_if<EndTxnResponse>(&response.body)) {
        transactions_.onAnswer(
            {.node = delivery.to, .incarnation = delivery.incarnation, .correlation = response.correlation},
            *ended);
    }
}

} // namespace lab::test
