#pragma once

#include "broker/kafka/protocol/data_messages.h"

#include <variant>

namespace lab {

/// What a client library hands to its simulated application. With the messages on the wire, this is all that
/// a checker needs to keep accounts of its own.
namespace callback {

struct Processed {
    NodeId consumer;
    RecordRun records;
};

/// An exception out of poll(), which ends the application.
struct PollFailed {
    NodeId consumer;
    ErrorCode error = ErrorCode::None;
};

/// The outcome of a batch that was sent at least once.
struct SendCompleted {
    NodeId producer;
    SharedBatch batch;
    /// Under acks=0 it has no offsets.
    ProduceResponse::Partition result;
};

} // namespace callback

using Callback = std::variant<callback::Processed, callback::PollFailed, callback::SendCompleted>;

} // namespace lab
