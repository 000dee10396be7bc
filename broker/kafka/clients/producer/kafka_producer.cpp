#include "broker/kafka/clients/producer/kafka_producer.h"

namespace lab {

KafkaProducer::KafkaProducer(const ProducerConfig& config, TopicId topic)
    : core_(config), topic_(topic), partitioner_(topic) {
    if (config.transactionalId) {
        transactions_.emplace(config);
    }
}

bool KafkaProducer::send(ClientContext& context, Record record, std::optional<std::int32_t> partition) {
    const bool hasMetadata = partition.value_or(0) < partitionCount();
    if (!hasMetadata) {
        core_.metadata.requireTopics({topic_}, true);
    }

    if (hasMetadata && isTooLarge(record)) {
        refuse(context, ErrorCode::MessageTooLarge);
    } else if (!hasMetadata || !tryToQueue(context, record, partition)) {
        blockedSince_ = blockedSince_.value_or(context.now());
        if (!context.hasReached(*blockedSince_ + core_.config.maxBlock)) {
            return false;
        }
        core_.accumulator.stopWaiting();
        refuse(context, ErrorCode::RequestTimedOut);
    }
    blockedSince_.reset();
    ++sentRecords_;
    return true;
}

bool KafkaProducer::runSender(ClientContext& context, bool isFlushing) {
    const auto progress = [this] {
        return std::pair(sender_.finishedBatches(),
                         transactions_ ? transactions_->state() : TransactionManager::State::Ready);
    };
    const auto before = progress();
    sender_.expireBatches(context, core_);
    noteFailedBatches();
    core_.idempotence.closeGaps(core_.accumulator);
    if (transactions_ ? runTransactions(context) : core_.idempotence.isReady(context, core_.network)) {
        sender_.sendBatches(context, core_,
                            isFlushing || before.second == TransactionManager::State::Committing);
    }
    core_.metadata.refreshIfDue(context, core_.network);
    return progress() != before;
}

void KafkaProducer::handle(ClientContext& context, Response& response) {
    if (const auto* produced = std::get_if<ProduceResponse>(&response.body)) {
        sender_.handle(context, core_, response, *produced);
        noteFailedBatches();
    } else if (const auto* metadata = std::get_if<MetadataResponse>(&response.body)) {
        core_.metadata.handle(context, core_.network, *metadata);
    } else if (transactions_) {
        transactions_->handle(context, core_, response);
    } else {
        core_.idempotence.handle(context, std::get<InitProducerIdResponse>(response.body));
    }
}

bool KafkaProducer::runTransactions(ClientContext& context) {
    if (transactions_->error() || transactions_->state() == TransactionManager::State::Aborting) {
        sender_.abortUnsent(context, core_);
        core_.accumulator.stopWaiting();
        blockedSince_.reset();
    }
    return transactions_->run(context, core_);
}

void KafkaProducer::noteFailedBatches() {
    if (const std::optional<ErrorCode> error = sender_.takeFailure(); error && transactions_) {
        transactions_->onSendFailed(*error);
    }
}

bool KafkaProducer::isTooLarge(const Record& record) const {
    return RecordBatch::upperBoundFor(record) >
           std::min(core_.config.maxRequestSize, core_.config.bufferMemory);
}

bool KafkaProducer::tryToQueue(ClientContext& context, Record& record,
                               std::optional<std::int32_t> partition) {
    PartitionChoice choice{partition.value_or(0), record.partitionedBy, record.partitionedAmong};
    if (!partition) {
        choice = partitioner_.choose(context, core_, record);
        record.notePartitioning(choice.rule, choice.among);
    }
    const std::optional<std::int64_t> bytes = core_.accumulator.append({topic_, choice.partition}, record);
    if (bytes) {
        partitioner_.onAppended(context, core_, choice, *bytes);
        if (transactions_) {
            transactions_->onRecordQueued(context, {topic_, choice.partition});
        }
        lastQueued_ = {std::move(record), choice};
    }
    return bytes.has_value();
}

/// Fails a record that has not reached a batch.
void KafkaProducer::refuse(ClientContext& context, ErrorCode error) {
    core_.network.reportOnce(context, error);
    context.observer().onSendCompleted(context.self(), 1, nullptr, {{topic_}, error});
    if (transactions_) {
        transactions_->onSendFailed(error);
    }
}

} // namespace lab
