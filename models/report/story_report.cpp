#include "models/report/story_report.h"

#include "models/findings/findings_report.h"
#include "models/findings/run_findings.h"
#include "models/report/event_story.h"
#include "models/scenario/scenario_file.h"
#include "models/story/captions.h"
#include "models/story/cluster_captions.h"
#include "models/story/cluster_narration.h"
#include "models/story/transaction_narration.h"
#include "models/story/watch_narration.h"

namespace lab {

QString StoryReport::of(const Snapshot& snapshot) {
    const QString title = ScenarioFile::titleOf(*snapshot.scenario);
    EventStory story;
    const QString events = story.tellNew(snapshot.events, *snapshot.names);
    return (title.isEmpty() ? QString() : title + "\n\n") + events + story.finish() + '\n' +
           outcome(snapshot);
}

QString StoryReport::outcome(const Snapshot& snapshot) {
    const Names& names = *snapshot.names;
    QStringList lines{filled(tr("At %1:"), snapshot.now)};
    for (const GroupView& group : snapshot.groups) {
        lines << owners(group, names) << lag(group, names);
        if (snapshot.can.showTotals) {
            lines << "  " + Captions::totals(group);
        }
    }
    for (const ProducerView& producer : snapshot.producers) {
        lines << filled(tr("Producer %1: %2"), producer.spec.name, Captions::totals(producer.totals));
    }
    for (const TransactionalIdView& id : snapshot.transactions.ids) {
        lines << filled(id.isOngoing() ? tr("Transactions of %1: %2 committed, %3 aborted, and one open")
                                       : tr("Transactions of %1: %2 committed, %3 aborted"),
                        id.id, id.history.committed(), id.history.aborted);
    }
    if (const QString trouble = TransactionNarration(snapshot).missingStateTopic(); !trouble.isEmpty()) {
        lines << trouble;
    }
    lines << (snapshot.realCluster ? QStringList{WatchNarration::ofCluster(snapshot)} : cluster(snapshot));
    return lines.join('\n') + "\n\n" + FindingsReport::text(findingsOf(snapshot));
}

QStringList StoryReport::owners(const GroupView& group, const Names& names) {
    QStringList lines;
    lines << Captions::summary(group);
    for (ConsumerIndex index = 0; index < group.consumers.size(); ++index) {
        const ConsumerView& consumer = group.consumers[index];
        const QString owned = consumer.partitionsOwned > 0
                                  ? Words::partitionList(group.partitionsOf(index), names)
                                  : tr("nothing");
        lines << filled(tr("  %1 (%2): %3"), consumer.spec.name, Captions::status(consumer), owned);
    }
    return lines;
}

QString StoryReport::lag(const GroupView& group, const Names& names) {
    std::int64_t total = 0;
    for (const PartitionView& partition : group.partitions) {
        total += partition.lag;
    }
    if (total == 0 || group.partitions.size() == 1) {
        return filled(tr("  Lag: %1"), total);
    }
    const PartitionView& worst = *std::ranges::max_element(group.partitions, {}, &PartitionView::lag);
    return filled(tr("  Lag: %1, and at most %2 in one partition (%3)"), total, worst.lag,
                  names.partition(worst.id));
}

QStringList StoryReport::cluster(const Snapshot& snapshot) {
    constexpr qsizetype kMostPartitions = 24;
    QStringList lines;
    if (const QString trouble = ClusterNarration(snapshot).missingOffsetsTopic(); !trouble.isEmpty()) {
        lines << trouble;
    }
    for (const ReplicatedPartition& partition : snapshot.cluster.partitions) {
        const PartitionMetadata& state = *snapshot.metadata.find(partition.id);
        if (state.partitionEpoch != PartitionEpoch{0} && lines.size() < kMostPartitions) {
            lines << filled(tr("%1: %2"), snapshot.names->partition(partition.id),
                            ClusterCaptions::summary(state));
        }
    }
    for (const Failure& failure : snapshot.cluster.history.failures) {
        lines << filled(tr("From %1, %2"), failure.at, ClusterCaptions::phases(failure, *snapshot.names));
    }
    return lines;
}

} // namespace lab
