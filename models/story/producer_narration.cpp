#include "models/story/producer_narration.h"

#include "broker/core/contains.h"
#include "models/features/records/record_text.h"
#include "models/text/words.h"

#include <algorithm>
#include <ranges>

namespace lab {

QString ProducerNarration::skew(const Snapshot& snapshot, const GroupView* group) {
    for (const ProducerView& producer : snapshot.producers) {
        const TopicPartition first{snapshot.names->topics.at(producer.spec.topic), 0};
        const bool isOfInterest = group == nullptr || group->indexOfPartition(first);
        if (!isOfInterest || producer.state != ProcessState::Running || producer.spec.rate == 0 ||
            snapshot.metadata.partitionCount(first.topic) < 2) {
            continue;
        }
        if (QString text =
                skewOf(snapshot, producer.spec, *producer.config, group != nullptr && !group->isShare());
            !text.isEmpty()) {
            return text;
        }
    }
    return {};
}

QString ProducerNarration::ofWatched(const Snapshot& snapshot) {
    const QString trouble = holdUp(snapshot, *snapshot.producerPipeline);
    return trouble.isEmpty() ? arithmetic(snapshot, *snapshot.producerPipeline) : trouble;
}

QString ProducerNarration::skewOf(const Snapshot& snapshot, const ProducerSpec& producer,
                                  const ProducerConfig& config, bool hasOneReader) {
    if (config.isRoundRobin || (producer.placement == RecordPlacement::InTurn && producer.keys == 0)) {
        return {};
    }
    const TopicId topic = snapshot.names->topics.at(producer.topic);
    const std::int32_t partitions = snapshot.metadata.partitionCount(topic);
    if (producer.keys == 0 || config.ignoresKeys) {
        // Turns that are shorter than this blur into an even spread.
        constexpr double kNoticeableSeconds = 4;
        const double bytesASecond = producer.rate * producer.recordSize;
        return static_cast<double>(config.batchSize) < bytesASecond * kNoticeableSeconds
                   ? QString()
                   : filled(tr("The sticky partitioner of %1 gives one partition %2 (batch.size) before it "
                               "draws the next. At this rate that takes a while, and the others get nothing "
                               "from it meanwhile."),
                            producer.name, Words::bytes(config.batchSize));
    }
    if (producer.hotKeyShare * partitions <= 1) {
        return {};
    }
    const TopicPartition hot{topic, Partitioner::chooseByKey("k0", partitions).partition};
    return Words::sentences(
        filled(tr("%1% of the records of %2 have the key k0, which hashes to %3: a hot partition."),
               qRound(producer.hotKeyShare * 100), producer.name, snapshot.names->partition(hot)),
        hasOneReader ? tr("It has one reader in a group, however many consumers there are.") : QString());
}

QString ProducerNarration::holdUp(const Snapshot& snapshot, const ProducerPipeline& pipeline) {
    const ProducerConfig& config = pipeline.config;
    if (pipeline.blockedSince) {
        const QString cause =
            pipeline.isOutOfMemory
                ? filled(tr("send() is blocked: unanswered batches take up %1 of %2 "
                            "(buffer.memory), and a new one needs at least %3 (batch.size)."),
                         Words::bytes(pipeline.allocatedBytes), Words::bytes(config.bufferMemory),
                         Words::bytes(config.batchSize))
                : tr("send() is blocked until a broker tells it the topic's partitions.");
        return Words::sentences(
            cause, filled(tr("It gives up at %1 (max.block.ms)."), *pipeline.blockedSince + config.maxBlock));
    }
    const auto answered = std::ranges::find_if(
        pipeline.requests, [](const ProduceExchange& request) { return request.answeredAt.has_value(); });
    if (answered == pipeline.requests.end() || snapshot.now - *answered->answeredAt > kRecentTime ||
        !contains(std::views::transform(answered->answer.partitions, &ProduceResponse::Partition::error),
                  ErrorCode::MessageTooLarge)) {
        return {};
    }
    return Words::sentences(
        tr("The leader has refused a batch as too large (max.message.bytes)."),
        snapshot.cluster.config->kafka->halvesSplitBatches
            ? tr("A batch of several records is split until its parts fit. A single record fails.")
            : tr("Kafka 3.9 splits a batch only down to batch.size, so a smaller one of several records is "
                 "sent again until it expires (delivery.timeout.ms)."));
}

QString ProducerNarration::arithmetic(const Snapshot& snapshot, const ProducerPipeline& pipeline) {
    if (!pipeline.lastQueued) {
        return tr("No record has been sent yet.");
    }
    const auto& [record, choice] = *pipeline.lastQueued;
    switch (choice.rule) {
    case PartitionRule::Key:
        return filled(tr("The last record has the key %1, and murmur2(key) % %2 = %3 % %2 = %4. The same key "
                         "always goes to the same partition, until partitions are added."),
                      RecordText::of(pipeline.topic, record, *snapshot.names).key, choice.among,
                      choice.number, choice.partition);
    case PartitionRule::Sticky:
        return filled(
            tr("The last record went to partition %1, which the sticky partitioner drew from %2 and "
               "had given %3. It draws again after %4 (batch.size), once the open batch is full or "
               "sent."),
            choice.partition, choice.among, Words::bytes(choice.number),
            Words::bytes(pipeline.config.batchSize));
    case PartitionRule::RoundRobin:
        return Words::sentences(
            filled(
                tr("The counter of RoundRobinPartitioner stood at %1. Among %2, that picked partition %3."),
                choice.number, Words::partitions(choice.among), choice.partition),
            choice.hasSkipped ? tr("Kafka 3.9 asks twice for a new batch, so it has skipped one.")
                              : QString());
    case PartitionRule::Named:
    case PartitionRule::InTurn:
        break;
    }
    return filled(record.partitionedBy == PartitionRule::InTurn
                      ? tr("The application names the partitions in turn (placement: in-turn), so the "
                           "partitioner is not asked. The last record went to partition %1.")
                      : tr("The application named partition %1 for the last record, so the partitioner was "
                           "not asked."),
                  choice.partition);
}

} // namespace lab
