#pragma once

#include "broker/kafka/protocol/error_code.h"
#include "broker/kafka/storage/batch_format.h"
#include "broker/net/wire/limits.h"

#include <atomic>

namespace lab::wire {

/// Thrown when a real producer's records are refused. It carries the error code for the response.
class RecordsRefused : public std::runtime_error {
public:
    RecordsRefused(ErrorCode code, const char* cause) : std::runtime_error(cause), error(code) {}

    ErrorCode error;
};

/// Validates the batches of real producers, and counts the memory that each holds until the last log has
/// dropped it. Kafka: LogValidator, for the validation.
class RecordIntake {
public:
    explicit RecordIntake(Duration unixTimeAtStart, std::int64_t capacity = limits::kRetainedBytes)
        : unixTimeAtStart_(unixTimeAtStart), capacity_(capacity) {}

    /// Validates and decodes one batch, and subtracts the bytes that it decompresses from
    /// `decompressionRoom`. Throws RecordsRefused.
    SharedBatch take(std::string_view bytes, bool allowsZstd, std::int64_t& decompressionRoom);

private:
    SharedBatch unpack(const BatchHeader& header, std::int64_t& decompressionRoom);
    SharedBytes retain(std::string bytes, std::int64_t overhead);

    Duration unixTimeAtStart_;
    std::int64_t capacity_;
    /// The bytes that accepted batches still hold. The count is shared and atomic, because a batch may
    /// outlive this object and may be freed on another thread.
    std::shared_ptr<std::atomic<std::int64_t>> retained_ = std::make_shared<std::atomic<std::int64_t>>();
};

} // namespace lab::wire
