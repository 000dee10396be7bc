#pragma once

#include "broker/kafka/node/events.h"
#include "broker/kafka/storage/record_batch.h"

namespace lab {

/// What a producer's callback is told about some records.
struct SendOutcome {
    std::int64_t records = 0;
    /// Null if the records failed before they were ever sent.
    SharedBatch batch;
    TopicPartition partition;
    ErrorCode error = ErrorCode::None;
};

/// Something that a process learns, and could print in the terminal from which it was started: records that
/// it has consumed, the fate of those that it has sent, an error in its log, or a change of its own state.
struct ProcessOutput {
    NodeId node;
    std::variant<RecordRun, SendOutcome, event::ClientError, event::ProcessChanged> content;
};

} // namespace lab
