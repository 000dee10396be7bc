#pragma once

#include "broker/core/ids.h"
#include "broker/core/time.h"

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace lab {

/// Bytes that may be null, as a record's key and value may.
using NullableBytes = std::optional<std::string>;

struct Payload {
    NullableBytes key;
    NullableBytes value;
};

/// A producer's synthetic record. It knows its exact size, and makes its bytes only when asked.
struct GeneratedPayload {
    static constexpr std::int32_t kNoKey = -1;

    std::int64_t number = 0;
    std::int32_t keyNumber = kNoKey;
    std::int32_t valueSize = 0;
};

struct Record {
    Instant timestamp;
    std::variant<GeneratedPayload, std::shared_ptr<const Payload>> content;

    NullableBytes key() const;
    NullableBytes value() const;
};

/// How an idempotent producer marks a batch.
struct ProducerStamp {
    ProducerId id;
    std::int32_t epoch = 0;
    std::int32_t baseSequence = 0;
};

/// Records that are sent, stored and fetched together. Sizes are those of Kafka's batch format 2.
class RecordBatch {
public:
    static constexpr std::int64_t kHeaderSize = 61;

    void append(Record record);
    /// How many bytes appending the record would add.
    std::int64_t sizeOf(const Record& record) const;

    const std::vector<Record>& records() const { return records_; }
    std::int64_t recordCount() const { return std::ssize(records_); }
    std::int64_t sizeInBytes() const { return sizeInBytes_; }

    const std::optional<ProducerStamp>& stamp() const { return stamp_; }
    void setStamp(std::optional<ProducerStamp> stamp) { stamp_ = stamp; }

private:
    std::vector<Record> records_;
    std::int64_t sizeInBytes_ = kHeaderSize;
    std::optional<ProducerStamp> stamp_;
};

using SharedBatch = std::shared_ptr<const RecordBatch>;

/// A batch at its place in a log.
struct StoredBatch {
    Offset baseOffset = 0;
    /// The number of bytes appended to the log before it.
    std::int64_t position = 0;
    SharedBatch batch;

    Offset endOffset() const { return baseOffset + batch->recordCount(); }
    const Record& recordAt(Offset offset) const {
        return batch->records()[static_cast<std::size_t>(offset - baseOffset)];
    }
};

/// The offsets [from, to) of one stored batch.
struct RecordRun {
    TopicPartition partition;
    Offset from = 0;
    Offset to = 0;
    StoredBatch source;

    std::int64_t size() const { return to - from; }
};

} // namespace lab
