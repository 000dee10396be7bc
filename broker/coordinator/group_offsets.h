#pragma once

#include "broker/coordinator/classic_group.h"
#include "broker/coordinator/offsets_records.h"

#include <map>
#include <optional>

namespace lab {

/// One group's latest commits: the coordinator's cache of its records in __consumer_offsets.
class GroupOffsets {
public:
    using Commits = std::map<TopicPartition, OffsetCommitValue>;

    explicit GroupOffsets(GroupId group) : group_(std::move(group)) {}

    void commit(GroupContext& context, std::optional<NodeId> member,
                const std::vector<PartitionOffset>& offsets);
    OffsetFetchResponse fetch(const Partitions& partitions) const;
    /// Writes a tombstone for each commit that has been of no use for offsets.retention.minutes.
    void expire(GroupContext& context, const ClassicGroup& membership);

    std::optional<Offset> committed(TopicPartition partition) const;
    const Commits& commits() const { return commits_; }

private:
    std::string keyOf(const Names& names, TopicPartition partition) const;

    GroupId group_;
    Commits commits_;
};

} // namespace lab
