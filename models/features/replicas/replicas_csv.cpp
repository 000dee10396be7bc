#include "models/features/replicas/replicas_csv.h"

#include "models/io/csv.h"

namespace lab {

QByteArray replicasCsv(const Snapshot& snapshot) {
    Csv csv;
    csv.row("topic", "partition", "broker", "leader", "epoch", "replicas", "isr", "log_start",
            "high_watermark", "log_end", "bytes", "elr");
    for (const ReplicatedPartition& partition : snapshot.cluster.partitions) {
        const PartitionMetadata& state = *snapshot.metadata.find(partition.id);
        for (const ReplicaView& replica : partition.replicas) {
            const auto ifSeen = [&](ReplicaView::Visibility needed, std::int64_t value) {
                return replica.visibility <= needed ? std::optional(value) : std::nullopt;
            };
            using enum ReplicaView::Visibility;
            csv.row(snapshot.names->topics[partition.id.topic], partition.id.partition, replica.broker,
                    state.leader, ifSeen(All, state.leaderEpoch.value), state.replicas, state.isr,
                    ifSeen(UpToWatermark, replica.logStart), ifSeen(UpToWatermark, replica.highWatermark),
                    ifSeen(All, replica.logEnd), ifSeen(All, replica.bytes), state.elr);
        }
    }
    return csv.bytes();
}

} // namespace lab
