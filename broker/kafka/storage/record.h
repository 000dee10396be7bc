#pragma once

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

/// What records contain. A producer's records share one, and make their bytes only when asked.
struct Payload {
    NullableBytes key;
    NullableBytes value;
    /// If above 0, the keys are "k0", "k1"... in turn instead of `key`.
    std::int32_t keyCycle = 0;
    /// If given, the values are "record 0", "record 1"..., padded to this size, instead of `value`.
    std::optional<std::int32_t> generatedSize;
    /// If given, the records are in here in Kafka's format, and the other fields are unused.
    SharedBytes packed;
};

using SharedPayload = std::shared_ptr<const Payload>;

struct Record {
    Instant timestamp;
    SharedPayload payload;
    /// How many records its producer had sent before it; or where its key starts in a packed payload.
    std::int64_t number = 0;
    /// Its offset less its batch's. Compaction leaves gaps in these.
    std::int32_t offsetDelta = 0;

    NullableBytes key() const;
    NullableBytes value() const;
    std::vector<RecordHeader> headers() const;
    bool hasKey() const { return payload->packed ? keySize() >= 0 : payload->key || payload->keyCycle > 0; }
    bool isTombstone() const { return valueSize() < 0; }

    /// -1 for null.
    std::int64_t keySize() const;
    std::int64_t valueSize() const;
    /// Key and value together, as a client's interceptor would count them.
    std::int64_t payloadBytes() const;
};

} // namespace lab
