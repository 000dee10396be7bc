#pragma once

#include "broker/kafka/storage/partition_log.h"
#include "broker/sim/ledger/offset_set.h"

namespace lab {

/// The offsets of one partition that a read_committed consumer passes over without missing anything: those of
/// markers and of aborted records.
class HiddenOffsets {
public:
    /// Takes in the markers that the leader's log has got since the last call, and returns their
    /// transactions.
    std::vector<CompletedTransaction> update(const PartitionLog& log);
    /// A new leader has other records from `offset` on, or none.
    void eraseFrom(Offset offset);

    const OffsetSet& all() const { return all_; }
    const OffsetSet& aborted() const { return aborted_; }
    /// Whether the batch is in a transaction that has no marker yet.
    bool isOpen(const StoredBatch& stored) const;

private:
    OffsetSet all_;
    OffsetSet aborted_;
    std::map<ProducerId, Offset> lastMarkers_;
    Offset seenUpTo_ = 0;
};

} // namespace lab
