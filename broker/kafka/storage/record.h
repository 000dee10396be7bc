#pragma once

#include "broker/core/ids.h"
#include "broker/core/time.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace lab {

/// Bytes that may be null, as a record's key and value may.
using NullableBytes = std::optional<std::string>;

using SharedBytes = std::shared_ptr<const std::string>;

struct RecordHeader {
    std::string key;
    NullableBytes value;
};

/// The record that an application has made another one from.
struct InputRecord {
    NodeId consumer;
    TopicPartition partition;
    Offset offset = 0;
    /// After a truncation, the same offset stands for another record, which has a later epoch.
    LeaderEpoch epoch;
};

/// The contents of records. All records of a simulated producer share one Payload, and generate their bytes
/// only when asked.
struct Payload {
    NullableBytes key;
    NullableBytes value;
    /// If above 0, the records cycle through this many keys, "k0", "k1"..., and `key` is not used.
    std::int32_t keyCycle = 0;
    /// If above 0, this share of the records has the key "k0", and the rest cycle through the other keys.
    double hotKeyShare = 0;
    /// If given, the values are "record 0", "record 1"..., padded to this size, instead of `value`.
    std::optional<std::int32_t> generatedSize;
    /// If set, this holds the records in Kafka's format, and the other fields are unused.
    SharedBytes packed;
    /// Every simulated application fails on these records.
    bool isPoison = false;
    /// Set in a consumer's output, so that the simulator can tell a repeat. Kafka's record has no such field.
    std::optional<InputRecord> madeFrom;
};

using SharedPayload = std::shared_ptr<const Payload>;

/// What chose a record's partition.
enum class PartitionRule : std::uint8_t {
    Named,
    /// The application names the partitions one after the other.
    InTurn,
    Key,
    Sticky,
    RoundRobin,
};

/// Kafka: DefaultRecord.
struct Record {
    Instant timestamp;
    SharedPayload payload;
    /// How many records the producer had sent before this one. If the payload is packed, it is instead the
    /// position of the record's key in the packed bytes.
    std::int64_t number = 0;
    /// The record's offset minus its batch's base offset. Compaction leaves gaps between the deltas.
    std::int32_t offsetDelta = 0;
    /// What chose the partition for a simulated producer, and among how many partitions. Kafka's record has
    /// no such fields. They are only for telling the record's story, and are narrow because records are many.
    PartitionRule partitionedBy : 8 = PartitionRule::Named;
    std::int32_t partitionedAmong : 24 = 0;

    void notePartitioning(PartitionRule rule, std::int32_t among) {
        constexpr std::int32_t kMostAmong = (1 << 23) - 1;
        partitionedBy = rule;
        partitionedAmong = among & kMostAmong;
    }

    NullableBytes key() const;
    NullableBytes value() const;
    std::vector<RecordHeader> headers() const;
    bool hasKey() const { return payload->packed ? keySize() >= 0 : payload->key || payload->keyCycle > 0; }
    /// Whether a user has given its key or value, rather than a producer's rate or a real client.
    bool isTyped() const { return !payload->generatedSize && !payload->packed; }
    bool isTombstone() const { return valueSize() < 0; }

    /// Both sizes are -1 for null.
    std::int64_t keySize() const;
    std::int64_t valueSize() const;
    /// The size of the key and the value together, as a client's interceptor would count it.
    std::int64_t payloadBytes() const;
};

} // namespace lab
