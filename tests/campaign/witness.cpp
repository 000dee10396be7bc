#include "tests/campaign/witness.h"

#include "broker/core/overloaded.h"

namespace lab::test {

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
        auto* request = std::get_if<Request>(&delivery.content);
        if (request == nullptr) {
            onResponse(world, delivery);
            continue;
        }
        elections_.onRequest(*request);
        offsets_.onRequest(world.now(), *request);
        members_.onRequest(*request);
        if (request->as<ProduceRequest>() != nullptr || request->as<OffsetCommitRequest>() != nullptr ||
            request->as<ConsumerGroupHeartbeatRequest>() != nullptr) {
            const ReplyTo sender = request->replyTo;
            unanswered_[{sender.node, sender.incarnation, sender.correlation}] = std::move(*request);
        }
    }
    elections_.onStored(world.sharedMetadata());
    const Overloaded follow{
        [&](const callback::Processed& call) {
            offsets_.onProcessed(*world.groupOfConsumer(call.consumer), call.records);
        },
        [&](const callback::PollFailed& call) {
            members_.onCrash(*world.groupOfConsumer(call.consumer), call);
        },
        [&](const callback::SendCompleted& call) { writes_.onCompleted(call); },
    };
    for (const Callback& call : world.takeTappedCallbacks()) {
        std::visit(follow, call);
    }
    // Actions are no messages, so only their events tell that they were carried out.
    for (; seenEvents_ < world.events().size(); ++seenEvents_) {
        const auto* taken = world.events()[seenEvents_].as<event::ActionTaken>();
        if (const auto* reset = taken != nullptr ? std::get_if<ResetOffsets>(&taken->action) : nullptr) {
            offsets_.onReset(reset->group);
        }
    }
}

void Witness::onResponse(const World& world, const Delivery& delivery) {
    const auto& response = std::get<Response>(delivery.content);
    const auto asked = unanswered_.extract({delivery.to, delivery.incarnation, response.correlation});
    const GroupId* group = world.groupOfConsumer(delivery.to);
    if (const auto* produced = std::get_if<ProduceResponse>(&response.body)) {
        writes_.onAnswer(*asked.mapped().as<ProduceRequest>(), *produced);
    } else if (const auto* committed = std::get_if<OffsetCommitResponse>(&response.body)) {
        offsets_.onAnswer(world.now(), asked.mapped().replyTo, *committed);
    } else if (const auto* listed = std::get_if<ListOffsetsResponse>(&response.body)) {
        offsets_.onAnswer(*group, *listed);
    } else if (const auto* joined = std::get_if<JoinGroupResponse>(&response.body)) {
        members_.onAnswer(*group, delivery.to, *joined);
    } else if (const auto* synced = std::get_if<SyncGroupResponse>(&response.body)) {
        members_.onAnswer(delivery.to, *synced);
    } else if (const auto* beat = std::get_if<ConsumerGroupHeartbeatResponse>(&response.body)) {
        members_.onAnswer(asked.mapped(), *beat);
    }
}

} // namespace lab::test
