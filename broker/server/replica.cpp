#include "broker/server/replica.h"

namespace lab {

ErrorCode Replica::appendAsLeader(const SharedBatch& batch) {
    if (const std::optional<ProducerStamp>& stamp = batch->stamp()) {
        ProducerState& producer = producers_[stamp->id];
        if (stamp->epoch < producer.epoch) {
            return ErrorCode::InvalidProducerEpoch;
        }
        const std::int64_t expected = stamp->epoch == producer.epoch ? producer.nextSequence : 0;
        if (stamp->baseSequence < expected) {
            return ErrorCode::None;
        }
        if (stamp->baseSequence > expected) {
            return ErrorCode::OutOfOrderSequenceNumber;
        }
        producer = {.epoch = stamp->epoch, .nextSequence = expected + batch->recordCount()};
    }
    log_.append(batch);
    return ErrorCode::None;
}

} // namespace lab
