#pragma once

#include "broker/kafka/protocol/share_state.h"
#include "broker/kafka/storage/record.h"

// The records of __share_group_state, in Kafka's own bytes.
// Kafka: ShareSnapshotKey, ShareSnapshotValue, ShareUpdateKey and ShareUpdateValue.

namespace lab {

struct ShareStateRecord {
    /// The numbers are the key versions by which Kafka tells the records apart.
    enum class Kind : std::int16_t {
        /// The whole state.
        Snapshot,
        /// What has changed since the record before.
        Update,
    };

    static ShareStateRecord decode(const Record& record);
    /// `writtenAt` is a Unix time.
    Payload encode(Instant writtenAt) const;

    Kind kind = Kind::Snapshot;
    SharePartitionKey key;
    /// The epoch of the latest leader of the partition that has read the state.
    LeaderEpoch leaderEpoch = kNoEpoch;
    /// Empty for a tombstone.
    std::optional<ShareState> state;
};

} // namespace lab
