#include "broker/kafka/clients/producer/sender.h"

#include <algorithm>
#include <set>

namespace lab {

namespace {

/// The first split of a batch goes by batch.size, which changes nothing if that is above the topic's limit. A
/// version that does not halve the batch next time sends it again and again, until delivery.timeout.ms.
std::int64_t capacityAfterSplit(const ClientContext& context, const ProducerConfig& config,
                                const ProducerBatch& batch) {
    const bool halves = batch.isSplit && context.cluster().kafka->halvesSplitBatches;
    return halves ? batch.contents().sizeInBytes() / 2 : config.batchSize;
}

} // namespace

void Sender::expireBatches(ClientContext& context, ProducerCore& core) {
    if (core.accumulator.empty() ||
        !context.hasReached(core.accumulator.oldestCreatedAt() + core.config.deliveryTimeout)) {
        return;
    }
    for (const TopicPartition partition : core.accumulator.partitions()) {
        Queue& queue = core.accumulator.queueOf(partition);
        while (!queue.empty() && context.hasReached(queue.front().createdAt + core.config.deliveryTimeout)) {
            core.idempotence.onExpired(partition, queue.front());
            fail(context, core, partition, queue.begin(), ErrorCode::RequestTimedOut);
        }
    }
}

void Sender::sendBatches(ClientContext& context, ProducerCore& core, bool isFlushing) {
    while (sendRound(context, core, isFlushing)) {
    }
}

void Sender::abortUnsent(ClientContext& context, ProducerCore& core) {
    for (const TopicPartition partition : core.accumulator.partitionsWithUnsent()) {
        Queue& queue = core.accumulator.queueOf(partition);
        while (!queue.empty() && !queue.back().sealed) {
            finish(context, core, std::prev(queue.end()), {partition, ErrorCode::TransactionAborted});
        }
    }
}

void Sender::handle(ClientContext& context, ProducerCore& core, const Response& answer,
                    const ProduceResponse& response) {
    const SentRequest request{brokerAt(answer.from), answer.correlation};
    for (const ProduceResponse::Partition& result : response.partitions) {
        completeBatch(context, core, request, result);
    }
    if (response.error != ErrorCode::None) {
        for (const TopicPartition partition : core.accumulator.partitions()) {
            completeBatch(context, core, request, {partition, response.error});
        }
    }
}

/// Sends a request to each leader that has a ready batch and can take another request. The oldest batch of
/// each of that leader's other partitions goes along, ready or not. Returns whether it sent any.
bool Sender::sendRound(ClientContext& context, ProducerCore& core, bool isFlushing) {
    std::map<BrokerId, std::vector<Outgoing>> byLeader;
    std::set<BrokerId> ready;
    for (const TopicPartition partition : core.accumulator.partitionsWithUnsent()) {
        Queue& queue = core.accumulator.queueOf(partition);
        const std::optional<BrokerId> leader = core.metadata.image().leaderOf(partition);
        ProducerBatch* batch = leader ? RecordAccumulator::nextToSend(context, queue) : nullptr;
        if (!leader) {
            core.metadata.requestUpdate();
        } else if (batch != nullptr && core.idempotence.maySend(partition, queue, *batch)) {
            byLeader[*leader].push_back({partition, batch});
            if (isFlushing || core.accumulator.isReady(context, queue, *batch)) {
                ready.insert(*leader);
            }
        }
    }

    std::erase_if(ready, [&](BrokerId leader) { return !core.network.isReady(context, {leader}); });
    for (const BrokerId leader : ready) {
        fitIntoRequest(leader, byLeader[leader], core.config.maxRequestSize);
        sendRequest(context, core, leader, byLeader[leader]);
    }
    return !ready.empty();
}

/// Leaves out the batches beyond max.request.size. They go first next time, so that no partition starves.
void Sender::fitIntoRequest(BrokerId leader, std::vector<Outgoing>& batches, std::int64_t maxBytes) {
    if (const auto resume = resumesAt_.extract(leader)) {
        std::ranges::rotate(batches,
                            std::ranges::lower_bound(batches, resume.mapped(), {}, &Outgoing::partition));
    }
    std::int64_t bytes = 0;
    for (auto next = batches.begin(); next != batches.end(); ++next) {
        bytes += next->batch->contents().sizeInBytes();
        if (bytes > maxBytes && next != batches.begin()) {
            resumesAt_[leader] = next->partition;
            batches.erase(next, batches.end());
            return;
        }
    }
}

void Sender::sendRequest(ClientContext& context, ProducerCore& core, BrokerId leader,
                         const std::vector<Outgoing>& batches) {
    ProduceRequest request{.acks = core.config.acks,
                           .timeout = core.config.connection.requestTimeout,
                           .transactionalId = core.config.transactionalId,
                           .transactionVersion = ProducerCore::transactionVersion(context)};
    for (const auto& [partition, batch] : batches) {
        if (!batch->sealed) {
            core.idempotence.number(partition, batch->open);
            batch->sealed = std::make_shared<const RecordBatch>(std::move(batch->open));
        }
        request.partitions.push_back({partition, batch->sealed});
    }

    context.observer().onProduceRequestSent(context.self());
    CorrelationId correlation = kUnanswered;
    if (core.config.acks == Acks::None) {
        core.network.sendWithoutAnswer(context, {leader}, std::move(request));
    } else {
        correlation = core.network.send(context, {leader}, std::move(request));
    }
    for (const auto& [partition, batch] : batches) {
        batch->inFlight = correlation;
        batch->isRenumbered = false;
        if (core.config.acks == Acks::None) {
            completeBatch(context, core, {leader, correlation}, {partition});
        }
    }
}

/// Completes, retries or fails the batch that `request` carried for the result's partition. It does nothing
/// if the request had no such batch, or if the batch has expired since.
void Sender::completeBatch(ClientContext& context, ProducerCore& core, SentRequest request,
                           const ProduceResponse::Partition& result) {
    Queue& queue = core.accumulator.queueOf(result.partition);
    const auto batch = std::ranges::find(queue, request.correlation, &ProducerBatch::inFlight);
    if (batch == queue.end()) {
        return;
    }

    batch->inFlight.reset();
    if (result.error == ErrorCode::None) {
        if (result.isTakenForRetry) {
            context.observer().onTakenForRetry(context.self(), request.broker, result.partition,
                                               batch->contents().recordCount());
        } else if (core.config.acks != Acks::None) {
            context.observer().onWritten(context.self(), request.broker, result.partition, result.written);
        }
        core.idempotence.onAcknowledged(result.partition, *batch);
        finish(context, core, batch, result);
    } else if (result.error == ErrorCode::MessageTooLarge && batch->contents().recordCount() > 1) {
        core.network.reportOnce(context, result.error);
        core.accumulator.split(result.partition, batch, capacityAfterSplit(context, core.config, *batch));
    } else {
        retryOrFail(context, core, result.partition, batch, result.error);
    }
}

void Sender::retryOrFail(ClientContext& context, ProducerCore& core, TopicPartition partition,
                         const Queue::iterator& batch, ErrorCode error) {
    if (isRetriable(error)) {
        core.metadata.requestUpdate();
    }
    const bool isOutOfOrder = error == ErrorCode::OutOfOrderSequenceNumber;
    const bool hasRetriesLeft = batch->failedAttempts < core.config.retries;
    if (!hasRetriesLeft || !(isRetriable(error) || isOutOfOrder)) {
        // A batch that has merely run out of retries may have been written by one of its attempts, so it need
        // not leave a gap.
        if (hasRetriesLeft || isOutOfOrder) {
            core.idempotence.onRefused(partition);
        }
        fail(context, core, partition, batch, error);
        return;
    }

    if (isOutOfOrder && !core.idempotence.onOutOfOrder(partition, *batch)) {
        fail(context, core, partition, batch, error);
        return;
    }
    // Between two transactions, this is only a short wait for the markers of the first.
    if (error != ErrorCode::ConcurrentTransactions) {
        core.network.reportOnce(context, error);
    }
    batch->retryAt = context.now() + core.config.connection.retryBackoff.after(++batch->failedAttempts);
    core.accumulator.noteUnsent(partition);
}

void Sender::fail(ClientContext& context, ProducerCore& core, TopicPartition partition,
                  const Queue::iterator& batch, ErrorCode error) {
    core.network.reportOnce(context, error);
    failure_ = failure_.value_or(error);
    finish(context, core, batch, {partition, error});
}

void Sender::finish(ClientContext& context, ProducerCore& core, const Queue::iterator& batch,
                    const ProduceResponse::Partition& result) {
    context.observer().onSendCompleted(context.self(), batch->contents().recordCount(), batch->sealed,
                                       result);
    core.accumulator.remove(result.partition, batch);
    ++finishedBatches_;
}

} // namespace lab
