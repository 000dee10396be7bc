#include "broker/kafka/controller/request_checks.h"

#include "broker/core/contains.h"
#include "broker/kafka/controller/election.h"
#include "broker/kafka/controller/placement.h"

#include <set>

namespace lab {

namespace {

class RequestChecks {
public:
    RequestChecks(const MetadataImage& image, const ClusterConfig& cluster)
        : image_(image), mode_(cluster.mode), config_(cluster.controller) {}

    static ErrorCode check(const AlterPartitionRequest& /*request*/) { return ErrorCode::None; }
    static ErrorCode check(const ElectPreferredLeadersRequest& /*request*/) { return ErrorCode::None; }

    /// Each of its topics is checked by itself.
    static ErrorCode check(const AutoCreateTopicsRequest& /*request*/) { return ErrorCode::None; }

    ErrorCode check(const CreateTopicRequest& request) const {
        if (image_.partitionCount(request.topic) > 0) {
            return ErrorCode::TopicAlreadyExists;
        }
        const std::int32_t partitions = partitionCountOf(request, config_);
        if (!request.replicas.empty()) {
            return arePlaceable(request.replicas, request.replicas.front().size())
                       ? checkRoomFor(partitions)
                       : ErrorCode::InvalidReplicaAssignment;
        }
        if (partitions < 1) {
            return ErrorCode::InvalidPartitions;
        }
        return checkPlacement(partitions,
                              request.replicationFactor.value_or(config_.defaultReplicationFactor));
    }

    ErrorCode check(const DeleteTopicRequest& request) const { return checkOwnTopic(request.topic); }

    ErrorCode check(const CreatePartitionsRequest& request) const {
        if (const ErrorCode error = checkOwnTopic(request.topic); error != ErrorCode::None) {
            return error;
        }
        const std::int64_t added = std::int64_t{request.total} - image_.partitionCount(request.topic);
        if (added < 1) {
            return ErrorCode::InvalidPartitions;
        }
        const std::int32_t factor = image_.find({request.topic, 0})->replicationFactor();
        if (request.replicas.empty()) {
            return checkPlacement(added, factor);
        }
        const auto areKnown = [this](const Brokers& replicas) {
            return std::ranges::all_of(replicas, [this](BrokerId broker) { return isKnown(broker); });
        };
        const bool isValid = std::ssize(request.replicas) == added &&
                             arePlaceable(request.replicas, static_cast<std::size_t>(factor)) &&
                             std::ranges::all_of(request.replicas, areKnown);
        return isValid ? checkRoomFor(added) : ErrorCode::InvalidReplicaAssignment;
    }

    ErrorCode check(const AlterReassignmentRequest& request) const {
        const PartitionMetadata* state = image_.find(request.partition);
        if (state == nullptr) {
            return ErrorCode::UnknownTopicOrPartition;
        }
        const auto mayHold = [&](BrokerId broker) {
            return contains(state->replicas, broker) || isKnown(broker);
        };
        return areDistinctBrokers(request.target) && std::ranges::all_of(request.target, mayHold)
                   ? ErrorCode::None
                   : ErrorCode::InvalidReplicaAssignment;
    }

    ErrorCode check(const CancelReassignmentRequest& request) const {
        const PartitionMetadata* state = image_.find(request.partition);
        if (state == nullptr || !state->reassignment) {
            return state == nullptr ? ErrorCode::UnknownTopicOrPartition
                                    : ErrorCode::NoReassignmentInProgress;
        }
        // Going back to old replicas of which none is in sync would be an unclean election.
        const auto isNew = [state](BrokerId broker) {
            return contains(state->reassignment->adding, broker);
        };
        return std::ranges::all_of(state->isr, isNew) ? ErrorCode::InvalidReplicaAssignment : ErrorCode::None;
    }

    ErrorCode check(const ElectLeaderRequest& request) const {
        const PartitionMetadata* state = image_.find(request.partition);
        if (state == nullptr) {
            return ErrorCode::UnknownTopicOrPartition;
        }
        if (request.isUnclean ? state->leader.has_value() : state->leader == state->replicas.front()) {
            return ErrorCode::ElectionNotNeeded;
        }
        PartitionMetadata elected = *state;
        request.isUnclean ? elect(elected, image_, true) : electPreferred(elected, image_);
        if (elected.leader != state->leader) {
            return ErrorCode::None;
        }
        return request.isUnclean ? ErrorCode::EligibleLeadersNotAvailable
                                 : ErrorCode::PreferredLeaderNotAvailable;
    }

private:
    /// Groups could not be found any more if __consumer_offsets grew or went.
    ErrorCode checkOwnTopic(TopicId topic) const {
        if (topic == kOffsetsTopic) {
            return ErrorCode::InvalidTopicException;
        }
        return image_.partitionCount(topic) > 0 ? ErrorCode::None : ErrorCode::UnknownTopicOrPartition;
    }

    ErrorCode checkPlacement(std::int64_t partitions, std::int32_t replicationFactor) const {
        const bool fits = replicationFactor >= 1 && replicationFactor <= mostReplicas(image_, mode_);
        return fits ? checkRoomFor(partitions) : ErrorCode::InvalidReplicationFactor;
    }

    bool isKnown(BrokerId broker) const { return isRegistered(broker, image_, mode_); }

    ErrorCode checkRoomFor(std::int64_t partitions) const {
        for (std::size_t topic = indexOf(kOffsetsTopic) + 1; topic < image_.topics.size(); ++topic) {
            partitions += image_.partitionCount(idAt<TopicId>(topic));
        }
        return partitions > kMaxPartitions ? ErrorCode::PolicyViolation : ErrorCode::None;
    }

    bool areDistinctBrokers(const Brokers& brokers) const {
        const std::set<BrokerId> distinct(brokers.begin(), brokers.end());
        return !distinct.empty() && distinct.size() == brokers.size() && distinct.begin()->value >= 0 &&
               indexOf(*distinct.rbegin()) < image_.brokers.size();
    }

    bool arePlaceable(const std::vector<Brokers>& partitions, std::size_t replicationFactor) const {
        return std::ranges::all_of(partitions, [&](const Brokers& replicas) {
            return replicas.size() == replicationFactor && areDistinctBrokers(replicas) && canBeLed(replicas);
        });
    }

    /// KRaft creates no partition that would be offline from the start.
    bool canBeLed(const Brokers& replicas) const {
        return mode_ == ControllerMode::ZooKeeper ||
               std::ranges::any_of(replicas, [this](BrokerId broker) { return image_.isActive(broker); });
    }

    const MetadataImage& image_;
    ControllerMode mode_;
    const ControllerConfig& config_;
};

} // namespace

ErrorCode checkRequest(const ControllerRequest& request, const MetadataImage& image,
                       const ClusterConfig& cluster) {
    return std::visit([&](const auto& body) { return RequestChecks(image, cluster).check(body); }, request);
}

std::int32_t partitionCountOf(const CreateTopicRequest& request, const ControllerConfig& config) {
    return request.replicas.empty() ? request.partitions.value_or(config.defaultPartitions)
                                    : static_cast<std::int32_t>(request.replicas.size());
}

} // namespace lab
