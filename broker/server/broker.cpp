#include "broker/server/broker.h"

#include "broker/core/overloaded.h"

namespace lab {

Broker::Broker(Context& context, const Config& config, SharedImage image)
    : replicas_(brokerAt(context.self()), std::move(image)),
      coordinator_(context, config),
      nextProducerId_{brokerAt(context.self()).value} {}

void Broker::handle(Context& context, const Request& request) {
    const ReplyTo& replyTo = request.replyTo;
    const Overloaded route{
        [&](const MetadataRequest&) { context.reply(replyTo, MetadataResponse{.image = replicas_.image()}); },
        [&](const UpdateMetadataRequest& body) { replicas_.applyImage(body.image); },
        [&](const InitProducerIdRequest&) { context.reply(replyTo, initProducerId()); },
        [&](const ProduceRequest& body) { replicas_.produce(context, replyTo, body); },
        [&](const FetchRequest& body) { replicas_.fetch(context, replyTo, body); },
        [&](const ListOffsetsRequest& body) { context.reply(replyTo, replicas_.listOffsets(body)); },
        [&](const FindCoordinatorRequest& body) { context.reply(replyTo, findCoordinator(body)); },
        [&](const auto& groupRequest) { coordinator_.handle(context, replicas_, replyTo, groupRequest); },
    };
    std::visit(route, request.body);
}

void Broker::handle(Context& context, const Timer& timer) {
    const Overloaded route{
        [&](const timer::FetchWaitOver& over) { replicas_.onFetchWaitOver(context, over.fetch); },
        [&](const timer::GroupDeadline& due) { coordinator_.onGroupDeadline(context, replicas_, due.group); },
        [&](const timer::ExpireOffsets&) { coordinator_.expireOffsets(context, replicas_); },
        [](const timer::Wake&) {},
    };
    std::visit(route, timer);
}

void Broker::resetOffsets(Context& context, const GroupId& group,
                          const std::vector<PartitionOffset>& offsets) {
    coordinator_.resetOffsets(context, replicas_, group, offsets);
}

FindCoordinatorResponse Broker::findCoordinator(const FindCoordinatorRequest& request) const {
    const MetadataImage& image = *replicas_.image();
    return {.coordinator = image.leaderOf(image.offsetsPartitionOf(request.group))};
}

InitProducerIdResponse Broker::initProducerId() {
    const ProducerId id = nextProducerId_;
    // The stride keeps one broker's ids apart from the others'.
    nextProducerId_.value += replicas_.image()->brokerCount;
    return {.producerId = id};
}

} // namespace lab
