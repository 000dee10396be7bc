#include "broker/sim/applications/output_writer.h"

namespace lab {

void OutputWriter::beginBatch(const std::vector<RecordRun>& batch, const SubscriptionState& subscriptions) {
    if (!isTransactional()) {
        return;
    }
    producer_.transactions()->begin();
    hasThrown_ = false;
    starts_.clear();
    ends_.clear();
    // The records of one partition come together.
    for (const RecordRun& run : batch) {
        if (starts_.empty() || starts_.back().partition != run.partition) {
            starts_.push_back({run.partition, run.from});
            ends_.push_back(*subscriptions.position(run.partition));
        }
    }
}

void OutputWriter::write(const ClientContext& context, const RecordRun& processed) {
    for (const Record& input : processed.records()) {
        Payload payload = *input.payload;
        payload.madeFrom = {context.self(), processed.partition, processed.source.offsetOf(input),
                            processed.source.leaderEpoch};
        unsent_.push_back(
            {.payload = std::make_shared<const Payload>(std::move(payload)), .number = input.number});
    }
}

bool OutputWriter::sendWritten(ClientContext& context) {
    for (; !unsent_.empty(); unsent_.pop_front()) {
        if (isTransactional() && producer_.transactions()->error()) {
            hasThrown_ = true;
            unsent_.clear();
            break;
        }
        unsent_.front().timestamp = context.now();
        if (!producer_.send(context, unsent_.front())) {
            return false;
        }
    }
    return true;
}

bool OutputWriter::finishBatch(ClientContext& context, KafkaConsumer* consumer) {
    if (isTransactional()) {
        return finishTransaction(context, *consumer);
    }
    isFlushing_ = !producer_.isFlushed();
    return !isFlushing_;
}

bool OutputWriter::finishTransaction(ClientContext& context, KafkaConsumer& consumer) {
    TransactionManager& transactions = *producer_.transactions();
    if (state() == TransactionManager::State::InTransaction) {
        transactions.sendOffsets(context, producer_.core().config, {consumer.groupMetadata(), ends_});
        transactions.end(TransactionResult::Commit);
    } else if (state() == TransactionManager::State::AbortableError) {
        transactions.end(TransactionResult::Abort);
        consumer.seekToCommitted(starts_);
    }
    return state() == TransactionManager::State::Ready || state() == TransactionManager::State::FatalError;
}

} // namespace lab
