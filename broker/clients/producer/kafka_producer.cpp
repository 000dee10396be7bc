#include "broker/clients/producer/kafka_producer.h"

#include "broker/core/overloaded.h"

#include <algorithm>
#include <utility>

namespace lab {

namespace {

/// A leader remembers five batches, so it may have an overtaken one and still call it out of order. A new
/// number would write that twice. Java's producer sends it as it is until it expires.
bool mayBeAGap(const RecordAccumulator::Queue& queue, const ProducerBatch& batch, CorrelationId request,
               ErrorCode error) {
    // Kafka answers in order, so there the producer would have heard of a batch that it sent before.
    const bool mayYetBeOvertaken =
        &batch == &queue.front() && std::ranges::any_of(queue, [request](const ProducerBatch& other) {
            return other.inFlight && *other.inFlight < request;
        });
    return error == ErrorCode::InvalidProducerEpoch ||
           (error == ErrorCode::OutOfOrderSequenceNumber && !batch.isOvertaken && !mayYetBeOvertaken);
}

} // namespace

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
        context.ledger().noteFailed(context.self(), 1);
        return;
    }
    accumulator_.append(partition, std::move(record));
}

bool KafkaProducer::runSender(ClientContext& context, bool isFlushing) {
    const bool hadRoom = accumulator_.hasRoom();
    expireBatches(context);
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
        [&](const ProduceResponse& body) { onProduceResponse(context, response.correlation, body); },
        [&](const MetadataResponse& body) { metadata_.handle(context, network_, body); },
        [&](const InitProducerIdResponse& body) { idempotence_.handle(context, body); },
        [](const auto&) {},
    };
    std::visit(route, response.body);
}

void KafkaProducer::expireBatches(ClientContext& context) {
    for (auto& [partition, queue] : accumulator_.queues()) {
        while (!queue.empty() && context.hasReached(queue.front().createdAt + config_.deliveryTimeout)) {
            fail(context, partition, queue.begin(), ErrorCode::RequestTimedOut);
        }
    }
}

/// Sends each leader that can take another request one batch of each of its partitions.
bool KafkaProducer::sendRound(ClientContext& context, bool isFlushing) {
    std::map<BrokerId, std::vector<Outgoing>> byLeader;
    for (auto& [partition, queue] : accumulator_.queues()) {
        const std::optional<BrokerId> leader = metadata_.image().leaderOf(partition);
        ProducerBatch* batch = leader ? accumulator_.nextReady(context, queue, isFlushing) : nullptr;
        if (!leader) {
            metadata_.requestUpdate();
        } else if (batch != nullptr && network_.isReady(context, {*leader})) {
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
        ++batch->attempts;
        if (config_.acks == Acks::None) {
            settle(context, correlation, {partition});
        }
    }
}

void KafkaProducer::seal(TopicPartition partition, ProducerBatch& batch) {
    if (batch.sealed && idempotence_.isStampCurrent(partition, *batch.sealed)) {
        return;
    }
    RecordBatch contents = batch.sealed ? RecordBatch(*batch.sealed) : std::move(batch.open);
    idempotence_.stamp(partition, contents);
    batch.sealed = std::make_shared<const RecordBatch>(std::move(contents));
}

void KafkaProducer::onProduceResponse(ClientContext& context, CorrelationId request,
                                      const ProduceResponse& response) {
    for (const ProduceResponse::Partition& result : response.partitions) {
        settle(context, request, result);
    }
    if (response.error != ErrorCode::None) {
        for (const auto& [partition, queue] : accumulator_.queues()) {
            settle(context, request, {partition, response.error});
        }
    }
}

/// Deals with the partition's batch in that request, unless it had none or the batch has expired since.
void KafkaProducer::settle(ClientContext& context, CorrelationId request,
                           const ProduceResponse::Partition& result) {
    Queue& queue = accumulator_.queues()[result.partition];
    const auto batch = std::ranges::find(queue, request, &ProducerBatch::inFlight);
    if (batch == queue.end()) {
        return;
    }
    batch->inFlight.reset();
    if (result.error == ErrorCode::None) {
        context.ledger().noteAcked(context.self(), batch->contents().recordCount());
        if (config_.acks != Acks::None) {
            context.ledger().noteWritten(context.self(), result.partition, result.written);
        }
        accumulator_.remove(queue, batch);
    } else if (!mayBeAGap(queue, *batch, request, result.error)) {
        retryOrFail(context, result.partition, batch, result.error);
    } else if (batch == queue.begin()) {
        // No earlier batch is left to fill the gap.
        idempotence_.restartNumbering(result.partition, batch->contents());
    }
}

void KafkaProducer::retryOrFail(ClientContext& context, TopicPartition partition,
                                const Queue::iterator& batch, ErrorCode error) {
    if (isRetriable(error)) {
        metadata_.requestUpdate();
    }
    const bool mayPass = isRetriable(error) || error == ErrorCode::OutOfOrderSequenceNumber;
    if (!mayPass || batch->attempts > config_.retries) {
        fail(context, partition, batch, error);
        return;
    }
    network_.reportOnce(context, error);
    batch->retryAt = context.now() + config_.connection.retryBackoff.after(batch->attempts);
}

void KafkaProducer::fail(ClientContext& context, TopicPartition partition, const Queue::iterator& batch,
                         ErrorCode error) {
    network_.reportOnce(context, error);
    context.ledger().noteFailed(context.self(), batch->contents().recordCount());
    accumulator_.remove(accumulator_.queues().at(partition), batch);
}

} // namespace lab
