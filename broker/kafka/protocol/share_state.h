#pragma once

#include "broker/kafka/protocol/metadata_image.h"

#include <optional>
#include <string_view>
#include <vector>

namespace lab {

/// One partition, as one share group reads it. Kafka: SharePartitionKey.
struct SharePartitionKey {
    static SharePartitionKey of(const GroupId& group, TopicPartition partition, const MetadataImage& image) {
        return {group, partition, image.incarnationOf(partition.topic)};
    }

    /// The partition of __share_group_state that holds the state. Empty while that topic does not exist.
    std::optional<TopicPartition> statePartitionIn(const MetadataImage& image) const;

    GroupId group;
    TopicPartition partition;
    Incarnation topicIncarnation;

    auto operator<=>(const SharePartitionKey&) const = default;
};

/// The numbers are those that Kafka stores. Kafka: RecordState.
enum class DeliveryState : std::int8_t {
    Available = 0,
    Acquired = 1,
    Acknowledged = 2,
    /// The record was rejected, or has been delivered too often.
    Archived = 4,
};

constexpr bool isFinished(DeliveryState state) {
    return state >= DeliveryState::Acknowledged;
}

/// The state's name as the lab's reports spell it.
std::string_view nameOf(DeliveryState state);

/// The state of the records at the offsets [from, to). Kafka: PersisterStateBatch.
struct StateBatch {
    Offset from = 0;
    Offset to = 0;
    DeliveryState state = DeliveryState::Available;
    std::int16_t deliveries = 0;

    bool operator==(const StateBatch&) const = default;
};

/// What __share_group_state knows of one group's progress in one partition. Acquisitions are never stored.
struct ShareState {
    /// Lays a later write over this state. Where the two differ, the later delivery counts, so writes may
    /// arrive in any order. Kafka: PersisterStateBatchCombiner.
    void merge(const ShareState& update);
    /// How many records in the batches are acknowledged or archived.
    std::int64_t finishedCount() const;

    /// Empty until the first outcome has been written. A write carries the start offset from before it.
    std::optional<Offset> startOffset;
    /// In order, and without overlaps. A record in no batch has never had an outcome.
    std::vector<StateBatch> batches;
};

} // namespace lab
