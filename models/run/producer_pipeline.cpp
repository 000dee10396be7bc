#include "models/run/producer_pipeline.h"

#include "models/run/run.h"

#include <ranges>
#include <set>

namespace lab {

namespace {

BatchView viewBatch(const ProducerBatch& batch) {
    const RecordBatch& contents = batch.contents();
    const bool isNumbered = contents.sequence().producer().isSet();
    return {
        .records = contents.recordCount(),
        .bytes = contents.sizeInBytes(),
        .capacity = batch.capacity,
        .createdAt = batch.createdAt,
        .isFull = batch.isFull(),
        .isInFlight = batch.inFlight.has_value(),
        .failedAttempts = batch.failedAttempts,
        .baseSequence = isNumbered ? std::optional(contents.sequence().baseSequence) : std::nullopt,
    };
}

ProducerPipeline::Queue viewQueue(const World& world, const ProducerCore& core, TopicPartition partition) {
    const Replica* leader = world.latestReplica(partition);
    ProducerPipeline::Queue view{.partition = partition,
                                 .leader = core.metadata.image().leaderOf(partition),
                                 .stored = leader != nullptr ? leader->log().recordCount() : 0};
    const RecordAccumulator::Queue& queue = core.accumulator.batchesOf(partition);
    view.batches = queue.size();
    for (const ProducerBatch& batch : queue | std::views::take(ProducerPipeline::kMostBatchesInQueue)) {
        view.oldest.push_back(viewBatch(batch));
    }
    // A batch that has another after it takes no more records, though it may have a few bytes left.
    for (std::size_t index = 0; index < view.oldest.size() && index + 1 < view.batches; ++index) {
        view.oldest[index].isFull = true;
    }
    return view;
}

void countBatches(ProducerPipeline& view, const ProducerCore& core) {
    std::set<CorrelationId> requests;
    for (const TopicPartition partition : core.accumulator.partitions()) {
        const std::optional<BrokerId> leader = core.metadata.image().leaderOf(partition);
        for (const ProducerBatch& batch : core.accumulator.batchesOf(partition)) {
            if (!batch.inFlight) {
                ++view.unsentBatches;
                view.oldestUnsentSince = std::min(view.oldestUnsentSince.value_or(kNever), batch.createdAt);
            } else if (requests.insert(*batch.inFlight).second && leader) {
                ++view.requestsInFlight[*leader];
            }
        }
    }
}

} // namespace

std::optional<ProducerPipeline> viewProducer(const Run& run, NodeId node) {
    const World& world = run.world();
    const KafkaProducer* producer = world.client(node).kafkaProducer();
    if (producer == nullptr) {
        return std::nullopt;
    }
    const ProducerCore& core = producer->core();
    ProducerPipeline view{
        .config = core.config,
        .topic = producer->topic(),
        .producer = core.idempotence.producer(),
        .totals = world.ledger().totalsOf(node),
        .sentRecords = producer->sentRecords(),
        .lastQueued = producer->lastQueued(),
        .blockedSince = producer->blockedSince(),
        .allocatedBytes = core.accumulator.allocated(),
        .isOutOfMemory = core.accumulator.isExhausted(),
        .requests = run.produces().latestOf(node),
    };
    countBatches(view, core);
    const Partitions partitions = world.metadata().partitionsOf({view.topic});
    for (const TopicPartition partition : partitions | std::views::take(ProducerPipeline::kMostQueues)) {
        view.queues.push_back(viewQueue(world, core, partition));
    }
    return view;
}

} // namespace lab
