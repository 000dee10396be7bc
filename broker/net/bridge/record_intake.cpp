#include "broker/net/bridge/record_intake.h"

#include "broker/core/bytes.h"
#include "broker/net/bridge/compression.h"

namespace lab::wire {

namespace {

// The memory that is charged for each record and each batch, on top of their bytes. The charge also keeps the
// number of records below kMaxStoredRecords.
constexpr std::int64_t kRecordOverhead = 64;
constexpr std::int64_t kBatchOverhead = 512;

void checkHeader(const BatchHeader& header, bool allowsZstd) {
    if (header.compression() == Compression::Zstd && !allowsZstd) {
        throw RecordsRefused(ErrorCode::UnsupportedCompressionType, "zstd needs Produce version 7");
    }
    if (header.recordCount < 1 || header.lastOffsetDelta != header.recordCount - 1 ||
        header.hasDeleteHorizon() || header.type() == BatchType::Control) {
        throw RecordsRefused(ErrorCode::InvalidRecord, "the batch is not one that a producer may send");
    }
    if (header.sequence.isSet() &&
        (header.sequence.baseSequence < 0 ||
         header.sequence.baseSequence > std::numeric_limits<std::int32_t>::max() - header.recordCount)) {
        throw RecordsRefused(ErrorCode::InvalidRecord, "the sequence number is out of range");
    }
}

void checkOffsets(const RecordBatch& batch) {
    std::int32_t expected = 0;
    for (const Record& record : batch.records()) {
        if (record.offsetDelta != expected++) {
            throw RecordsRefused(ErrorCode::InvalidRecord, "the records' offsets are not consecutive");
        }
    }
}

} // namespace

SharedBatch RecordIntake::take(std::string_view bytes, bool allowsZstd, std::int64_t& decompressionRoom) {
    try {
        ByteReader in(bytes);
        const BatchHeader header = BatchHeader::read(in);
        if (!in.rest().empty()) {
            throw RecordsRefused(ErrorCode::InvalidRecord,
                                 "a request may have only one batch for a partition");
        }
        checkHeader(header, allowsZstd);
        return unpack(header, decompressionRoom);
    } catch (const std::length_error& error) {
        decompressionRoom = 0;
        throw RecordsRefused(ErrorCode::MessageTooLarge, error.what());
    } catch (const MalformedData& error) {
        throw RecordsRefused(ErrorCode::CorruptMessage, error.what());
    }
}

SharedBatch RecordIntake::unpack(const BatchHeader& header, std::int64_t& decompressionRoom) {
    const SharedBytes verbatim =
        retain(std::string(header.fromChecksum), kBatchOverhead + (header.recordCount * kRecordOverhead));
    SharedBytes packed = verbatim;
    std::size_t start = header.fromChecksum.size() - header.records.size();
    if (header.compression() != Compression::None) {
        packed = retain(decompress(header.compression(), header.records, decompressionRoom), 0);
        decompressionRoom -= std::ssize(*packed);
        start = 0;
    }
    RecordBatch batch = decodeBatch(header, packed, start, unixTimeAtStart_);
    checkOffsets(batch);
    batch.setVerbatim(verbatim);
    return std::make_shared<const RecordBatch>(std::move(batch));
}

SharedBytes RecordIntake::retain(std::string bytes, std::int64_t overhead) {
    const std::int64_t size = std::ssize(bytes) + overhead;
    if (*retained_ + size > capacity_) {
        throw RecordsRefused(ErrorCode::PolicyViolation,
                             "Rebalance Lab keeps its records in memory, and is full");
    }
    *retained_ += size;
    bytes.shrink_to_fit();
    return {new std::string(std::move(bytes)), [retained = retained_, size](const std::string* released) {
                *retained -= size;
                delete released;
            }};
}

} // namespace lab::wire
