#pragma once

#include "broker/kafka/protocol/data_messages.h"

#include <variant>

namespace lab {

/// What a client library hands to its simulated application. From these and the messages on the network, a
/// test can work out what happened to each record without trusting the Ledger.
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
    /// Under acks=0 the result has no offsets.
    ProduceResponse::Partition result;
};

} // namespace callback

using Callback = std::variant<callback::Processed, callback::PollFailed, callback::SendCompleted>;

} // namespace lab
