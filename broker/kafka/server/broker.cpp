#include "broker/kafka/server/broker.h"

#include "broker/core/overloaded.h"
#include "broker/kafka/replication/offset_queries.h"

#include <algorithm>

namespace lab {

void Broker::handle(Context& context, Delivery& delivery) {
    const Overloaded route{
        [&](ConnectionClosed closed) {
            if (process_.isUp()) {
                replicas_.onConnectionClosed(context, brokerAt(delivery.from), closed);
            }
        },
        [&](auto& content) { handle(context, content); },
    };
    std::visit(route, delivery.content);
    coordinator_.completeWrites(context, replicas_);
}

void Broker::resetOffsets(Context& context, const GroupId& group,
                          const std::vector<PartitionOffset>& offsets) {
    coordinator_.resetOffsets(context, replicas_, group, offsets);
    coordinator_.completeWrites(context, replicas_);
}

void Broker::handle(Context& context, const Request& request) {
    const auto* fromClient = std::get_if<ClientRequest>(&request.body);
    if (fromClient != nullptr && !isListening_) {
        context.closeConnection(request.replyTo);
        context.observer().onRequestDropped(request, context.self());
        return;
    }
    const Overloaded route{
        [&](const ClientRequest& body) { serve(context, request.replyTo, body); },
        [&](const UpdateMetadataRequest& body) { applyImage(context, body.image); },
        [&](const WatchNotification& body) { candidate_.handle(context, body); },
        [&](const ControllerRequest& body) { candidate_.handle(context, request.replyTo, body); },
        [&](const ForwardedRequest& body) { candidate_.handle(context, request.replyTo, body); },
        [](const auto&) {},
    };
    if (process_.isUp()) {
        std::visit(route, request.body);
    }
}

void Broker::handle(Context& context, Response& response) {
    const Overloaded route{
        [&](FetchResponse& body) {
            replicas_.handle(context, brokerAt(response.from), response.correlation, body);
        },
        [&](AlterPartitionResponse& body) { replicas_.handle(body); },
        [&](StoreMetadataResponse& body) { ControllerCandidate::handle(context, body); },
        [](auto&) {},
    };
    std::visit(route, response.body);
}

void Broker::handle(Context& context, const Timer& timer) {
    const Overloaded route{
        [&](const timer::GroupDeadline& due) { coordinator_.handle(context, replicas_, due); },
        [&](const timer::ExpireOffsets& due) { coordinator_.handle(context, replicas_, due); },
        [&](const timer::Lifecycle& due) { onLifecycleTimer(context, due); },
        [&](const timer::Control& due) { candidate_.handle(context, due); },
        [](const timer::Wake&) {},
        [&](const auto& due) { replicas_.handle(context, due); },
    };
    std::visit(route, timer);
}

void Broker::serve(Context& context, const ReplyTo& replyTo, const ClientRequest& request) {
    const Overloaded route{
        [&](const ApiVersionsRequest&) { context.reply(replyTo, ApiVersionsResponse{}); },
        [&](const MetadataRequest& body) { serveMetadata(context, replyTo, body); },
        [&](const InitProducerIdRequest&) { context.reply(replyTo, initProducerId(context)); },
        [&](const ProduceRequest& body) { replicas_.produce(context, replyTo, body); },
        [&](const FetchRequest& body) { replicas_.fetch(context, replyTo, body); },
        [&](const ListOffsetsRequest& body) { context.reply(replyTo, listOffsets(replicas(), body)); },
        [&](const OffsetForLeaderEpochRequest& body) {
            context.reply(replyTo, findEpochEnd(replicas(), body));
        },
        [&](const EnvelopeRequest& body) {
            context.forward(image().controllerNode(), replyTo, ForwardedRequest{body});
        },
        [&](const FindCoordinatorRequest& body) { context.reply(replyTo, findCoordinator(context, body)); },
        [&](const auto& groupRequest) { coordinator_.handle(context, replicas_, replyTo, groupRequest); },
    };
    std::visit(route, request);
}

void Broker::serveMetadata(Context& context, const ReplyTo& replyTo, const MetadataRequest& request) {
    const auto isMissing = [this](TopicId topic) {
        return image().partitionCount(topic) == 0;
    };
    // The client finds a new topic when it asks again.
    if (context.cluster().controller.createsTopics && std::ranges::any_of(request.create, isMissing)) {
        context.send(image().controllerNode(), kUnanswered, AutoCreateTopicsRequest{request.create});
    }
    context.reply(replyTo, MetadataResponse{.image = replicas_.image()});
}

FindCoordinatorResponse Broker::findCoordinator(Context& context,
                                                const FindCoordinatorRequest& request) const {
    if (image().partitionCount(kOffsetsTopic) == 0) {
        context.send(image().controllerNode(), kUnanswered, AutoCreateTopicsRequest{{kOffsetsTopic}});
    }
    const std::optional<BrokerId> coordinator = image().leaderOf(image().offsetsPartitionOf(request.group));
    return {coordinator ? ErrorCode::None : ErrorCode::CoordinatorNotAvailable, coordinator};
}

InitProducerIdResponse Broker::initProducerId(const Context& context) {
    const ProducerId id = nextProducerId_;
    // The stride keeps one broker's ids apart from the others'.
    nextProducerId_.value += context.cluster().brokers;
    return {.producerId = id};
}

} // namespace lab
