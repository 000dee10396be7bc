#include "broker/net/apis/apis.h"

namespace lab::wire {

namespace {

Array<Endpoint> liveBrokers(Exchange& exchange, const MetadataImage& image) {
    Array<Endpoint> brokers;
    for (std::size_t index = 0; index < image.brokers.size(); ++index) {
        if (image.brokers[index].status != BrokerStatus::Fenced) {
            brokers.push_back(exchange.bridge().endpointOf(idAt<BrokerId>(index)));
        }
    }
    return brokers;
}

Metadata::Topic describeTopic(const Names& names, const MetadataImage& image, TopicId topic) {
    Metadata::Topic described{.name = names.topics[topic],
                              .id = TopicUuid::of(topic, image.incarnationOf(topic)),
                              .isInternal = isInternal(topic)};
    for (const TopicPartition partition : image.partitionsOf({topic})) {
        const PartitionMetadata& state = *image.find(partition);
        Brokers offline = state.replicas;
        std::erase_if(offline, [&](BrokerId broker) {
            return image.brokers[indexOf(broker)].status != BrokerStatus::Fenced;
        });
        described.partitions.push_back({state.leader ? ErrorCode::None : ErrorCode::LeaderNotAvailable,
                                        partition.partition, state.leader.value_or(kNoBroker),
                                        state.leaderEpoch, state.replicas, state.isr, std::move(offline)});
    }
    return described;
}

Array<TopicId> allTopicsOf(const MetadataImage& image) {
    Array<TopicId> topics;
    for (std::size_t index = 0; index < image.topics.size(); ++index) {
        topics.push_back(idAt<TopicId>(index));
    }
    return topics;
}

DescribeTopicPartitions::Topic describeWithElr(const Names& names, const MetadataImage& image,
                                               TopicId topic) {
    const Metadata::Topic usual = describeTopic(names, image, topic);
    DescribeTopicPartitions::Topic described{usual.error, usual.name, usual.id, usual.isInternal};
    for (const Metadata::Partition& partition : usual.partitions) {
        const PartitionMetadata& state = *image.find({topic, partition.index});
        described.partitions.push_back(
            {partition, state.elr,
             !state.leader && state.lastLeader ? Brokers{*state.lastLeader} : Brokers()});
    }
    return described;
}

/// Sorts the topics of a request into those that exist, those to create, and those that get an error.
struct WantedTopics {
    void add(Exchange& exchange, const Metadata::Wanted& wanted, bool mayCreate) {
        const bool isById = wanted.id != TopicUuid();
        const std::string name = wanted.name.value_or("");
        if (const std::optional<TopicId> topic =
                isById ? exchange.findTopic(wanted.id) : exchange.findTopic(name)) {
            existing.push_back(*topic);
        } else if (isById || !isTopicName(name)) {
            missing.push_back(
                {isById ? ErrorCode::UnknownTopicId : ErrorCode::InvalidTopicException, name, wanted.id});
        } else if (const std::optional<TopicId> named =
                       mayCreate ? exchange.bridge().nameTopic(name) : std::nullopt) {
            toCreate.push_back(*named);
        } else {
            missing.push_back({ErrorCode::UnknownTopicOrPartition, name});
        }
    }

    Array<TopicId> existing;
    std::vector<TopicId> toCreate;
    Array<Metadata::Topic> missing;
};

} // namespace

void Metadata::serve(Exchange& exchange, const Request& request, Response& response) {
    WantedTopics topics;
    const bool wantsAll = !request.topics || (exchange.version() == 0 && request.topics->empty());
    for (const Metadata::Wanted& wanted : request.topics.value_or(Array<Metadata::Wanted>())) {
        // A TopicId is never freed, so an unknown name gets one only if the broker would create the topic.
        topics.add(exchange, wanted,
                   request.allowsAutoCreation && exchange.world().cluster().controller.createsTopics);
    }
    response.clusterId = kClusterId;
    response.topics = std::exchange(topics.missing, {});
    exchange.ask(MetadataRequest{topics.toCreate}, [&, topics, wantsAll](const MetadataResponse& answer) {
        const MetadataImage& image = *answer.image;
        for (Endpoint& broker : liveBrokers(exchange, image)) {
            response.brokers.push_back({std::move(broker)});
        }
        response.controller = answer.controller.value_or(kNoBroker);
        for (const TopicId topic : topics.toCreate) {
            response.topics.push_back({answer.errorOfCreated, exchange.names().topics[topic]});
        }
        for (const TopicId topic : wantsAll ? allTopicsOf(image) : distinct(topics.existing)) {
            if (image.partitionCount(topic) > 0) {
                response.topics.push_back(describeTopic(exchange.names(), image, topic));
            }
        }
    });
}

void DescribeTopicPartitions::serve(Exchange& exchange, const Request& request, Response& response) {
    Array<TopicId> topics = request.topics.empty() ? allTopicsOf(exchange.image()) : Array<TopicId>();
    for (const Wanted& wanted : distinct(request.topics, &Wanted::name)) {
        if (const std::optional<TopicId> topic = exchange.findTopic(wanted.name)) {
            topics.push_back(*topic);
        } else {
            response.topics.push_back({ErrorCode::UnknownTopicOrPartition, wanted.name});
        }
    }
    for (const TopicId topic : topics) {
        if (exchange.image().partitionCount(topic) > 0) {
            response.topics.push_back(describeWithElr(exchange.names(), exchange.image(), topic));
        }
    }
}

void DescribeCluster::serve(Exchange& exchange, const Request& request, Response& response) {
    if (request.endpointType != DescribeCluster::kBrokerEndpoints) {
        response.error = ErrorCode::MismatchedEndpointType;
        return;
    }
    response.clusterId = kClusterId;
    exchange.ask(MetadataRequest{}, [&](const MetadataResponse& answer) {
        response.controller = answer.controller.value_or(kNoBroker);
        response.brokers = liveBrokers(exchange, *answer.image);
    });
}

void DescribeQuorum::serve(Exchange& exchange, const Request& request, Response& response) {
    const std::string metadataTopic = "__cluster_metadata";
    if (request.topics.size() != 1 || request.topics.front().name != metadataTopic) {
        response.error = ErrorCode::UnknownTopicOrPartition;
        return;
    }
    Partition& result = addResult(response.topics, metadataTopic, 0);
    exchange.ask(DescribeQuorumRequest{},
                 [&exchange, &response, &result](const DescribeQuorumResponse& answer) {
                     const std::int64_t now = exchange.timestampOf(exchange.world().now());
                     response.error = answer.error;
                     result.leader = DescribeQuorumResponse::kLeaderId;
                     result.highWatermark = answer.highWatermark;
                     result.voters = {{result.leader, answer.highWatermark, now}};
                     for (const BrokerId broker : answer.observers) {
                         result.observers.push_back({broker.value, answer.highWatermark, now});
                     }
                 });
}

} // namespace lab::wire
