#include "broker/kafka/controller/request_checks.h"

#include "broker/core/contains.h"
#include "broker/kafka/controller/election.h"
#include "broker/kafka/controller/placement.h"

#include <set>

namespace lab {

ErrorCode RequestChecks::check(const CreateTopicRequest& request) const {
    if (image_.partitionCount(request.topic) > 0) {
        return ErrorCode::TopicAlreadyExists;
    }
    const std::int32_t partitions = partitionCountOf(request);
    if (!request.replicas.empty()) {
        return arePlaceable(request.replicas, request.replicas.front().size())
                   ? checkRoomFor(partitions)
                   : ErrorCode::InvalidReplicaAssignment;
    }
    if (partitions < 1) {
        return ErrorCode::InvalidPartitions;
    }
    return checkPlacement(partitions, replicationFactorOf(request));
}

ErrorCode RequestChecks::check(const CreatePartitionsRequest& request) const {
    if (const ErrorCode error = checkUserTopicExists(request.topic); error != ErrorCode::None) {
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

ErrorCode RequestChecks::checkReassignment(TopicPartition partition, const Brokers& target) const {
    const PartitionMetadata* state = image_.find(partition);
    if (state == nullptr) {
        return ErrorCode::UnknownTopicOrPartition;
    }
    const auto mayHold = [&](BrokerId broker) {
        return contains(state->replicas, broker) || isKnown(broker);
    };
    return areDistinctBrokers(target) && std::ranges::all_of(target, mayHold)
               ? ErrorCode::None
               : ErrorCode::InvalidReplicaAssignment;
}

ErrorCode RequestChecks::checkCancellation(TopicPartition partition) const {
    const PartitionMetadata* state = image_.find(partition);
    if (state == nullptr || !state->reassignment) {
        return state == nullptr ? ErrorCode::UnknownTopicOrPartition : ErrorCode::NoReassignmentInProgress;
    }
    // If only the new replicas are in sync, going back to the old ones would be an unclean election.
    const auto isNew = [state](BrokerId broker) {
        return contains(state->reassignment->adding, broker);
    };
    return std::ranges::all_of(state->isr, isNew) ? ErrorCode::InvalidReplicaAssignment : ErrorCode::None;
}

ErrorCode RequestChecks::checkElection(TopicPartition partition, bool isUnclean) const {
    const PartitionMetadata* state = image_.find(partition);
    if (state == nullptr) {
        return ErrorCode::UnknownTopicOrPartition;
    }
    if (isUnclean ? state->leader.has_value() : state->leader == state->replicas.front()) {
        return ErrorCode::ElectionNotNeeded;
    }
    PartitionMetadata elected = *state;
    isUnclean ? elect(elected, ElectionRules::of(image_, partition.topic).withUnclean(true))
              : electPreferred(elected, image_);
    if (elected.leader != state->leader) {
        return ErrorCode::None;
    }
    return isUnclean ? ErrorCode::EligibleLeadersNotAvailable : ErrorCode::PreferredLeaderNotAvailable;
}

/// Checks that the topic exists and is not internal. If an internal topic grew or was deleted, groups
/// would no longer be found in their partitions.
ErrorCode RequestChecks::checkUserTopicExists(TopicId topic) const {
    if (isInternal(topic)) {
        return ErrorCode::InvalidTopicException;
    }
    return image_.partitionCount(topic) > 0 ? ErrorCode::None : ErrorCode::UnknownTopicOrPartition;
}

ErrorCode RequestChecks::checkPlacement(std::int64_t partitions, std::int32_t replicationFactor) const {
    const bool fits = replicationFactor >= 1 && replicationFactor <= mostReplicas(image_, mode_);
    return fits ? checkRoomFor(partitions) : ErrorCode::InvalidReplicationFactor;
}

bool RequestChecks::isKnown(BrokerId broker) const {
    return isRegistered(broker, image_, mode_);
}

ErrorCode RequestChecks::checkRoomFor(std::int64_t partitions) const {
    for (std::size_t topic = indexOf(kFirstUserTopic); topic < image_.topics.size(); ++topic) {
        partitions += image_.partitionCount(idAt<TopicId>(topic));
    }
    return partitions > kMaxPartitions ? ErrorCode::PolicyViolation : ErrorCode::None;
}

bool RequestChecks::areDistinctBrokers(const Brokers& brokers) const {
    const std::set<BrokerId> distinct(brokers.begin(), brokers.end());
    return !distinct.empty() && distinct.size() == brokers.size() && distinct.begin()->value >= 0 &&
           indexOf(*distinct.rbegin()) < image_.brokers.size();
}

bool RequestChecks::arePlaceable(const std::vector<Brokers>& partitions,
                                 std::size_t replicationFactor) const {
    return std::ranges::all_of(partitions, [&](const Brokers& replicas) {
        return replicas.size() == replicationFactor && areDistinctBrokers(replicas) && canBeLed(replicas);
    });
}

/// KRaft creates no partition that would be offline from the start.
bool RequestChecks::canBeLed(const Brokers& replicas) const {
    return mode_ == ControllerMode::ZooKeeper ||
           std::ranges::any_of(replicas, [this](BrokerId broker) { return image_.isActive(broker); });
}

bool RequestChecks::collides(TopicId topic, const Names& names) const {
    const auto folded = [&names](TopicId id) {
        std::string name = names.topics[id];
        std::ranges::replace(name, '.', '_');
        return name;
    };
    const std::string own = folded(topic);
    for (std::size_t index = 0; index < image_.topics.size(); ++index) {
        const auto other = idAt<TopicId>(index);
        if (other != topic && image_.partitionCount(other) > 0 && folded(other) == own) {
            return true;
        }
    }
    return false;
}

std::int32_t RequestChecks::partitionCountOf(const CreateTopicRequest& request) const {
    return request.replicas.empty() ? request.partitions.value_or(config_.defaultPartitions)
                                    : static_cast<std::int32_t>(request.replicas.size());
}

std::int32_t RequestChecks::replicationFactorOf(const CreateTopicRequest& request) const {
    return request.replicas.empty() ? request.replicationFactor.value_or(config_.defaultReplicationFactor)
                                    : static_cast<std::int32_t>(request.replicas.front().size());
}

} // namespace lab
