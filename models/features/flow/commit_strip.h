#pragma once

#include "models/run/snapshot.h"

namespace lab {

/// The records of a group that matter most in its partition of __consumer_offsets: the commits that count,
/// and the newest of the others.
struct CommitStrip {
    struct Cell {
        /// In __consumer_offsets.
        Offset offset = 0;
        Record record;
        /// Empty for a record about the group's members.
        std::optional<PartitionName> partition;
        /// Empty for such a record too, and for a tombstone.
        std::optional<Offset> committed;
        /// It was aborted, or a later record that counts has the same key, so compaction will remove this
        /// one.
        bool isSuperseded = false;
        /// Who was reading the partition when it was written.
        std::optional<ConsumerIndex> reader;
        /// An offset in a transaction counts only once that is committed. The markers have no cells.
        TransactionStatus transaction = TransactionStatus::None;
    };

    /// It has at most `count` cells, and none for a commit that is still among the transits.
    static CommitStrip of(const Snapshot& snapshot, const GroupView& group, const Transits& transits,
                          std::size_t count);

    /// Oldest first.
    std::vector<Cell> cells;
    /// How many more records the partition has.
    std::int64_t others = 0;
};

} // namespace lab
