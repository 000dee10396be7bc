#pragma once

#include "broker/sim/ledger/callbacks.h"

#include <map>
#include <set>
#include <tuple>
#include <vector>

namespace lab::test {

/// What leaders have promised to producers, and what the producers have made of it.
class WriteWitness {
public:
    struct PromisedBatch {
        Offset baseOffset = 0;
        SharedBatch batch;
    };

    void onAnswer(const ProduceRequest& request, const ProduceResponse& response);
    void onCompleted(const callback::SendCompleted& outcome);

    /// Acknowledged under acks=all, whether or not the answer has reached the producer.
    const std::map<TopicPartition, std::vector<PromisedBatch>>& promised() const { return promised_; }
    /// The batches that an application was told are written, under any acks.
    const std::vector<callback::SendCompleted>& acked() const { return acked_; }
    /// Whether the producer has given up on a batch of that partition with that id and epoch.
    bool hasGivenUp(TopicPartition partition, const ProducerSequence& sequence) const {
        return givenUp_.contains({partition, sequence.id, sequence.epoch});
    }
    /// Whether a leader has answered such a batch with OUT_OF_ORDER_SEQUENCE_NUMBER.
    bool wasOutOfOrder(TopicPartition partition, const ProducerSequence& sequence) const {
        return outOfOrder_.contains({partition, sequence.id, sequence.epoch});
    }

private:
    using Writer = std::tuple<TopicPartition, ProducerId, std::int32_t>;

    std::map<TopicPartition, std::vector<PromisedBatch>> promised_;
    std::vector<callback::SendCompleted> acked_;
    std::set<Writer> givenUp_;
    std::set<Writer> outOfOrder_;
};

} // namespace lab::test
