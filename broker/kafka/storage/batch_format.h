#pragma once

#include "broker/core/bytes.h"
#include "broker/kafka/storage/record_batch.h"

namespace lab {

// Record batch format 2, on disk and on the wire. Its timestamps are Unix times, so `unixTimeAtStart` says
// when the run began. The functions that read throw MalformedData if the bytes are damaged.
// Kafka: DefaultRecordBatch and DefaultRecord (KIP-98).

enum class Compression {
    None,
    Gzip,
    Snappy,
    Lz4,
    Zstd,
};

/// The header of a batch whose checksum is right, and whose records have not been parsed. Its views point
/// into the bytes that were read.
struct BatchHeader {
    static BatchHeader read(ByteReader& in);

    /// The result is not validated, and may be none of the enumeration's values.
    Compression compression() const;
    bool hasDeleteHorizon() const;
    BatchType type() const;

    Offset baseOffset = 0;
    LeaderEpoch leaderEpoch;
    std::string_view fromChecksum;
    std::int16_t attributes = 0;
    std::int32_t lastOffsetDelta = 0;
    std::int64_t baseTimestamp = 0;
    ProducerSequence sequence;
    std::int32_t recordCount = 0;
    std::string_view records;
};

/// `packed` holds the uncompressed records, from `start` to its end. The decoded batch refers to these bytes
/// and does not copy them.
RecordBatch decodeBatch(const BatchHeader& header, const SharedBytes& packed, std::size_t start,
                        Duration unixTimeAtStart);

std::string encodeBatch(const StoredBatch& stored, Duration unixTimeAtStart = {});

} // namespace lab
