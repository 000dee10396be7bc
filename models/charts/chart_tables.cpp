#include "models/charts/chart_tables.h"

#include "models/charts/csv.h"

#include <concepts>

namespace lab {

namespace {

std::string_view nameIn(const GroupView& group, std::optional<ConsumerIndex> consumer) {
    return consumer ? std::string_view(group.consumers[*consumer].spec.name) : std::string_view();
}

std::string_view nameIn(const GroupComparison& group, const Owners& owners, TopicPartition partition) {
    const auto owner = owners.find(partition);
    return owner == owners.end() ? std::string_view() : std::string_view(group.consumers[owner->second]);
}

} // namespace

QByteArray assignmentCsv(const Snapshot& snapshot, std::span<const GroupView> groups) {
    Csv csv;
    csv.row("topic", "partition", "member", "group", "being_read", "lag");
    for (const GroupView& group : groups) {
        for (const PartitionView& view : group.partitions) {
            csv.row(snapshot.names->topics[view.id.topic], view.id.partition, nameIn(group, view.owner),
                    group.id.value, view.isRead ? "true" : "false", view.lag);
        }
    }
    return csv.bytes();
}

QByteArray timelineCsv(const Snapshot& snapshot, std::span<const GroupView> groups) {
    Csv csv;
    csv.row("topic", "partition", "member", "group", "from_ms", "to_ms");
    for (const GroupView& group : groups) {
        for (const auto& [partition, spans] : group.history.lanes) {
            for (std::size_t index = 0; index < spans.size(); ++index) {
                const Instant to = index + 1 < spans.size() ? spans[index + 1].from : snapshot.now;
                csv.row(snapshot.names->topics[partition.topic], partition.partition,
                        nameIn(group, spans[index].reader), group.id.value, spans[index].from, to);
            }
        }
    }
    return csv.bytes();
}

QByteArray offsetsCsv(const Snapshot& snapshot, std::span<const GroupView> groups) {
    Csv csv;
    csv.row("topic", "partition", "member", "group", "committed", "position", "log_end", "lag");
    for (const GroupView& group : groups) {
        for (const PartitionView& view : group.partitions) {
            csv.row(snapshot.names->topics[view.id.topic], view.id.partition, nameIn(group, view.owner),
                    group.id.value, view.committed, view.position, view.logEnd, view.lag);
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

QByteArray comparisonCsv(const Names& names, std::span<const GroupComparison> groups) {
    Csv csv;
    csv.row("strategy", "topic", "partition", "group", "before", "after");
    for (const GroupComparison& group : groups) {
        for (const StrategyOutcome& outcome : group.outcomes) {
            for (const TopicPartition partition : group.partitions) {
                csv.row(outcome.strategy->name, names.topics[partition.topic], partition.partition,
                        group.group.value, nameIn(group, outcome.before, partition),
                        nameIn(group, outcome.after, partition));
            }
        }
    }
    return csv.bytes();
}

} // namespace lab
