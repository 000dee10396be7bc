#pragma once

#include "broker/kafka/storage/partition_log.h"

#include <limits>
#include <map>
#include <set>

namespace lab::test {

/// Tells records apart. A simulated producer's records share one payload, and each has its own number.
using RecordIdentity = std::pair<const Payload*, std::int64_t>;

inline RecordIdentity identityOf(const Record& record) {
    return {record.payload.get(), record.number};
}

/// False if either is empty.
inline bool isSameRecord(const std::optional<Record>& one, const std::optional<Record>& other) {
    return one && other && identityOf(*one) == identityOf(*other);
}

/// What has become of the records of one log. It is worked out from the markers alone, and not from the
/// log's own index of transactions.
class LogOutcomes {
public:
    explicit LogOutcomes(const PartitionLog& log);

    /// Empty if the log does not have the record.
    std::optional<TransactionStatus> of(const Record& record) const;
    bool isMarker(Offset offset) const { return markers_.contains(offset); }
    /// Whether the record there is aborted.
    bool isAborted(Offset offset) const { return aborted_.contains(offset); }
    bool isHidden(Offset offset) const { return isMarker(offset) || isAborted(offset); }
    /// Where the oldest open transaction begins. It is the largest offset if there is none.
    Offset firstWithoutMarker() const { return firstWithoutMarker_; }
    /// For each record that a consumer has written, what it was made from.
    const std::vector<std::pair<InputRecord, TransactionStatus>>& outputs() const { return outputs_; }

private:
    void add(const StoredBatch& stored, TransactionStatus status);

    std::map<RecordIdentity, TransactionStatus> statuses_;
    std::set<Offset> markers_;
    std::set<Offset> aborted_;
    Offset firstWithoutMarker_ = std::numeric_limits<Offset>::max();
    std::vector<std::pair<InputRecord, TransactionStatus>> outputs_;
};

/// Whether the first marker of the producer after `offset` aborts. The record may have been compacted away.
bool isAbortedAfter(const PartitionLog& log, ProducerId producer, Offset offset);

/// Whether the log has a later record with the same key, which allows compaction to remove this one.
bool isSuperseded(const PartitionLog& log, const Record& record, Offset offset);

/// If two logs have batches of different leaders at one offset, and yet go on with a batch that both have,
/// this is the leader epoch of that batch.
std::optional<LeaderEpoch> epochSharedAfterDiverging(const PartitionLog& log, const PartitionLog& other);

} // namespace lab::test
