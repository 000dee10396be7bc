#pragma once

#include "broker/kafka/protocol/error_code.h"
#include "broker/kafka/storage/batch_format.h"
#include "broker/net/wire/limits.h"

#include <atomic>

namespace lab::wire {

/// Why a producer's records are not taken.
class RecordsRefused : public std::runtime_error {
public:
    RecordsRefused(ErrorCode code, const char* cause) : std::runtime_error(cause), error(code) {}

    ErrorCode error;
};

/// Checks the batches of real producers, and counts the memory that they hold until the last log lets go.
class RecordIntake {
public:
    explicit RecordIntake(Duration unixTimeAtStart, std::int64_t capacity = limits::kRetainedBytes)
        : unixTimeAtStart_(unixTimeAtStart), capacity_(capacity) {}

    /// Takes what it decompresses off `decompressionRoom`. Throws RecordsRefused.
    SharedBatch take(std::string_view bytes, bool allowsZstd, std::int64_t& decompressionRoom);

private:
    SharedBatch unpack(const BatchHeader& header, std::int64_t& decompressionRoom);
    SharedBytes retain(std::string bytes, std::int64_t overhead);

    Duration unixTimeAtStart_;
    std::int64_t capacity_;
    /// Shared, as records may outlive the intake, and on other threads.
    std::shared_ptr<std::atomic<std::int64_t>> retained_ = std::make_shared<std::atomic<std::int64_t>>();
};

} // namespace lab::wire
