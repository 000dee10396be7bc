#pragma once

#include "broker/kafka/clients/consumer/consumer_core.h"

#include <map>

namespace lab {

/// Finds where to start on a new partition: at the group's committed offset, or else where auto.offset.reset
/// says. Kafka: OffsetFetcher, with ConsumerCoordinator.initWithCommittedOffsetsIfNeeded().
class PositionFinder {
public:
    explicit PositionFinder(const ConnectionConfig& config) : offsetFetch_(config.retryBackoff) {}

    /// Goes back to the group's committed offsets. In a partition that has none, it goes to the entry in
    /// `otherwise`.
    void seekToCommitted(ConsumerCore& core, const std::vector<PartitionOffset>& otherwise);
    void run(ClientContext& context, ConsumerCore& core);
    void handle(ClientContext& context, ConsumerCore& core, const OffsetFetchResponse& response);
    void handle(ClientContext& context, ConsumerCore& core, BrokerId from,
                const ListOffsetsResponse& response);

private:
    void fetchCommits(ClientContext& context, ConsumerCore& core);
    void listOffsets(ClientContext& context, ConsumerCore& core, const OffsetReset& reset);

    RetryingRequest offsetFetch_;
    std::map<BrokerId, RetryingRequest> listOffsets_;
    /// The partitions that await a reset because the group has no commit for them.
    std::set<TopicPartition> uncommitted_;
    std::map<TopicPartition, PartitionOffset> fallbacks_;
};

} // namespace lab
