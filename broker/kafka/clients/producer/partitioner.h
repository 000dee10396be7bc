#pragma once

#include "broker/kafka/clients/producer/producer_core.h"

#include <set>

namespace lab {

/// The partition that a record goes to, and how it was worked out.
struct PartitionChoice {
    std::int32_t partition = 0;
    PartitionRule rule = PartitionRule::Named;
    /// The number of partitions that the rule chose among.
    std::int32_t among = 0;
    /// What the rule went by: the key's hash, the round-robin counter, or the bytes that the sticky partition
    /// had been given before.
    std::int64_t number = 0;
    /// The round-robin counter was asked twice for this record, and so has passed over a partition.
    bool hasSkipped = false;
};

/// Places the records of one topic whose partition the application has not named.
/// Kafka: KafkaProducer.partition(), BuiltInPartitioner (KIP-794) and RoundRobinPartitioner.
class Partitioner {
public:
    explicit Partitioner(TopicId topic) : topic_(topic) {}

    static PartitionChoice chooseByKey(std::string_view key, std::int32_t partitions);
    /// The topic must be in the producer's metadata. A send() that blocks may ask again for the same record.
    PartitionChoice choose(ClientContext& context, const ProducerCore& core, const Record& record);
    /// The record has made the batches of its partition grow by `bytes`.
    void onAppended(ClientContext& context, const ProducerCore& core, const PartitionChoice& choice,
                    std::int64_t bytes);

private:
    void refreshCandidates(const MetadataCache& metadata);
    PartitionChoice chooseRoundRobin(const ClientContext& context, const ProducerCore& core,
                                     const Record& record) const;
    void moveOnIfDue(ClientContext& context, const ProducerCore& core);
    std::int32_t draw(ClientContext& context, const ProducerCore& core) const;

    TopicId topic_;
    /// The partitions that have a leader, or all of them if none has, as of that version of the metadata.
    std::vector<std::int32_t> candidates_;
    std::int64_t metadataVersion_ = -1;

    std::int64_t roundRobinCounter_ = 0;
    std::optional<std::int32_t> stickyPartition_;
    std::int64_t stickyBytes_ = 0;
    /// The partitions that the sticky partitioner has written to.
    std::set<std::int32_t> used_;
};

} // namespace lab
