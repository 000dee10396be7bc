#include "models/features/offsets/offsets_csv.h"

#include "models/io/csv.h"

namespace lab {

QByteArray offsetsCsv(const Snapshot& snapshot, std::span<const GroupView> groups) {
    Csv csv;
    csv.row("topic", "partition", "member", "group", "committed", "position", "log_end", "lag");
    for (const GroupView& group : groups) {
        for (const PartitionView& view : group.partitions) {
            csv.row(snapshot.names->topics[view.id.topic], view.id.partition, group.consumerName(view.owner),
                    group.id.value, view.committed, view.position, view.logEnd, view.lag);
        }
    }
    return csv.bytes();
}

} // namespace lab
