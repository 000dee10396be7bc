#pragma once

#include "broker/core/ids.h"

#include <map>
#include <optional>
#include <set>
#include <vector>

namespace lab {

/// The topics that a consumer wants, the partitions that it believes it owns, and its position in each.
class SubscriptionState {
public:
    void subscribe(std::vector<TopicId> topics);
    const std::vector<TopicId>& topics() const { return topics_; }
    bool isSubscribedTo(TopicId topic) const;

    /// Partitions that stay keep their positions. New ones wait for the group's committed offset.
    void assign(const Partitions& partitions);
    /// Sorted.
    Partitions assigned() const;

    /// Stops the delivery of records until the next assignment, so that a last commit stays the last word.
    void pauseForRevocation() { paused_ = true; }
    /// The same for only these partitions, which are sorted.
    void pauseForRevocation(Partitions partitions);
    bool isPaused() const { return paused_; }

    /// The offset of the next record that poll() will return. Empty if not assigned, being revoked, or not
    /// yet known.
    std::optional<PartitionOffset> position(TopicPartition partition) const;
    /// What a commit contains.
    std::vector<PartitionOffset> positions() const;
    void advance(PartitionOffset position) { positions_.at(position.partition) = position; }
    /// Ends a wait for the committed offset or for a reset, or goes back to where a log was truncated.
    void seek(PartitionOffset start);
    /// Leaves the position to auto.offset.reset.
    void requestReset(TopicPartition partition);

    const std::set<TopicPartition>& awaitingCommit() const { return awaitingCommit_; }
    const std::set<TopicPartition>& awaitingReset() const { return awaitingReset_; }
    /// Rises whenever the set of partitions with a position may have changed.
    std::int64_t version() const { return version_; }

private:
    std::vector<TopicId> topics_;
    std::map<TopicPartition, std::optional<PartitionOffset>> positions_;
    std::set<TopicPartition> awaitingCommit_;
    std::set<TopicPartition> awaitingReset_;
    bool paused_ = false;
    Partitions revoking_;
    std::int64_t version_ = 0;
};

} // namespace lab
