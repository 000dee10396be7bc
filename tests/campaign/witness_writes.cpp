#include "tests/campaign/witness_writes.h"

#include <algorithm>

namespace lab::test {

void WriteWitness::onAnswer(const ProduceRequest& request, const ProduceResponse& response) {
    for (const ProduceResponse::Partition& result : response.partitions) {
        const SharedBatch& batch =
            std::ranges::find(request.partitions, result.partition, &ProduceRequest::Partition::partition)
                ->batch;
        if (request.acks == Acks::All && result.error == ErrorCode::None) {
            promised_[result.partition].push_back({result.written.from, batch});
        } else if (result.error == ErrorCode::OutOfOrderSequenceNumber) {
            outOfOrder_.emplace(result.partition, batch->sequence().id, batch->sequence().epoch);
        }
    }
}

void WriteWitness::onCompleted(const callback::SendCompleted& outcome) {
    if (outcome.result.error == ErrorCode::None) {
        acked_.push_back(outcome);
    } else {
        const ProducerSequence& sequence = outcome.batch->sequence();
        givenUp_.emplace(outcome.result.partition, sequence.id, sequence.epoch);
    }
}

} // namespace lab::test
