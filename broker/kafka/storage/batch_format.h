#pragma once

#include "broker/core/bytes.h"
#include "broker/kafka/storage/record_batch.h"

namespace lab {

// Record batch format 2, on disk and on the wire. Its timestamps are Unix times, so `unixTimeAtStart` says
// when the run began. What reads throws MalformedData if the bytes are damaged.

enum class Compression {
    None,
    Gzip,
    Snappy,
    Lz4,
    Zstd,
};

/// A batch whose checksum is right, and whose records have not been looked at. It points into their bytes.
struct BatchHeader {
    static BatchHeader read(ByteReader& in);

    /// It may be a number that stands for no codec.
    Compression compression() const;
    bool hasDeleteHorizon() const;
    /// Whether it holds the records of a transaction, or the marker of its end.
    bool isTransactional() const;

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

/// The records are `packed` from `start` to its end, not compressed, and stay there.
RecordBatch decodeBatch(const BatchHeader& header, const SharedBytes& packed, std::size_t start,
                        Duration unixTimeAtStart);

std::string encodeBatch(const StoredBatch& stored, Duration unixTimeAtStart = {});

} // namespace lab
