#include "broker/clients/producer/idempotence.h"

namespace lab {

bool Idempotence::isReady(ClientContext& context, NetworkClient& network) {
    if (!isEnabled_ || id_) {
        return true;
    }
    if (const auto broker = request_.maySend(context) ? network.anyBroker(context) : std::nullopt) {
        network.send(context, *broker, InitProducerIdRequest{});
        request_.onSent();
    }
    return false;
}

void Idempotence::handle(ClientContext& context, const InitProducerIdResponse& response) {
    request_.onAnswer(context, response.error == ErrorCode::None);
    if (response.error == ErrorCode::None) {
        id_ = response.producerId;
    }
}

bool Idempotence::isStampCurrent(TopicPartition partition, const RecordBatch& batch) {
    return !batch.stamp().isSet() || batch.stamp().epoch == numberings_[partition].epoch;
}

void Idempotence::stamp(TopicPartition partition, RecordBatch& batch) {
    if (id_) {
        Numbering& numbering = numberings_[partition];
        batch.setStamp(ProducerStamp{*id_, numbering.epoch, numbering.nextSequence});
        numbering.nextSequence += static_cast<std::int32_t>(batch.recordCount());
    }
}

void Idempotence::restartNumbering(TopicPartition partition, const RecordBatch& batch) {
    if (isStampCurrent(partition, batch)) {
        Numbering& numbering = numberings_[partition];
        numbering = {.epoch = numbering.epoch + 1};
    }
}

} // namespace lab
