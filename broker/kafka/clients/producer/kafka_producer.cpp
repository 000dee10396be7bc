#include "broker/kafka/clients/producer/kafka_producer.h"

#include "broker/core/overloaded.h"

namespace lab {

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
    return true;
}

bool KafkaProducer::runSender(ClientContext& context, bool isFlushing) {
    const std::int64_t finishedBefore = sender_.finishedBatches();
    sender_.expireBatches(context, core_);
    core_.idempotence.closeGaps(core_.accumulator);
    if (core_.idempotence.isReady(context, core_.network)) {
        sender_.sendBatches(context, core_, isFlushing);
    }
    core_.accumulator.dropEmptyQueues();
    core_.metadata.refreshIfDue(context, core_.network);
    return sender_.finishedBatches() != finishedBefore;
}

void KafkaProducer::handle(ClientContext& context, Response& response) {
    const Overloaded route{
        [&](const ProduceResponse& body) { sender_.handle(context, core_, response, body); },
        [&](const MetadataResponse& body) { core_.metadata.handle(context, core_.network, body); },
        [&](const InitProducerIdResponse& body) { core_.idempotence.handle(context, body); },
        [](const auto&) { failOnUnexpectedMessage(); },
    };
    std::visit(route, response.body);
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
        lastQueued_ = {std::move(record), choice};
    }
    return bytes.has_value();
}

/// Fails a record that has not reached a batch.
void KafkaProducer::refuse(ClientContext& context, ErrorCode error) {
    core_.network.reportOnce(context, error);
    context.observer().onSendCompleted(context.self(), 1, nullptr, {{topic_}, error});
}

} // namespace lab
