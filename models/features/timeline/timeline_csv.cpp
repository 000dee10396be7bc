#include "models/features/timeline/timeline_csv.h"

#include "models/io/csv.h"

namespace lab {

QByteArray timelineCsv(const Snapshot& snapshot, std::span<const GroupView> groups) {
    Csv csv;
    csv.row("topic", "partition", "member", "group", "from_ms", "to_ms");
    for (const GroupView& group : groups) {
        for (const auto& [partition, spans] : group.history.lanes) {
            for (std::size_t index = 0; index < spans.size(); ++index) {
                const Instant to = index + 1 < spans.size() ? spans[index + 1].from : snapshot.now;
                const auto addRow = [&, id = partition,
                                     from = spans[index].from](std::optional<ConsumerIndex> reader) {
                    csv.row(snapshot.names->topics[id.topic], id.partition, group.consumerName(reader),
                            group.id.value, from, to);
                };
                addRow(spans[index].reader);
                std::ranges::for_each(spans[index].others, addRow);
            }
        }
    }
    return csv.bytes();
}

QByteArray lagCsv(const Snapshot& /*snapshot*/, std::span<const GroupView> groups) {
    Csv csv;
    csv.row("time_ms", "group", "lag", "unread_lag");
    for (const GroupView& group : groups) {
        for (const LagSample& sample : group.history.lag) {
            csv.row(sample.at, group.id.value, sample.total(), sample.unread);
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

} // namespace lab
