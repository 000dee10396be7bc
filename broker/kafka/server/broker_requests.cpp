#include "broker/core/overloaded.h"
#include "broker/kafka/server/broker.h"

#include <algorithm>

namespace lab {

ApiVersionsResponse Broker::serve(Context& /*context*/, const ApiVersionsRequest& /*request*/) {
    return {};
}

MetadataResponse Broker::serve(Context& context, const MetadataRequest& request) const {
    const auto isMissing = [this](TopicId topic) {
        return image().partitionCount(topic) == 0;
    };
    // The client finds a new topic when it asks again.
    if (context.cluster().controller.createsTopics && std::ranges::any_of(request.create, isMissing)) {
        context.send(image().controllerNode(), kUnanswered, AutoCreateTopicsRequest{request.create});
    }
    if (context.cluster().mode == ControllerMode::ZooKeeper) {
        return {.image = replicas_.image(),
                .controller = image().controller,
                .errorOfCreated = ErrorCode::LeaderNotAvailable};
    }
    // Clients cannot reach a KRaft controller, so they are pointed to a broker that forwards their requests.
    return {.image = replicas_.image(), .controller = brokerAt(context.self())};
}

FindCoordinatorResponse Broker::serve(Context& context, const FindCoordinatorRequest& request) const {
    if (image().partitionCount(kOffsetsTopic) == 0) {
        context.send(image().controllerNode(), kUnanswered, AutoCreateTopicsRequest{{kOffsetsTopic}});
    }
    const std::optional<BrokerId> coordinator = image().leaderOf(image().offsetsPartitionOf(request.group));
    return {coordinator ? ErrorCode::None : ErrorCode::CoordinatorNotAvailable, coordinator};
}

InitProducerIdResponse Broker::serve(Context& context, const InitProducerIdRequest& /*request*/) {
    const ProducerId id = nextProducerId_;
    // Each broker counts in steps of the number of brokers, so no two brokers give out the same producer id.
    nextProducerId_.value += context.cluster().brokers;
    return {.producerId = id};
}

DescribeConfigsResponse Broker::serve(Context& context, const DescribeConfigsRequest& request) const {
    const ClusterConfig& cluster = context.cluster();
    const Overloaded describe{
        [&](TopicId topic) -> DescribeConfigsResponse {
            if (image().partitionCount(topic) == 0) {
                return {ErrorCode::UnknownTopicOrPartition};
            }
            return {.entries = describeTopicConfig(cluster, image().configOf(topic).own)};
        },
        [&](BrokerId broker) -> DescribeConfigsResponse {
            if (nodeOf(broker) != context.self()) {
                return {ErrorCode::InvalidRequest};
            }
            return {.entries = describeBrokerConfig(cluster)};
        },
    };
    return std::visit(describe, request.resource);
}

} // namespace lab
