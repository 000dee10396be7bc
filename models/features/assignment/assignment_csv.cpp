#include "models/features/assignment/assignment_csv.h"

#include "models/io/csv.h"

namespace lab {

QByteArray assignmentCsv(const Snapshot& snapshot, std::span<const GroupView> groups) {
    Csv csv;
    csv.row("topic", "partition", "member", "group", "being_read", "lag", "target");
    for (const GroupView& group : groups) {
        for (const PartitionView& view : group.partitions) {
            const auto addRow = [&](std::optional<ConsumerIndex> owner, bool isRead) {
                csv.row(snapshot.names->topics[view.id.topic], view.id.partition, group.consumerName(owner),
                        group.id.value, isRead ? "true" : "false", view.lag, group.consumerName(view.target));
            };
            if (view.sharers.empty()) {
                addRow(view.owner, view.isRead);
            }
            for (const ConsumerIndex sharer : view.sharers) {
                addRow(sharer, group.isReadBy(view, sharer));
            }
        }
    }
    return csv.bytes();
}

} // namespace lab
