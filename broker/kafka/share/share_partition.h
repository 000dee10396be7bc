#pragma once

#include "broker/kafka/config/cluster_config.h"
#include "broker/kafka/node/events.h"
#include "broker/kafka/protocol/share_messages.h"
#include "broker/kafka/protocol/share_state.h"
#include "broker/kafka/replication/replica.h"

#include <map>
#include <vector>

namespace lab {

/// A member's hold on some records.
struct RecordLock {
    MemberId member;
    NodeId node;
    Instant ends = kNever;
};

/// Some neighbouring records that are all in one state. Kafka: InFlightBatch and InFlightState.
struct InFlightRecords : StateBatch {
    /// What becomes of acquired records.
    struct Outcome {
        DeliveryState state = DeliveryState::Acknowledged;
        /// Empty if they are accepted.
        std::optional<DeliveryFailure> failure;
    };

    /// The lock of the latest delivery. It holds only while the state is Acquired.
    RecordLock lock;
    /// Set while the outcome is being written. The records stay acquired until it has been.
    std::optional<Outcome> outcome;
    /// The offsets of all the records that were first acquired together with these.
    Offset batchFrom = 0;
    Offset batchTo = 0;

    bool isLocked() const { return state == DeliveryState::Acquired && !outcome; }
    bool isHeldBy(const MemberId& member) const { return isLocked() && lock.member == member; }
};

/// What a partition's leader knows of each record's delivery to one share group.
/// Kafka: SharePartition (KIP-932).
///
///     Available ──fetch──▶ Acquired ──accept──▶ Acknowledged
///         ▲                 │    └────reject──▶ Archived
///         └─────────────────┴── release, an expired lock or a closed session; at the delivery limit,
///         Archived
///
/// The records before the start offset are finished, and those from the end offset on were never delivered.
/// Only those in between are "in flight", and have a state each.
///
/// share_partition_acquisition.cpp chooses the records for a fetch, and share_partition.cpp deals with what
/// becomes of them.
class SharePartition {
public:
    /// `stored` must have a start offset.
    SharePartition(const ShareState& stored, const PartitionLog& log, const ShareConfig& config);

    /// Locks the lowest available records, and raises their delivery counts.
    std::vector<AcquiredRecords> acquire(const Replica& leader, const RecordLock& lock,
                                         const ShareFetchLimits& limits);
    /// Whether the member holds all these records, and so may acknowledge them.
    bool areHeldBy(const MemberId& member, const std::vector<Acknowledgement>& acknowledgements) const;

    // These two return the outcomes to write. They take effect in onWritten().
    std::vector<StateBatch> acknowledge(const std::vector<Acknowledgement>& acknowledgements,
                                        Instant renewedUntil);
    std::vector<StateBatch> releaseAllOf(const MemberId& member);

    // These two return the records whose delivery has ended, with their outcomes.
    /// If the write has failed, the records stay with their member.
    std::vector<InFlightRecords> onWritten(const std::vector<StateBatch>& outcomes, bool hasSucceeded);
    /// Unlike other outcomes, an expiry takes effect before it is written.
    std::vector<InFlightRecords> expireLocks(Instant now);

    Offset startOffset() const { return inFlight_.empty() ? endOffset_ : inFlight_.begin()->first; }
    Offset endOffset() const { return endOffset_; }
    /// The lowest offset that a fetch could get.
    Offset firstAvailable() const;
    /// The records below `highWatermark` that are not finished, which Kafka's tools call the lag.
    std::int64_t unfinishedBelow(Offset highWatermark) const;
    Instant nextLockEnd() const;
    /// By their first offsets. They cover all offsets from the start offset to the end offset.
    const std::map<Offset, InFlightRecords>& inFlight() const { return inFlight_; }

private:
    using Position = std::map<Offset, InFlightRecords>::iterator;

    /// What one fetch has got so far.
    struct Acquisition {
        RecordLock lock;
        ShareFetchLimits limits;
        std::vector<AcquiredRecords> records;
        std::int64_t count = 0;
    };

    void skipDeletedRecords(Offset logStart);
    /// Returns whether the fetch may go on to later records.
    bool acquireAgain(Position first, Offset highWatermark, Acquisition& acquisition);
    void acquireNew(const PartitionLog& log, Offset readEnd, Acquisition& acquisition);
    static void lock(InFlightRecords& records, Acquisition& acquisition);
    /// Adds records at the end offset, as one batch.
    InFlightRecords& append(const StateBatch& records);
    /// The records that start at `offset`, after parting them from those before if need be.
    Position splitAt(Offset offset);
    InFlightRecords::Outcome outcomeOfFailure(const InFlightRecords& records, DeliveryFailure cause) const;
    static StateBatch begin(InFlightRecords& records, InFlightRecords::Outcome outcome);
    /// Returns the records in their new state, with their outcome.
    static InFlightRecords complete(InFlightRecords& records);
    void dropFinishedStart();

    std::int16_t deliveryLimit_;
    std::int64_t maxRecordLocks_;
    std::map<Offset, InFlightRecords> inFlight_;
    Offset endOffset_;
};

} // namespace lab
