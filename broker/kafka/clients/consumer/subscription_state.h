#pragma once

#include "broker/core/partition_lookup.h"

#include <optional>
#include <set>
#include <vector>

namespace lab {

/// The topics that a consumer wants, the partitions that it believes it owns, and its position in each.
/// Kafka: SubscriptionState.
class SubscriptionState {
public:
    void subscribe(std::vector<TopicId> topics);
    const std::vector<TopicId>& topics() const { return topics_; }
    bool isSubscribedTo(TopicId topic) const;

    /// Partitions that stay keep their positions. New ones wait for the group's committed offset.
    void assign(const Partitions& partitions);
    /// The result is sorted.
    Partitions assigned() const { return positions_.partitions(); }

    /// Stops poll() from returning records until the next assign(), so that the commit made before a
    /// revocation covers everything that was returned.
    void pauseForRevocation() { paused_ = true; }
    /// Pauses only these partitions, which must be sorted, until the next assign().
    void pauseForRevocation(Partitions partitions);
    bool isPaused() const { return paused_; }

    /// The offset of the next record that poll() will return. Empty if the partition is not assigned, is
    /// being revoked, or has no position yet.
    std::optional<PartitionOffset> position(TopicPartition partition) const;
    /// The known positions of all assigned partitions, which are what a commit contains.
    std::vector<PartitionOffset> positions() const;
    void advance(PartitionOffset position) { positions_.at(position.partition) = position; }
    /// Sets a partition's position: to the committed offset, to the result of a reset, or back to where the
    /// log was truncated.
    void seek(PartitionOffset start);
    /// Leaves the position to the group's committed offset. Returns false if the partition is not assigned.
    bool requestCommitted(TopicPartition partition);
    /// Leaves the position to auto.offset.reset.
    void requestReset(TopicPartition partition);

    const std::set<TopicPartition>& awaitingCommit() const { return awaitingCommit_; }
    const std::set<TopicPartition>& awaitingReset() const { return awaitingReset_; }
    /// Rises whenever the set of partitions with a position may have changed.
    std::int64_t version() const { return version_; }

private:
    std::vector<TopicId> topics_;
    PartitionLookup<std::optional<PartitionOffset>> positions_;
    std::set<TopicPartition> awaitingCommit_;
    std::set<TopicPartition> awaitingReset_;
    bool paused_ = false;
    Partitions revoking_;
    std::int64_t version_ = 0;
};

} // namespace lab
