#include "models/view/cluster_tables.h"

#include "models/features/throughput/throughput.h"
#include "models/io/csv.h"

namespace lab {

QByteArray replicasCsv(const Snapshot& snapshot) {
    Csv csv;
    csv.row("topic", "partition", "broker", "leader", "epoch", "replicas", "isr", "log_start",
            "high_watermark", "log_end", "bytes");
    for (const ReplicatedPartition& partition : snapshot.cluster.partitions) {
        const PartitionMetadata& state = *snapshot.metadata.find(partition.id);
        for (const ReplicaView& replica : partition.replicas) {
            const auto ifSeen = [&](ReplicaView::Sight needed, std::int64_t value) {
                return replica.sight <= needed ? std::optional(value) : std::nullopt;
            };
            using enum ReplicaView::Sight;
            csv.row(snapshot.names->topics[partition.id.topic], partition.id.partition, replica.broker,
                    state.leader, ifSeen(All, state.leaderEpoch.value), state.replicas, state.isr,
                    ifSeen(UpToWatermark, replica.logStart), ifSeen(UpToWatermark, replica.highWatermark),
                    ifSeen(All, replica.logEnd), ifSeen(All, replica.bytes));
        }
    }
    return csv.bytes();
}

QByteArray failoverCsv(const Snapshot& snapshot) {
    Csv csv;
    csv.row("node", "failed_ms", "detected_ms", "replaced_ms", "read_again_ms", "lost", "repeated");
    for (const Failure& failure : snapshot.cluster.history.failures) {
        csv.row(snapshot.names->nodes[failure.node], failure.at, failure.detected, failure.replaced,
                failure.readAgain, failure.lost, failure.repeated);
    }
    return csv.bytes();
}

QByteArray logCsv(const Snapshot& snapshot) {
    Csv csv;
    csv.row("segment", "offset", "batch_position", "timestamp_ms", "epoch", "key_bytes", "value_bytes");
    for (std::size_t index = 0; snapshot.log && index < snapshot.log->log.segmentCount(); ++index) {
        const Segment& segment = snapshot.log->log.segment(index);
        for (const StoredBatch& stored : segment.batches()) {
            for (const Record& record : stored.batch->records()) {
                csv.row(segment.baseOffset(), stored.offsetOf(record), stored.position, record.timestamp,
                        stored.leaderEpoch.value, record.keySize(), record.valueSize());
            }
        }
    }
    return csv.bytes();
}

QByteArray dataPathCsv(const Snapshot& snapshot) {
    const TopicTraffic& traffic = snapshot.cluster.traffic;
    Csv csv;
    csv.row("appended_bytes", "bytes_to_followers", "bytes_to_consumers");
    csv.row(traffic.appendedBytes, traffic.bytesToFollowers, traffic.bytesToConsumers);
    return csv.bytes();
}

QByteArray throughputCsv(const Snapshot& snapshot) {
    Csv csv;
    csv.row("time_ms", "name", "measure", "records", "bytes");
    const std::vector<Meter> meters = metersOf(snapshot);
    for (const TrafficSample& sample : snapshot.cluster.history.traffic) {
        for (const Meter& meter : meters) {
            const Traffic reading = meter.readingIn(sample);
            csv.row(sample.at, meter.name, nameOf(meter.measure), reading.records, reading.bytes);
        }
    }
    return csv.bytes();
}

} // namespace lab
