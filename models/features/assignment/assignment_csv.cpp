#include "models/features/assignment/assignment_csv.h"

#include "models/io/csv.h"

namespace lab {

QByteArray assignmentCsv(const Snapshot& snapshot, std::span<const GroupView> groups) {
    Csv csv;
    csv.row("topic", "partition", "member", "group", "being_read", "lag", "target");
    for (const GroupView& group : groups) {
        for (const PartitionView& view : group.partitions) {
            csv.row(snapshot.names->topics[view.id.topic], view.id.partition, group.consumerName(view.owner),
                    group.id.value, view.isRead ? "true" : "false", view.lag,
                    group.consumerName(view.target));
        }
    }
    return csv.bytes();
}

} // namespace lab
