#include "models/features/producer/producer_stages.h"

#include "models/text/words.h"

#include <algorithm>

namespace lab {

std::vector<PipelineStage> ProducerStages::of(const Snapshot& snapshot) {
    const ProducerStages stages(snapshot);
    return {stages.send(),    stages.interceptors(), stages.serialising(), stages.partitioner(),
            stages.batches(), stages.sender(),       stages.inFlight(),    stages.answer()};
}

QString ProducerStages::sequencesOf(const RecordBatch& batch) {
    const std::int64_t first = batch.sequence().baseSequence;
    if (!batch.sequence().producer().isSet()) {
        return "–";
    }
    return batch.recordCount() == 1 ? toText(first)
                                    : filled("%1..%2", first, first + batch.recordCount() - 1);
}

QString ProducerStages::answerTo(const ProduceExchange& request, TopicPartition partition) {
    if (!request.answeredAt) {
        return request.acks == Acks::None ? tr("not asked for") : tr("none yet");
    }
    const ErrorCode error = request.errorOf(partition);
    return error == ErrorCode::None ? filled(tr("offset %1"), request.resultOf(partition)->written.from)
                                    : toText(nameOf(error));
}

PipelineStage ProducerStages::send() const {
    const std::optional<Instant> blockedSince = pipeline_.blockedSince;
    return {"send()",
            blockedSince ? filled(tr("blocked for %1"), Words::measured(now_ - *blockedSince))
                         : Words::records(pipeline_.sentRecords),
            filled(tr("buffer.memory: %1%"),
                   pipeline_.allocatedBytes * 100 / std::max<std::int64_t>(config_.bufferMemory, 1)),
            "max.block.ms",
            toText(config_.maxBlock),
            blockedSince.has_value()};
}

// These two run inside send(), and take no time in the model.
PipelineStage ProducerStages::interceptors() const {
    return {tr("Interceptors"), Words::records(pipeline_.sentRecords), tr("seen by this process"),
            "interceptor.classes", tr("takes no time here")};
}

PipelineStage ProducerStages::serialising() const {
    const auto& last = pipeline_.lastQueued;
    return {tr("Serialising"), last ? Words::bytes(last->record.payloadBytes()) : "–",
            tr("the last key and value"), "max.request.size", Words::bytes(config_.maxRequestSize)};
}

PipelineStage ProducerStages::partitioner() const {
    const auto& last = pipeline_.lastQueued;
    // In the order of PartitionRule.
    const QStringList rules{tr("named by the application"), tr("named in turn"), tr("by the key's hash"),
                            tr("sticky"), tr("round robin")};
    return {tr("Partitioner"), last ? filled(tr("partition %1"), last->choice.partition) : "–",
            last ? rules[static_cast<qsizetype>(last->record.partitionedBy)] : QString(), "partitioner.class",
            config_.isRoundRobin ? "RoundRobinPartitioner" : tr("built in")};
}

PipelineStage ProducerStages::batches() const {
    return {tr("Batches"),
            filled(tr("%1 waiting"), pipeline_.unsentBatches),
            tr("a queue for each partition"),
            "batch.size",
            Words::bytes(config_.batchSize),
            pipeline_.unsentBatches > 0};
}

PipelineStage ProducerStages::sender() const {
    const std::optional<Instant> since = pipeline_.oldestUnsentSince;
    const Duration left = since ? *since + config_.linger - now_ : Duration::zero();
    QString figure = since ? tr("held up") : tr("idle");
    if (left > Duration::zero()) {
        figure = filled(tr("sends in %1"), Words::measured(left));
    }
    return {tr("Sender"),
            figure,
            filled(tr("requests so far: %1"), pipeline_.totals.requests),
            "linger.ms",
            toText(config_.linger),
            since.has_value()};
}

PipelineStage ProducerStages::inFlight() const {
    Brokers brokers;
    std::int64_t requests = 0;
    for (const auto& [broker, count] : pipeline_.requestsInFlight) {
        brokers.push_back(broker);
        requests += count;
    }
    return {tr("Produce requests"),
            filled(tr("%1 in flight"), requests),
            brokers.empty() ? QString() : filled(tr("to broker %1"), Words::brokerList(brokers)),
            "max.in.flight.requests.per.connection",
            toText(config_.connection.maxInFlight),
            requests > 0};
}

PipelineStage ProducerStages::answer() const {
    return {
        tr("Answer"), filled(tr("%1 acknowledged"), pipeline_.totals.acked),
        filled(tr("acks=%1, %2 failed"), nameAmong(config_.acks, {"0", "1", "all"}), pipeline_.totals.failed),
        "delivery.timeout.ms", toText(config_.deliveryTimeout)};
}

} // namespace lab
