#pragma once

#include "broker/core/names.h"
#include "broker/kafka/storage/record_batch.h"
#include "broker/sim/ledger/event.h"

#include <map>

namespace lab {

/// Where a record is stored. The partition is given by name, which stays valid when the scenario changes.
struct RecordAddress {
    PartitionName partition;
    Offset offset = 0;

    bool operator==(const RecordAddress&) const = default;
};

/// What has happened to one record so far.
struct RecordJourney {
    /// Something that a node did with the record.
    struct Step {
        Instant at;
        NodeId node;
    };

    /// What one group has done with it.
    struct Consumption {
        std::vector<Step> fetches;
        std::vector<Step> processings;
        /// In a share group, the deliveries that ended without the record being accepted.
        std::vector<Event> failures;
        /// The first commit beyond the record. Empty while there is none.
        std::optional<Instant> committedAt;
        Offset commit = 0;
    };

    TopicPartition partition;
    Offset offset = 0;
    LeaderEpoch epoch;
    Record record;
    /// The batch that has it, which tells whether it is a marker or in a transaction.
    SharedBatch batch;
    /// The first Produce request that had it. Empty for a record from before the run.
    std::optional<Step> sent;
    std::optional<Step> stored;
    /// When the high watermark passed it, and the ISR at that time.
    std::optional<Instant> replicatedAt;
    Brokers isr;
    /// When its transaction's marker reached the leader, and what that says.
    std::optional<Instant> markedAt;
    TransactionStatus transaction = TransactionStatus::None;
    std::map<GroupId, Consumption> groups;

    /// After a truncation, an offset stands for another record, which has a later epoch.
    bool isOfSameRecordAs(const RecordJourney& other) const {
        return partition == other.partition && offset == other.offset && epoch == other.epoch;
    }
};

} // namespace lab
