#pragma once

#include "broker/kafka/clients/producer/kafka_producer.h"
#include "broker/sim/ledger/ledger.h"
#include "models/run/produce_recorder.h"

namespace lab {

/// A batch in a producer's memory.
struct BatchView {
    std::int64_t records = 0;
    std::int64_t bytes = 0;
    std::int64_t capacity = 0;
    Instant createdAt;
    bool isFull = false;
    bool isInFlight = false;
    std::int64_t failedAttempts = 0;
    /// Empty until an idempotent producer first sends it.
    std::optional<std::int32_t> baseSequence;
};

/// Where one running producer's records are, from send() to the leaders' answers.
struct ProducerPipeline {
    static constexpr std::size_t kMostQueues = 12;
    static constexpr std::size_t kMostBatchesInQueue = 6;

    /// The batches of one partition.
    struct Queue {
        TopicPartition partition;
        /// As the producer's metadata has it.
        std::optional<BrokerId> leader;
        /// The oldest few, oldest first, and the number of them all.
        std::vector<BatchView> oldest;
        std::size_t batches = 0;
        /// The records in the partition's log, whoever wrote them.
        std::int64_t stored = 0;
    };

    ProducerConfig config;
    TopicId topic;
    ProducerIdAndEpoch producer;
    ProductionTotals totals;
    /// The calls of send() by this process.
    std::int64_t sentRecords = 0;
    std::optional<KafkaProducer::Queued> lastQueued;
    std::optional<Instant> blockedSince;
    std::int64_t allocatedBytes = 0;
    bool isOutOfMemory = false;

    /// Counted over all partitions.
    std::int64_t unsentBatches = 0;
    std::optional<Instant> oldestUnsentSince;
    std::map<BrokerId, std::int64_t> requestsInFlight;
    /// The first kMostQueues of the topic's partitions.
    std::vector<Queue> queues;
    /// Newest first. Empty in a run that is larger than Run::kMostDetailed.
    std::deque<ProduceExchange> requests;
};

class Run;

/// Empty unless a simulated producer, or a consumer with an output, runs on the node.
std::optional<ProducerPipeline> viewProducer(const Run& run, NodeId node);

} // namespace lab
