#pragma once

#include "broker/core/ids.h"
#include "broker/kafka/storage/records.h"

#include <vector>

namespace lab {

/// The producer id, epoch and first sequence number with which an idempotent producer marks a batch.
struct ProducerSequence {
    ProducerId id{-1};
    std::int32_t epoch = -1;
    std::int32_t baseSequence = -1;

    bool isSet() const { return id.value >= 0; }
    ProducerIdAndEpoch producer() const { return {id, epoch}; }
    bool operator==(const ProducerSequence&) const = default;
};

enum class BatchType : std::uint8_t {
    Plain,
    /// Its records belong to a transaction.
    Transactional,
    /// Its one record is a TransactionMarker, which no application gets to see.
    Control,
};

/// Records that are sent, stored and fetched together. Sizes are those of Kafka's batch format 2.
/// Kafka: DefaultRecordBatch.
class RecordBatch {
public:
    static constexpr std::int64_t kHeaderSize = 61;

    RecordBatch() = default;
    /// A batch whose records have their offset deltas already, as after compaction.
    RecordBatch(const std::vector<Record>& records, std::int32_t offsetCount,
                std::optional<Instant> deleteHorizon);

    void append(Record record);
    /// How many bytes appending the record would add.
    std::int64_t sizeOf(const Record& record) const;
    /// The most bytes that a batch of only this record can have, by which a producer reserves memory.
    static std::int64_t upperBoundFor(const Record& record);

    Records records() const { return {series_, 0, recordCount_}; }
    /// The records whose offset deltas are in [from, to).
    Records recordsBetween(std::int64_t from, std::int64_t to) const {
        return {series_, countBelow(from), countBelow(std::max(from, to))};
    }
    std::int64_t recordCount() const { return recordCount_; }
    std::int64_t seriesCount() const { return std::ssize(series_); }
    /// How many offsets the batch spans: as many as it had records before any compaction.
    std::int32_t offsetCount() const { return offsetCount_; }
    std::int64_t sizeInBytes() const { return sizeInBytes_; }

    /// What the records' timestamps are written relative to.
    Instant baseTimestamp() const { return deleteHorizon_.value_or(series_.front().first.timestamp); }
    Instant maxTimestamp() const { return maxTimestamp_; }
    /// When the cleaner may drop the batch's tombstones (KIP-534).
    std::optional<Instant> deleteHorizon() const { return deleteHorizon_; }

    const ProducerSequence& sequence() const { return sequence_; }
    void setSequence(ProducerSequence sequence) { sequence_ = sequence; }
    BatchType type() const { return type_; }
    void setType(BatchType type) { type_ = type; }
    bool isControl() const { return type_ == BatchType::Control; }

    /// The bytes that a real producer sent, from the checksum on, compressed or not. Null for any other
    /// batch.
    const SharedBytes& verbatim() const { return verbatim_; }
    void setVerbatim(SharedBytes bytes);

private:
    std::int64_t sizeOf(const Record& record, std::int32_t offsetDelta) const;
    void add(Record record);
    std::int64_t countBelow(std::int64_t offsetDelta) const;

    std::vector<RecordSeries> series_;
    std::int32_t recordCount_ = 0;
    std::int32_t offsetCount_ = 0;
    BatchType type_ = BatchType::Plain;
    std::int64_t sizeInBytes_ = kHeaderSize;
    Instant maxTimestamp_;
    std::optional<Instant> deleteHorizon_;
    ProducerSequence sequence_;
    SharedBytes verbatim_;
};

using SharedBatch = std::shared_ptr<const RecordBatch>;

/// A batch at its place in a log. All replicas share the batch itself.
struct StoredBatch {
    Offset baseOffset = 0;
    /// The epoch of the leader that appended the batch.
    LeaderEpoch leaderEpoch;
    /// The position of the batch's first byte in its segment's file.
    std::int32_t position = 0;
    SharedBatch batch;
    /// When this replica got the batch. What the run started with, or the cleaner wrote, was always there.
    Instant appendedAt = Instant::min();

    Offset endOffset() const { return baseOffset + batch->offsetCount(); }
    Offset offsetOf(const Record& record) const { return baseOffset + record.offsetDelta; }
    /// The records at the offsets [from, to).
    Records recordsBetween(Offset from, Offset to) const {
        return batch->recordsBetween(from - baseOffset, to - baseOffset);
    }
};

/// The records of one stored batch at the offsets [from, to).
struct RecordRun {
    TopicPartition partition;
    Offset from = 0;
    Offset to = 0;
    StoredBatch source;

    Records records() const { return source.recordsBetween(from, to); }
    /// Cuts off the first `count` records, or all there are, and returns them.
    RecordRun take(std::int64_t count);
};

} // namespace lab
