#include "broker/kafka/clients/producer/kafka_producer.h"

#include "broker/core/overloaded.h"

#include <algorithm>
#include <utility>

namespace lab {

KafkaProducer::KafkaProducer(const ProducerConfig& config)
    : config_(config),
      network_(config.connection),
      metadata_(config.connection),
      idempotence_(config),
      accumulator_(config) {}

bool KafkaProducer::canSend(TopicPartition partition) {
    if (metadata_.image().find(partition) == nullptr) {
        metadata_.requireTopics({partition.topic}, true);
        return false;
    }
    return accumulator_.hasRoom();
}

void KafkaProducer::send(ClientContext& context, TopicPartition partition, Record record) {
    context.traffic().of(context.self()).add({&record, 1});
    if (RecordBatch::kHeaderSize + RecordBatch().sizeOf(record) > config_.bufferMemory) {
        network_.reportOnce(context, ErrorCode::MessageTooLarge);
        context.observer().onSendCompleted(context.self(), 1, nullptr,
                                           {partition, ErrorCode::MessageTooLarge});
        return;
    }
    accumulator_.append(partition, std::move(record));
}

bool KafkaProducer::runSender(ClientContext& context, bool isFlushing) {
    const bool hadRoom = accumulator_.hasRoom();
    expireBatches(context);
    idempotence_.closeGaps(accumulator_);
    if (idempotence_.isReady(context, network_)) {
        while (sendRound(context, isFlushing)) {
        }
    }
    accumulator_.dropEmptyQueues();
    metadata_.refreshIfDue(context, network_);
    return !hadRoom && accumulator_.hasRoom();
}

void KafkaProducer::handle(ClientContext& context, Response& response) {
    const Overloaded route{
        [&](const ProduceResponse& body) {
            onProduceResponse(context, {brokerAt(response.from), response.correlation}, body);
        },
        [&](const MetadataResponse& body) { metadata_.handle(context, network_, body); },
        [&](const InitProducerIdResponse& body) { idempotence_.handle(context, body); },
        [](const auto&) { failOnUnexpectedMessage(); },
    };
    std::visit(route, response.body);
}

void KafkaProducer::expireBatches(ClientContext& context) {
    for (auto& [partition, queue] : accumulator_.queues()) {
        while (!queue.empty() && context.hasReached(queue.front().createdAt + config_.deliveryTimeout)) {
            idempotence_.onExpired(partition, queue.front());
            fail(context, partition, queue.begin(), ErrorCode::RequestTimedOut);
        }
    }
}

/// Sends one Produce request to each leader that can take another, with at most one batch for each partition.
/// Returns whether it sent any.
bool KafkaProducer::sendRound(ClientContext& context, bool isFlushing) {
    std::map<BrokerId, std::vector<Outgoing>> byLeader;
    for (auto& [partition, queue] : accumulator_.queues()) {
        const std::optional<BrokerId> leader = metadata_.image().leaderOf(partition);
        ProducerBatch* batch = leader ? accumulator_.nextReady(context, queue, isFlushing) : nullptr;
        if (!leader) {
            metadata_.requestUpdate();
        } else if (batch != nullptr && idempotence_.maySend(partition, queue, *batch) &&
                   network_.isReady(context, {*leader})) {
            byLeader[*leader].push_back({partition, batch});
        }
    }
    for (const auto& [leader, batches] : byLeader) {
        sendRequest(context, leader, batches);
    }
    return !byLeader.empty();
}

void KafkaProducer::sendRequest(ClientContext& context, BrokerId leader,
                                const std::vector<Outgoing>& batches) {
    ProduceRequest request{.acks = config_.acks, .timeout = config_.connection.requestTimeout};
    for (const auto& [partition, batch] : batches) {
        seal(partition, *batch);
        request.partitions.push_back({partition, batch->sealed});
    }
    CorrelationId correlation = kUnanswered;
    if (config_.acks == Acks::None) {
        network_.sendWithoutAnswer(context, {leader}, std::move(request));
    } else {
        correlation = network_.send(context, {leader}, std::move(request));
    }
    for (const auto& [partition, batch] : batches) {
        batch->inFlight = correlation;
        batch->isRenumbered = false;
        if (config_.acks == Acks::None) {
            completeBatch(context, {leader, correlation}, {partition});
        }
    }
}

void KafkaProducer::seal(TopicPartition partition, ProducerBatch& batch) {
    if (!batch.sealed) {
        idempotence_.number(partition, batch.open);
        batch.sealed = std::make_shared<const RecordBatch>(std::move(batch.open));
    }
}

void KafkaProducer::onProduceResponse(ClientContext& context, SentRequest request,
                                      const ProduceResponse& response) {
    for (const ProduceResponse::Partition& result : response.partitions) {
        completeBatch(context, request, result);
    }
    if (response.error != ErrorCode::None) {
        for (const auto& [partition, queue] : accumulator_.queues()) {
            completeBatch(context, request, {partition, response.error});
        }
    }
}

/// Completes, retries or fails the batch that `request` carried for the result's partition. It does nothing
/// if the request had no such batch, or if the batch has expired since.
void KafkaProducer::completeBatch(ClientContext& context, SentRequest request,
                                  const ProduceResponse::Partition& result) {
    Queue& queue = accumulator_.queues()[result.partition];
    const auto batch = std::ranges::find(queue, request.correlation, &ProducerBatch::inFlight);
    if (batch == queue.end()) {
        return;
    }
    batch->inFlight.reset();
    if (result.error == ErrorCode::None) {
        context.observer().onSendCompleted(context.self(), batch->contents().recordCount(), batch->sealed,
                                           result);
        if (config_.acks != Acks::None) {
            context.observer().onWritten(context.self(), request.broker, result.partition, result.written);
        }
        idempotence_.onAcknowledged(result.partition, *batch);
        accumulator_.remove(queue, batch);
    } else {
        retryOrFail(context, result.partition, batch, result.error);
    }
}

void KafkaProducer::retryOrFail(ClientContext& context, TopicPartition partition,
                                const Queue::iterator& batch, ErrorCode error) {
    if (isRetriable(error)) {
        metadata_.requestUpdate();
    }
    const bool isOutOfOrder = error == ErrorCode::OutOfOrderSequenceNumber;
    const bool hasRetriesLeft = batch->failedAttempts < config_.retries;
    if (!hasRetriesLeft || !(isRetriable(error) || isOutOfOrder)) {
        // A batch that has merely run out of retries may have been written by one of its attempts, so it need
        // not leave a gap.
        if (hasRetriesLeft || isOutOfOrder) {
            idempotence_.onRefused(partition);
        }
        fail(context, partition, batch, error);
        return;
    }
    if (isOutOfOrder) {
        idempotence_.onOutOfOrder(partition, *batch);
    }
    network_.reportOnce(context, error);
    batch->retryAt = context.now() + config_.connection.retryBackoff.after(++batch->failedAttempts);
}

void KafkaProducer::fail(ClientContext& context, TopicPartition partition, const Queue::iterator& batch,
                         ErrorCode error) {
    network_.reportOnce(context, error);
    context.observer().onSendCompleted(context.self(), batch->contents().recordCount(), batch->sealed,
                                       {partition, error});
    accumulator_.remove(accumulator_.queues().at(partition), batch);
}

} // namespace lab
