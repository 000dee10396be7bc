#include "models/features/flow/record_story.h"

#include "broker/core/java.h"
#include "models/features/flow/flow_captions.h"
#include "models/features/flow/share_spans.h"
#include "models/features/records/record_text.h"
#include "models/story/event_text.h"
#include "models/text/words.h"

namespace lab {

QString RecordStory::heading(const RecordAddress& address) {
    return filled(tr("%1, offset %2"), nameOf(address.partition), address.offset);
}

QString RecordStory::of(const Snapshot& snapshot) {
    if (!snapshot.journey) {
        return tr("The leader's log has no record at this offset just now.");
    }
    const RecordStory story(snapshot);
    const RecordJourney& journey = story.journey_;
    if (journey.batch->isControl()) {
        return story.ofMarker();
    }
    std::vector<Step> steps;
    story.addWriting(steps);
    for (const auto& [group, consumption] : journey.groups) {
        story.addReading(steps, group, consumption);
    }
    std::ranges::stable_sort(steps, {}, &Step::first);

    const RecordText text = RecordText::of(journey.partition.topic, journey.record, *snapshot.names);
    QStringList lines{filled(tr("Key: %1"), text.key), filled(tr("Value: %1"), text.value),
                      story.whyThisPartition(), QString()};
    for (const auto& [at, step] : steps) {
        lines << filled("%1  %2", Words::exactClock(at), step);
    }
    return (lines + story.outstanding()).join('\n');
}

QString RecordStory::ofMarker() const {
    const TransactionMarker marker = TransactionMarker::in(*journey_.batch);
    const TransactionalIdView* id = snapshot_.transactions.of(marker.producer.id);
    return filled(tr("This is the %1 marker that ended a transaction of %2 at %3. It takes an offset, but no "
                     "application sees it."),
                  nameOf(marker.result), id != nullptr ? toText(id->id) : toText(marker.producer.id),
                  Words::exactClock(journey_.record.timestamp));
}

QString RecordStory::whyThisPartition() const {
    const Record& record = journey_.record;
    if (!journey_.sent) {
        return tr("It was in the log when the run began.");
    }
    if (record.payload->packed) {
        return tr("A real producer chose the partition.");
    }
    const std::int32_t partition = journey_.partition.partition;
    const std::int32_t among = record.partitionedAmong;
    switch (record.partitionedBy) {
    case PartitionRule::Named:
        break;
    case PartitionRule::InTurn:
        return filled(tr("It has no key, and it was the turn of partition %1 of %2."), partition, among);
    case PartitionRule::Key:
        return filled(tr("Its key chose the partition: murmur2(key) % %1 = %2 % %1 = %3."), among,
                      java::toPositive(java::murmur2(*record.key())), partition);
    case PartitionRule::Sticky:
        return filled(tr("The sticky partitioner was staying on partition %1, which it had drawn at random."),
                      partition);
    case PartitionRule::RoundRobin:
        return filled(tr("RoundRobinPartitioner had come to partition %1."), partition);
    }
    return tr("The sender named the partition.");
}

void RecordStory::addWriting(std::vector<Step>& steps) const {
    if (!journey_.sent) {
        return;
    }
    const Names& names = *snapshot_.names;
    steps.emplace_back(journey_.sent->at, filled(tr("sent by %1"), names.nodes[journey_.sent->node]));
    steps.emplace_back(journey_.stored->at, filled(tr("stored by %1"), names.nodes[journey_.stored->node]));
    if (journey_.replicatedAt) {
        steps.emplace_back(*journey_.replicatedAt,
                           filled(tr("replicated to the ISR: %1"), Words::brokerList(journey_.isr)));
    }
    if (journey_.markedAt) {
        steps.emplace_back(*journey_.markedAt,
                           journey_.transaction == TransactionStatus::Committed
                               ? tr("a marker commits its transaction")
                               : tr("a marker aborts its transaction, so read_committed consumers drop it"));
    }
}

void RecordStory::addReading(std::vector<Step>& steps, const GroupId& group,
                             const RecordJourney::Consumption& consumption) const {
    const Names& names = *snapshot_.names;
    for (const auto& [at, consumer] : consumption.fetches) {
        steps.emplace_back(at, filled(tr("fetched by %1"), names.nodes[consumer]));
    }
    bool isRepeat = false;
    for (const auto& [at, consumer] : consumption.processings) {
        const QString pattern =
            std::exchange(isRepeat, true) ? tr("processed again by %1") : tr("processed by %1");
        steps.emplace_back(at, filled(pattern, names.nodes[consumer]));
    }
    for (const Event& failure : consumption.failures) {
        steps.emplace_back(failure.at, EventText(names).of(failure));
    }
    if (consumption.committedAt) {
        steps.emplace_back(*consumption.committedAt,
                           filled(tr("committed: %1 goes on at %2"), group, consumption.commit));
    }
}

/// What has not happened yet.
QStringList RecordStory::outstanding() const {
    if (!journey_.replicatedAt) {
        return {tr("It is not below the high watermark yet, so no consumer can fetch it.")};
    }
    QStringList lines;
    if (journey_.transaction == TransactionStatus::Open) {
        lines << tr("Its transaction is still open, so no read_committed consumer can fetch it.");
    }
    for (const GroupView& group : snapshot_.groups) {
        const std::optional<std::size_t> index = group.indexOfPartition(journey_.partition);
        const auto consumption = journey_.groups.find(group.id);
        const bool isProcessed =
            consumption != journey_.groups.end() && !consumption->second.processings.empty();
        if (index && group.isShare()) {
            const LogExtent record{journey_.offset, journey_.offset + 1, journey_.offset + 1};
            const RecordSpan span =
                shareSpansOf(group, group.partitions[*index], record, {}, snapshot_.now).front();
            lines << filled(tr("In group %1 it is %2."), group.id,
                            FlowCaptions::state(span, group, snapshot_.now));
        } else if (index && !isProcessed) {
            lines << filled(tr("Group %1 has not processed it in this run."), group.id);
        } else if (index && group.partitions[*index].committed <= journey_.offset) {
            lines << filled(tr("The commit of group %1 is not past it."), group.id);
        }
    }
    return lines;
}

} // namespace lab
