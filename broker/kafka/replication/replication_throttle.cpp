#include "broker/kafka/replication/replication_throttle.h"

#include "broker/core/contains.h"

namespace lab {

namespace {

/// Each broker's rate is shared by the replicas that it throttles.
struct Quota {
    std::string_view rateKey;
    std::string_view replicasKey;
    /// Whether the partition's leader applies the quota, and not its follower.
    bool isOfLeader = false;
};

bool listsReplica(const Config& topic, std::string_view key, std::int32_t partition, BrokerId broker) {
    const auto list = topic.find(key);
    return list != topic.end() &&
           (list->second == "*" || contains(splitAtCommas(list->second),
                                            std::to_string(partition) + ":" + std::to_string(broker.value)));
}

/// For each broker that applies the quota, the partitions and the followers that copy under it.
std::map<BrokerId, std::vector<std::pair<TopicPartition, BrokerId>>> copiesUnder(const Quota& quota,
                                                                                 const MetadataImage& image) {
    std::map<BrokerId, std::vector<std::pair<TopicPartition, BrokerId>>> copies;
    for (const TopicPartition partition : image.partitions()) {
        const PartitionMetadata& state = *image.find(partition);
        for (const BrokerId follower : state.replicas) {
            if (!state.leader || contains(state.isr, follower)) {
                continue;
            }
            const BrokerId limiter = quota.isOfLeader ? *state.leader : follower;
            if (listsReplica(image.configOf(partition.topic).own, quota.replicasKey, partition.partition,
                             limiter)) {
                copies[limiter].emplace_back(partition, follower);
            }
        }
    }
    return copies;
}

} // namespace

std::map<TopicPartition, std::int64_t> replicationThrottles(const MetadataImage& image, BrokerId follower) {
    std::map<TopicPartition, std::int64_t> throttles;
    for (const Quota& quota :
         {Quota{kLeaderRateKey, kLeaderReplicasKey, true}, Quota{kFollowerRateKey, kFollowerReplicasKey}}) {
        for (const auto& [limiter, copies] : copiesUnder(quota, image)) {
            const std::optional<std::int64_t> rate = image.brokerConfig->rateOf(limiter, quota.rateKey);
            for (const auto& [partition, copier] : copies) {
                if (rate && copier == follower) {
                    const std::int64_t share = std::max<std::int64_t>(*rate / std::ssize(copies), 1);
                    std::int64_t& throttle = throttles.try_emplace(partition, share).first->second;
                    throttle = std::min(throttle, share);
                }
            }
        }
    }
    return throttles;
}

} // namespace lab
