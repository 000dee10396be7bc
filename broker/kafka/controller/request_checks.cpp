#include "broker/kafka/controller/request_checks.h"

#include "broker/core/contains.h"
#include "broker/core/overloaded.h"
#include "broker/kafka/controller/election.h"
#include "broker/kafka/controller/placement.h"

#include <ranges>
#include <set>

namespace lab {

namespace {

constexpr std::size_t kMaxConfiguredGroups = 2000;

ApiError noSuchBroker(BrokerId broker) {
    return {ErrorCode::InvalidReplicaAssignment, "The manual partition assignment includes broker " +
                                                     std::to_string(broker.value) +
                                                     ", but no such broker is registered."};
}

} // namespace

ApiError RequestChecks::check(const CreateTopicRequest& request, const Names& names) const {
    if (image_.partitionCount(request.topic) > 0) {
        return {ErrorCode::TopicAlreadyExists, "Topic '" + names.topics[request.topic] + "' already exists."};
    }
    const std::int32_t partitions = partitionCountOf(request);
    if (!request.replicas.empty()) {
        const ApiError result = checkAssignment(request.replicas, request.replicas.front().size());
        return result.error != ErrorCode::None ? result : checkRoomFor(partitions);
    }
    if (partitions < 1) {
        return {ErrorCode::InvalidPartitions,
                "Number of partitions was set to an invalid non-positive value."};
    }
    return checkPlacement(partitions, replicationFactorOf(request));
}

ApiError RequestChecks::check(const CreatePartitionsRequest& request, const Names& names) const {
    if (const ErrorCode error = checkUserTopicExists(request.topic); error != ErrorCode::None) {
        return {error, isInternal(request.topic) ? "Rebalance Lab does not let an internal topic grow." : ""};
    }
    const std::int32_t count = image_.partitionCount(request.topic);
    const std::int64_t added = std::int64_t{request.total} - count;
    if (added == 0) {
        return {ErrorCode::InvalidPartitions,
                "Topic already has " + std::to_string(count) + " partition(s)."};
    }
    if (added < 0) {
        return {ErrorCode::InvalidPartitions,
                "The topic " + names.topics[request.topic] + " currently has " + std::to_string(count) +
                    " partition(s); " + std::to_string(request.total) + " would not be an increase."};
    }

    const std::int32_t factor = image_.find({request.topic, 0})->replicationFactor();
    if (request.replicas.empty()) {
        return checkPlacement(added, factor);
    }
    if (std::ssize(request.replicas) != added) {
        return {ErrorCode::InvalidReplicaAssignment,
                "Attempted to add " + std::to_string(added) + " additional partition(s), but only " +
                    std::to_string(request.replicas.size()) + " assignment(s) were specified."};
    }
    for (const BrokerId broker : std::views::join(request.replicas)) {
        if (!exists(broker) || !isKnown(broker)) {
            return noSuchBroker(broker);
        }
    }
    const ApiError result = checkAssignment(request.replicas, static_cast<std::size_t>(factor));
    return result.error != ErrorCode::None ? result : checkRoomFor(added);
}

ApiError RequestChecks::check(const AlterConfigsRequest& request, const Names& names) const {
    const Overloaded judge{
        [&](TopicId topic) {
            return image_.partitionCount(topic) > 0
                       ? ApiError()
                       : ApiError{ErrorCode::UnknownTopicOrPartition,
                                  "The topic '" + names.topics[topic] + "' does not exist."};
        },
        [&](BrokerId broker) {
            return exists(broker) ? checkBrokerConfig(request.change, false)
                                  : ApiError{ErrorCode::InvalidRequest,
                                             "No node with id " + std::to_string(broker.value) + " found."};
        },
        [&](AllBrokers) { return checkBrokerConfig(request.change, true); },
        [&](const GroupId& group) {
            if (kafka_.group.empty()) {
                return ApiError{ErrorCode::InvalidRequest, "Unknown resource type GROUP"};
            }
            const std::map<GroupId, GroupConfig>& configured = image_.groupConfigs->own;
            return configured.contains(group) || configured.size() < kMaxConfiguredGroups
                       ? ApiError()
                       : ApiError{ErrorCode::PolicyViolation,
                                  "Rebalance Lab has reached its limit of groups with settings."};
        },
    };
    return std::visit(judge, request.resource.id);
}

ApiError RequestChecks::checkBrokerConfig(const ConfigChange& change, bool isForAllBrokers) const {
    for (const auto& [key, value] : change) {
        const bool isMinIsrUnderElr = key == "min.insync.replicas" && image_.hasElr;
        if (isMinIsrUnderElr && !isForAllBrokers) {
            return {ErrorCode::InvalidConfig,
                    "Broker-level min.insync.replicas cannot be altered while ELR is enabled."};
        }
        if (isMinIsrUnderElr && !value) {
            return {ErrorCode::InvalidConfig,
                    "Cluster-level min.insync.replicas cannot be removed while ELR is enabled."};
        }
        if (!DynamicBrokerConfig::isChangeable(kafka_, key, true)) {
            return {ErrorCode::InvalidRequest, "Cannot update these configs dynamically: Set(" + key + ")"};
        }
        if (!DynamicBrokerConfig::isChangeable(kafka_, key, isForAllBrokers)) {
            return {ErrorCode::PolicyViolation, "Rebalance Lab's brokers share " + key +
                                                    ", so it can be set only as the default of all."};
        }
    }
    return {};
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

ApiError RequestChecks::checkPlacement(std::int64_t partitions, std::int32_t replicationFactor) const {
    if (replicationFactor < 1) {
        return {ErrorCode::InvalidReplicationFactor,
                "Replication factor must be larger than 0, or -1 to use the default value."};
    }
    if (replicationFactor <= mostReplicas(image_, mode_)) {
        return checkRoomFor(partitions);
    }
    const std::string factor = std::to_string(replicationFactor);
    const std::string brokers = std::to_string(mostReplicas(image_, mode_));
    return {ErrorCode::InvalidReplicationFactor,
            mode_ == ControllerMode::ZooKeeper
                ? "Replication factor: " + factor + " larger than available brokers: " + brokers + "."
                : "Unable to replicate the partition " + factor +
                      " time(s): The target replication factor of " + factor +
                      " cannot be reached because only " + brokers + " broker(s) are registered."};
}

bool RequestChecks::exists(BrokerId broker) const {
    return broker.value >= 0 && indexOf(broker) < image_.brokers.size();
}

bool RequestChecks::isKnown(BrokerId broker) const {
    return isRegistered(broker, image_, mode_);
}

ApiError RequestChecks::checkRoomFor(std::int64_t partitions) const {
    for (std::size_t topic = indexOf(kFirstUserTopic); topic < image_.topics.size(); ++topic) {
        partitions += image_.partitionCount(idAt<TopicId>(topic));
    }
    return partitions > kMaxPartitions
               ? ApiError{ErrorCode::PolicyViolation, "Rebalance Lab holds no more than " +
                                                          std::to_string(kMaxPartitions) + " partitions."}
               : ApiError();
}

bool RequestChecks::areDistinctBrokers(const Brokers& brokers) const {
    const std::set<BrokerId> distinct(brokers.begin(), brokers.end());
    return !distinct.empty() && distinct.size() == brokers.size() && exists(*distinct.begin()) &&
           exists(*distinct.rbegin());
}

ApiError RequestChecks::checkAssignment(const std::vector<Brokers>& partitions,
                                        std::size_t replicationFactor) const {
    const auto refuse = [](const std::string& fault) {
        return ApiError{ErrorCode::InvalidReplicaAssignment, fault};
    };
    for (const Brokers& replicas : partitions) {
        const auto unknown =
            std::ranges::find_if_not(replicas, [this](BrokerId broker) { return exists(broker); });
        if (unknown != replicas.end()) {
            return noSuchBroker(*unknown);
        }
        if (!areDistinctBrokers(replicas)) {
            return refuse("The manual partition assignment includes an empty replica list, or a broker more "
                          "than once.");
        }
        if (replicas.size() != replicationFactor) {
            return refuse("The manual partition assignment includes a partition with " +
                          std::to_string(replicas.size()) +
                          " replica(s), but this is not consistent with previous partitions, which have " +
                          std::to_string(replicationFactor) + " replica(s).");
        }
        if (!canBeLed(replicas)) {
            return refuse("All brokers specified in the manual partition assignment for a partition are "
                          "fenced or in controlled shutdown.");
        }
    }
    return {};
}

/// KRaft creates no partition that would be offline from the start.
bool RequestChecks::canBeLed(const Brokers& replicas) const {
    return mode_ == ControllerMode::ZooKeeper ||
           std::ranges::any_of(replicas, [this](BrokerId broker) { return image_.isActive(broker); });
}

std::optional<TopicId> RequestChecks::findCollision(TopicId topic, const Names& names) const {
    const auto folded = [&names](TopicId id) {
        std::string name = names.topics[id];
        std::ranges::replace(name, '.', '_');
        return name;
    };
    const std::string own = folded(topic);
    for (std::size_t index = 0; index < image_.topics.size(); ++index) {
        const auto other = idAt<TopicId>(index);
        if (other != topic && image_.partitionCount(other) > 0 && folded(other) == own) {
            return other;
        }
    }
    return std::nullopt;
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
