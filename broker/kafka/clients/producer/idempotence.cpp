#include "broker/kafka/clients/producer/idempotence.h"

namespace lab {

namespace {

bool isNumbered(const ProducerBatch& batch) {
    return batch.contents().sequence().isSet();
}

std::int32_t sequenceAfter(const RecordBatch& batch) {
    return batch.sequence().baseSequence + static_cast<std::int32_t>(batch.recordCount());
}

} // namespace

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
        id_ = response.producer.id;
    }
}

void Idempotence::restartAs(ProducerIdAndEpoch producer) {
    id_ = producer.id;
    epoch_ = producer.epoch;
    sequences_ = {};
    unresolved_.clear();
    gaps_.clear();
}

bool Idempotence::maySend(TopicPartition partition, const Queue& queue, const ProducerBatch& batch) const {
    if (!isNumbered(queue.front())) {
        return true;
    }
    // Retries go one at a time, or the leader would find them out of order.
    if (isNumbered(batch)) {
        return &batch == &queue.front();
    }
    return sequences_.at(partition).epoch == epoch_ && !unresolved_.contains(partition);
}

void Idempotence::number(TopicPartition partition, RecordBatch& batch) {
    if (!id_) {
        return;
    }
    Sequences& sequences = sequences_[partition];
    if (sequences.epoch != epoch_) {
        sequences = {.epoch = epoch_};
    }
    batch.setSequence({*id_, epoch_, sequences.next});
    batch.setType(isTransactional_ ? BatchType::Transactional : BatchType::Plain);
    sequences.next = sequenceAfter(batch);
}

void Idempotence::onAcknowledged(TopicPartition partition, const ProducerBatch& batch) {
    if (isNumbered(batch)) {
        std::int32_t& first = sequences_.at(partition).firstUnacknowledged;
        first = std::max(first, sequenceAfter(batch.contents()));
    }
}

/// If the leader has the batch after all, renumbering it would write it twice. So the producer assumes a gap
/// only if no earlier batch can still fill it, and no later batch has been acknowledged.
bool Idempotence::onOutOfOrder(TopicPartition partition, const ProducerBatch& batch) {
    const std::int32_t sequence = batch.contents().sequence().baseSequence;
    const auto doubt = unresolved_.find(partition);
    const bool followsGap =
        doubt != unresolved_.end()
            ? sequence == doubt->second
            : !batch.isRenumbered && sequence == sequences_.at(partition).firstUnacknowledged;
    if (followsGap) {
        gaps_.insert(partition);
    }
    return !isTransactional_ || !(gaps_.contains(partition) || unresolved_.contains(partition));
}

void Idempotence::onRefused(TopicPartition partition) {
    if (id_) {
        gaps_.insert(partition);
    }
}

void Idempotence::onExpired(TopicPartition partition, const ProducerBatch& batch) {
    if (isNumbered(batch) && batch.failedAttempts > 0) {
        std::int32_t& next = unresolved_[partition];
        next = std::max(next, sequenceAfter(batch.contents()));
    }
}

void Idempotence::closeGaps(RecordAccumulator& accumulator) {
    if (isTransactional_) {
        return;
    }
    maybeResolveSequences(accumulator);
    if (gaps_.empty()) {
        return;
    }
    ++epoch_;
    for (const TopicPartition partition : std::exchange(gaps_, {})) {
        renumber(partition, accumulator.queueOf(partition));
    }
}

/// Decides whether an expired batch has left a gap, once its partition has no numbered batch left. If the
/// last numbered batch was acknowledged, the expired one before it must have been written too.
void Idempotence::maybeResolveSequences(const RecordAccumulator& accumulator) {
    std::erase_if(unresolved_, [&](const auto& doubt) {
        const TopicPartition partition = doubt.first;
        const ProducerBatch* oldest = accumulator.oldestOf(partition);
        if (oldest != nullptr && isNumbered(*oldest)) {
            return false;
        }
        if (const Sequences& sequences = sequences_.at(partition);
            sequences.firstUnacknowledged != sequences.next) {
            gaps_.insert(partition);
        }
        return true;
    });
}

void Idempotence::renumber(TopicPartition partition, Queue& queue) {
    unresolved_.erase(partition);
    sequences_[partition] = {.epoch = epoch_};
    for (ProducerBatch& batch : queue) {
        if (isNumbered(batch)) {
            RecordBatch contents = *batch.sealed;
            number(partition, contents);
            batch.sealed = std::make_shared<const RecordBatch>(std::move(contents));
            batch.isRenumbered = true;
        }
    }
}

} // namespace lab
