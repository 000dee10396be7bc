#include "broker/clients/producer/kafka_producer.h"

#include "broker/core/overloaded.h"

#include <utility>

namespace lab {

namespace {

/// Stands in for the id of a request that gets no answer, and so is never in flight.
constexpr CorrelationId kUnanswered{-1};

} // namespace

KafkaProducer::KafkaProducer(const ProducerConfig& config, std::int32_t brokerCount)
    : config_(config),
      network_(config.connection, brokerCount),
      metadata_(config.connection),
      idempotence_(config),
      accumulator_(config) {}

bool KafkaProducer::canSend(TopicPartition partition) {
    if (metadata_.image().find(partition) == nullptr) {
        metadata_.requestUpdate();
        return false;
    }
    return accumulator_.hasRoom();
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
        [&](const MetadataResponse& body) { metadata_.handle(context, body); },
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
        if (!leader) {
            metadata_.requestUpdate();
        } else if (network_.inFlightOn({*leader}) < config_.maxInFlight) {
            if (ProducerBatch* batch = accumulator_.nextReady(context, queue, isFlushing)) {
                byLeader[*leader].push_back({partition, batch});
            }
        }
    }
    for (const auto& [leader, batches] : byLeader) {
        sendRequest(context, leader, batches);
    }
    return !byLeader.empty();
}

void KafkaProducer::sendRequest(ClientContext& context, BrokerId leader,
                                const std::vector<Outgoing>& batches) {
    ProduceRequest request{.acks = config_.acks};
    for (const auto& [partition, batch] : batches) {
        seal(partition, *batch);
        request.partitions.push_back({partition, batch->sealed});
    }
    CorrelationId correlation = kUnanswered;
    if (config_.acks == Acks::None) {
        context.send(nodeOf(leader), correlation, std::move(request));
    } else {
        correlation = network_.send(context, {leader}, std::move(request));
    }
    for (const auto& [partition, batch] : batches) {
        batch->inFlight = correlation;
        ++batch->attempts;
        if (config_.acks == Acks::None) {
            settle(context, partition, correlation, ErrorCode::None);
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
    for (const auto& [partition, error] : response.partitions) {
        settle(context, partition, request, error);
    }
    if (response.error != ErrorCode::None) {
        // The network client has reported it.
        lastError_ = response.error;
        for (const auto& [partition, queue] : accumulator_.queues()) {
            settle(context, partition, request, response.error);
        }
    }
}

/// Deals with the partition's batch in that request, unless it had none or the batch has expired since.
void KafkaProducer::settle(ClientContext& context, TopicPartition partition, CorrelationId request,
                           ErrorCode error) {
    Queue& queue = accumulator_.queues()[partition];
    const auto batch = std::ranges::find(queue, request, &ProducerBatch::inFlight);
    if (batch == queue.end()) {
        return;
    }
    if (error == ErrorCode::None) {
        context.ledger().noteAcked(context.self(), batch->contents().recordCount());
        accumulator_.remove(queue, batch);
        lastError_ = ErrorCode::None;
    } else if (batch->attempts > config_.retries) {
        fail(context, partition, batch, error);
    } else {
        reportOnce(context, error);
        batch->inFlight.reset();
        batch->retryAt = context.now() + config_.connection.retryBackoff;
        metadata_.requestUpdate();
    }
}

void KafkaProducer::fail(ClientContext& context, TopicPartition partition, const Queue::iterator& batch,
                         ErrorCode error) {
    reportOnce(context, error);
    context.ledger().noteFailed(context.self(), batch->contents().recordCount());
    idempotence_.onBatchFailed(partition, batch->contents());
    accumulator_.remove(accumulator_.queues().at(partition), batch);
}

void KafkaProducer::reportOnce(ClientContext& context, ErrorCode error) {
    if (std::exchange(lastError_, error) != error) {
        context.reportError(error);
    }
}

} // namespace lab
