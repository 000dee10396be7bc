#pragma once

#include "broker/kafka/node/context.h"
#include "broker/kafka/replication/replica_manager.h"

#include <vector>

namespace lab {

/// The Context of one shard of a coordinator, through which it writes to its partition. Kafka:
/// CoordinatorContext and PartitionWriter.
class CoordinatorContext : public Context {
public:
    CoordinatorContext(const Context& context, ReplicaManager& replicas, TopicPartition partition)
        : Context(context), replicas_(replicas), partition_(partition) {}

    const MetadataImage& image() const { return *replicas_.image(); }
    TopicPartition partition() const { return partition_; }

    /// Appends the records as one batch. The shard's onWriteFinished() is called when all in-sync replicas
    /// have the batch, or when the write has failed.
    /// With a `producer`, the records belong to its transaction.
    WriteId write(std::vector<Payload> records, Duration timeout,
                  std::optional<ProducerIdAndEpoch> producer = std::nullopt);
    /// A write without records, which finishes when all earlier ones are replicated.
    WriteId awaitEarlierWrites(Duration timeout) { return replicas_.awaitLogEnd(*this, partition_, timeout); }
    /// False while the partition is below min.insync.replicas, when a write would be refused at once. The
    /// broker must lead the partition.
    bool canWrite() const;

    /// Reports an event in the name of this partition's coordinator.
    void announce(NodeEvent event);

private:
    ReplicaManager& replicas_;
    TopicPartition partition_;
};

/// Translates the error of a failed write into the error that the client is told. `ifTooLarge` is the result
/// for a batch that was too large, which differs from request to request.
ErrorCode coordinatorErrorFor(ErrorCode writeError, ErrorCode ifTooLarge);

} // namespace lab
