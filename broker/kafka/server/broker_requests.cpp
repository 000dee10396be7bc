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
    const auto* group = std::get_if<GroupId>(&request.key);
    const TopicId topic = group != nullptr ? kOffsetsTopic : kTransactionStateTopic;
    if (image().partitionCount(topic) == 0) {
        context.send(image().controllerNode(), kUnanswered, AutoCreateTopicsRequest{{topic}});
    }
    const std::optional<BrokerId> coordinator =
        group != nullptr ? image().leaderOf(image().offsetsPartitionOf(*group))
                         : image().coordinatorOf(std::get<TransactionalId>(request.key));
    return {coordinator ? ErrorCode::None : ErrorCode::CoordinatorNotAvailable, coordinator};
}

DescribeConfigsResponse Broker::serve(Context& context, const DescribeConfigsRequest& request) const {
    const ClusterConfig& cluster = context.cluster();
    const Overloaded describe{
        [&](TopicId topic) -> DescribeConfigsResponse {
            if (image().partitionCount(topic) == 0) {
                return {ErrorCode::UnknownTopicOrPartition};
            }
            return {.entries =
                        describeTopicConfig(cluster, *image().brokerConfig, image().configOf(topic).own)};
        },
        [&](BrokerId broker) -> DescribeConfigsResponse {
            if (nodeOf(broker) != context.self()) {
                return {ErrorCode::InvalidRequest};
            }
            return {.entries = describeBrokerConfig(cluster, *image().brokerConfig, broker)};
        },
        [&](const GroupId& group) -> DescribeConfigsResponse {
            if (cluster.kafka->group.empty()) {
                return {ErrorCode::InvalidRequest};
            }
            return {.entries = describeGroupConfig(cluster, image().groupConfigs->of(group).own)};
        },
        [&](AllBrokers) {
            return DescribeConfigsResponse{.entries = describeBrokerDefaults(*image().brokerConfig)};
        },
    };
    return std::visit(describe, request.resource.id);
}

ListConfigResourcesResponse Broker::serve(Context& /*context*/,
                                          const ListConfigResourcesRequest& /*request*/) const {
    ListConfigResourcesResponse response;
    for (const auto& [group, config] : image().groupConfigs->own) {
        response.groups.push_back(group);
    }
    return response;
}

} // namespace lab
