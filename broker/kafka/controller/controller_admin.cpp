#include "broker/core/contains.h"
#include "broker/kafka/controller/controller.h"
#include "broker/kafka/controller/election.h"
#include "broker/kafka/controller/placement.h"
#include "broker/kafka/controller/request_checks.h"

namespace lab {

void Controller::serve(Context& context, const AutoCreateTopicsRequest& request) {
    for (const TopicId topic : request.topics) {
        autoCreateTopic(context, topic);
    }
}

CreateTopicResponse Controller::serve(Context& context, const CreateTopicRequest& request) {
    const RequestChecks checks(draft_, context.cluster());
    const Names& names = context.names();
    if (const std::optional<TopicId> other = checks.findCollision(request.topic, names)) {
        return {ErrorCode::InvalidTopicException,
                "Topic '" + names.topics[request.topic] +
                    "' collides with existing topic: " + names.topics[*other]};
    }
    if (const ApiError result = checks.check(request, names); result.error != ErrorCode::None) {
        return {result.error, result.message};
    }
    if (!request.validateOnly) {
        createTopic(context, request);
    }
    return {
        .id = TopicUuid::of(request.topic, draft_.incarnationOf(request.topic)),
        .partitions = checks.partitionCountOf(request),
        .replicationFactor = checks.replicationFactorOf(request),
        .config = describeTopicConfig(context.cluster(), *draft_.brokerConfig, request.config),
    };
}

DeleteTopicResponse Controller::serve(Context& context, const DeleteTopicRequest& request) {
    const ErrorCode error = RequestChecks(draft_, context.cluster()).check(request);
    if (error == ErrorCode::None) {
        draft_.topics[indexOf(request.topic)] = std::make_shared<const MetadataImage::Topic>();
        ++draft_.incarnations[request.topic].value;
        hasChanged_ = true;
    }
    return {error};
}

CreatePartitionsResponse Controller::serve(Context& context, const CreatePartitionsRequest& request) {
    const ApiError result = RequestChecks(draft_, context.cluster()).check(request, context.names());
    if (result.error == ErrorCode::None && !request.validateOnly) {
        grow(request.topic, request.total, draft_.find({request.topic, 0})->replicationFactor(),
             request.replicas);
    }
    return {result.error, result.message};
}

AlterReassignmentsResponse Controller::serve(Context& context, const AlterReassignmentsRequest& request) {
    const RequestChecks checks(draft_, context.cluster());
    AlterReassignmentsResponse response;
    Partitions accepted;
    std::map<TopicPartition, AlterReassignmentsRequest::Move> moves;
    for (const AlterReassignmentsRequest::Move& move : request.moves) {
        const ErrorCode error = move.target ? checks.checkReassignment(move.partition, *move.target)
                                            : checks.checkCancellation(move.partition);
        response.partitions.push_back({move.partition, error});
        if (error == ErrorCode::None) {
            accepted.push_back(move.partition);
            moves[move.partition] = move;
        }
    }
    changePartitions(accepted, [&](TopicPartition partition, PartitionMetadata& state) {
        const AlterReassignmentsRequest::Move& move = moves.at(partition);
        if (move.target) {
            startReassignment(state, *move.target, move.throttle);
        } else {
            cancelReassignment(state, ElectionRules::of(draft_, partition.topic));
        }
    });
    return response;
}

ListReassignmentsResponse Controller::serve(Context& /*context*/,
                                            const ListReassignmentsRequest& request) const {
    ListReassignmentsResponse response;
    for (const TopicPartition partition : request.partitions ? *request.partitions : draft_.partitions()) {
        const PartitionMetadata* state = draft_.find(partition);
        if (state != nullptr && state->reassignment) {
            Brokers removing = state->replicas;
            std::erase_if(removing,
                          [state](BrokerId broker) { return contains(state->reassignment->target, broker); });
            response.moves.push_back(
                {partition, state->replicas, state->reassignment->adding, std::move(removing)});
        }
    }
    return response;
}

ElectLeadersResponse Controller::serve(Context& context, const ElectLeadersRequest& request) {
    const RequestChecks checks(draft_, context.cluster());
    ElectLeadersResponse response;
    Partitions accepted;
    for (const TopicPartition partition : request.partitions ? *request.partitions : draft_.partitions()) {
        const ErrorCode error = checks.checkElection(partition, request.isUnclean);
        // If the request names no partitions, Kafka answers only for those that need an election.
        if (request.partitions || error != ErrorCode::ElectionNotNeeded) {
            response.partitions.push_back({partition, error});
        }
        if (error == ErrorCode::None) {
            accepted.push_back(partition);
        }
    }
    changePartitions(accepted, [&](TopicPartition partition, PartitionMetadata& state) {
        request.isUnclean ? elect(state, ElectionRules::of(draft_, partition.topic).withUnclean(true))
                          : electPreferred(state, draft_);
    });
    return response;
}

DescribeQuorumResponse Controller::serve(Context& context, const DescribeQuorumRequest& /*request*/) const {
    if (context.cluster().mode == ControllerMode::ZooKeeper) {
        return {ErrorCode::UnsupportedVersion};
    }
    Brokers observers = firstBrokers(context.cluster().brokers);
    std::erase_if(observers, [this](BrokerId broker) {
        return draft_.brokers[indexOf(broker)].status == BrokerStatus::Fenced;
    });
    return {.highWatermark = draft_.version, .observers = std::move(observers)};
}

void Controller::autoCreateTopic(Context& context, TopicId topic) {
    const ClusterConfig& cluster = context.cluster();
    CreateTopicRequest request{.topic = topic,
                               .replicationFactor = cluster.controller.defaultReplicationFactor};
    if (topic == kOffsetsTopic) {
        request.partitions = cluster.offsetsTopic.partitions;
        request.replicationFactor = cluster.offsetsTopic.replicationFactor;
        request.config = draft_.configOf(kOffsetsTopic).own;
    } else if (topic == kTransactionStateTopic) {
        request.partitions = cluster.transactions.stateTopic.partitions;
        request.replicationFactor = cluster.transactions.stateTopic.replicationFactor;
        request.config = cluster.transactions.stateTopicSettings;
    } else if (topic == kShareStateTopic && cluster.share) {
        request.partitions = cluster.share->stateTopic.partitions;
        request.replicationFactor = cluster.share->stateTopic.replicationFactor;
        request.config = cluster.share->stateTopicSettings;
    }
    const ErrorCode error = RequestChecks(draft_, cluster).check(request, context.names()).error;
    if (error == ErrorCode::None) {
        refusedTopics_.erase(topic);
        createTopic(context, request);
    } else if (error == ErrorCode::InvalidReplicationFactor && refusedTopics_.insert(topic).second) {
        context.report(
            event::TopicNotCreated{topic, *request.replicationFactor, mostReplicas(draft_, cluster.mode)});
    }
}

void Controller::createTopic(Context& context, const CreateTopicRequest& request) {
    const ClusterConfig& cluster = context.cluster();
    draft_.topics.resize(context.names().topics.size(), std::make_shared<const MetadataImage::Topic>());
    draft_.configs.resize(draft_.topics.size());
    draft_.configs[indexOf(request.topic)] = topicConfigOf(cluster, request.config);
    const RequestChecks checks(draft_, cluster);
    grow(request.topic, checks.partitionCountOf(request), checks.replicationFactorOf(request),
         request.replicas);
}

void Controller::grow(TopicId topic, std::int32_t total, std::int32_t replicationFactor,
                      const std::vector<Brokers>& chosen) {

    MetadataImage::Topic partitions = *draft_.topics[indexOf(topic)];
    const std::int32_t first = draft_.partitionCount(topic);
    for (std::int32_t number = first; number < total; ++number) {
        const Brokers replicas = !chosen.empty() ? chosen[static_cast<std::size_t>(number - first)]
                                                 : placeNewReplicas(number, replicationFactor, draft_);
        PartitionMetadata& state =
            partitions.emplace_back(PartitionMetadata{.replicas = replicas, .isr = replicas});
        elect(state, ElectionRules::of(draft_, topic).withUnclean(false));
        // A broker that is down has never been in the new partition's ISR.
        state.elr.clear();
    }
    draft_.topics[indexOf(topic)] = std::make_shared<const MetadataImage::Topic>(std::move(partitions));
    hasChanged_ = true;
}

} // namespace lab
