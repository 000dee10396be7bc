#pragma once

#include "broker/sim/ledger/callbacks.h"

#include <map>
#include <set>
#include <tuple>
#include <vector>

namespace lab::test {

/// Records which batches the leaders have acknowledged, and which outcomes the producers have reported to
/// their applications.
class WriteWitness {
public:
    struct PromisedBatch {
        Offset baseOffset = 0;
        SharedBatch batch;
    };

    void onAnswer(const ProduceRequest& request, const ProduceResponse& response);
    void onCompleted(const callback::SendCompleted& outcome);

    /// The batches that a leader has acknowledged under acks=all, whether or not the answer reached the
    /// producer.
    const std::map<TopicPartition, std::vector<PromisedBatch>>& promised() const { return promised_; }
    /// The batches that an application was told are written, under any acks.
    const std::vector<callback::SendCompleted>& acked() const { return acked_; }
    /// Whether a producer has given up on a batch of the partition with the producer id and epoch of
    /// `sequence`.
    bool hasGivenUp(TopicPartition partition, const ProducerSequence& sequence) const {
        return givenUp_.contains({partition, sequence.id, sequence.epoch});
    }
    /// Whether a leader has answered OUT_OF_ORDER_SEQUENCE_NUMBER to a batch of the partition with the
    /// producer id and epoch of `sequence`.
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
