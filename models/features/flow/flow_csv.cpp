#include "models/features/flow/flow_csv.h"

#include "models/features/flow/flow_picture.h"
#include "models/io/csv.h"

namespace lab {

QByteArray flowCsv(const Snapshot& snapshot, std::span<const GroupView> groups) {
    Csv csv;
    csv.row("topic", "partition", "group", "first_offset", "last_offset", "state", "member", "committed",
            "position", "deliveries", "lock_ends_ms");
    for (const GroupView& group : groups) {
        for (const PartitionView& partition : group.partitions) {
            if (isInternal(partition.id.topic)) {
                continue;
            }
            const FlowRow row = flowRowOf(snapshot, partition.id, std::array{&group}, {});
            for (const RecordSpan& span : row.readings.front()->spans) {
                csv.row(snapshot.names->topics[row.id.topic], row.id.partition, group.id.value, span.from,
                        span.to - 1, nameOf(span.state), group.consumerName(span.consumer),
                        partition.committed, partition.position,
                        span.deliveries > 0 ? std::optional<std::int64_t>(span.deliveries) : std::nullopt,
                        span.lockEnds);
            }
        }
    }
    return csv.bytes();
}

} // namespace lab
