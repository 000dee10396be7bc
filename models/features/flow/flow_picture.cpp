#include "models/features/flow/flow_picture.h"

#include "models/features/flow/share_spans.h"

#include <ranges>

namespace lab {

namespace {

const Transits kNoTransits;

/// A cluster with too many partitions shows only those of the group on view.
Partitions partitionsOnView(const GroupFocus& focus) {
    const std::vector<ReplicatedPartition>& all = focus.snapshot->cluster.partitions;
    // Without those of internal topics, which come last, they are in order.
    auto own = all | std::views::transform(&ReplicatedPartition::id) |
               std::views::filter([](TopicPartition partition) { return !isInternal(partition.topic); });
    Partitions partitions;
    if (all.size() <= FlowPicture::kMostRows || focus.group == nullptr) {
        std::ranges::copy(own, std::back_inserter(partitions));
    } else {
        std::ranges::set_intersection(own,
                                      focus.group->partitions | std::views::transform(&PartitionView::id),
                                      std::back_inserter(partitions));
    }

    return partitions;
}

void chooseGroups(FlowPicture& picture, const GroupFocus& focus, const Partitions& partitions) {
    if (focus.group == nullptr) {
        return;
    }
    picture.groups = {focus.group};
    for (const GroupView& group : focus.snapshot->groups) {
        const auto reads = [&](TopicPartition partition) {
            return group.indexOfPartition(partition).has_value();
        };
        if (&group == focus.group || std::ranges::none_of(partitions, reads)) {
            continue;
        }
        if (picture.groups.size() < FlowPicture::kMostGroups) {
            picture.groups.push_back(&group);
        } else {
            ++picture.hiddenGroups;
        }
    }
}

void chooseProducers(FlowPicture& picture) {
    const Snapshot& snapshot = *picture.snapshot;
    for (const ProducerView& producer : snapshot.producers) {
        const TopicId topic = snapshot.names->topics.at(producer.spec.topic);
        if (std::ranges::none_of(picture.rows,
                                 [topic](const FlowRow& row) { return row.id.topic == topic; })) {
            continue;
        }
        if (picture.producers.size() < FlowPicture::kMostProducers) {
            picture.producers.push_back(&producer);
        } else {
            ++picture.hiddenClients;
        }
    }
    picture.hasRealProducers = snapshot.cluster.config->gateway.has_value();
}

/// In a large group, only the owners of the rows get a card.
void chooseMembers(FlowPicture& picture) {
    std::size_t all = 0;
    for (const GroupView* group : picture.groups) {
        all += group->consumers.size();
    }
    const std::size_t share = FlowPicture::kMostConsumers / std::max<std::size_t>(picture.groups.size(), 1);
    for (std::size_t group = 0; group < picture.groups.size(); ++group) {
        std::set<ConsumerIndex> chosen;
        const std::size_t size = picture.groups[group]->consumers.size();
        const std::size_t room = std::min(all <= FlowPicture::kMostConsumers ? all : share, size);
        for (const FlowRow& row : picture.rows) {
            for (const ConsumerIndex owner :
                 row.readings[group] ? row.readings[group]->owners() : std::vector<ConsumerIndex>()) {
                if (chosen.size() < room) {
                    chosen.insert(owner);
                }
            }
        }
        for (ConsumerIndex consumer = 0; consumer < size && chosen.size() < room; ++consumer) {
            if (picture.groups[group]->consumers[consumer].isFound) {
                chosen.insert(consumer);
            }
        }
        for (const ConsumerIndex consumer : chosen) {
            picture.members.push_back({group, consumer});
        }
    }
    picture.hiddenClients += all - picture.members.size();
}

/// The true extent of the leader's log, or of the last leader's while there is none.
LogExtent extentOf(const Snapshot& snapshot, const FlowRow& row) {
    const ReplicatedPartition& partition = *snapshot.cluster.find(row.id);
    LogExtent extent;
    for (const ReplicaView& replica : partition.replicas) {
        if (row.leader ? replica.broker == row.leader : replica.highWatermark >= extent.highWatermark) {
            extent = {replica.logStart, replica.highWatermark, replica.logEnd};
        }
    }
    if (row.log != nullptr) {
        extent = {row.log->startOffset(), std::min(extent.highWatermark, row.log->endOffset()),
                  row.log->endOffset()};
    }
    return extent;
}

/// Leaves out the records that are still on their way from a producer.
void undoProduces(FlowRow& row, const std::vector<std::optional<ReadingMarks>>& marks,
                  const Transits& transits) {
    Offset end = row.extent.end;
    for (const RecordsTransit& transit : transits.records) {
        if (transit.kind == RecordsTransit::Kind::Produce && transit.partition == row.id &&
            !transit.travel.isLost) {
            end = std::min(end, transit.from);
        }
    }
    for (const std::optional<ReadingMarks>& ofGroup : marks) {
        end = std::max(end, ofGroup ? ofGroup->reach() : 0);
    }
    row.extent.end = std::clamp(end, row.extent.start, row.extent.end);
    row.extent.highWatermark = std::min(row.extent.highWatermark, row.extent.end);
}

} // namespace

TransactionPart FlowRow::transactionAt(Offset offset) const {
    return log != nullptr ? TransactionPart::at(*log, offset, extent.end) : TransactionPart();
}

std::optional<Offset> FlowRow::lastStableOffset() const {
    const Offset stable = log != nullptr ? log->lastStableOffset(extent.highWatermark) : extent.highWatermark;
    return stable < extent.highWatermark ? std::optional(stable) : std::nullopt;
}

std::vector<Offset> FlowRow::offsetsToShow() const {
    constexpr Offset kLongestWholeSpan = 12;
    std::vector<Offset> markers;
    std::vector<Offset> recent;
    std::vector<Offset> neighbours;
    std::vector<Offset> insideRecent;
    if (const std::optional<Offset> stable = lastStableOffset()) {
        markers.push_back(*stable);
    }
    for (const std::optional<PartitionReading>& reading : readings) {
        if (!reading) {
            continue;
        }
        if (reading->committed) {
            markers.push_back(*reading->committed);
            neighbours.push_back(*reading->committed - 1);
        }
        if (reading->position) {
            markers.push_back(*reading->position - 1);
            neighbours.push_back(*reading->position);
        }
        for (const RecordSpan& span : std::views::reverse(reading->spans)) {
            const bool isUnsettled = span.state == RecordState::Locked ||
                                     span.state == RecordState::Archived ||
                                     (span.state == RecordState::Available && span.deliveries > 0);
            if (span.isRecent || span.state == RecordState::ToBeRepeated || isUnsettled) {
                recent.insert(recent.end(), {span.from, span.to - 1});
                for (Offset offset = span.from; offset < std::min(span.to, span.from + kLongestWholeSpan);
                     ++offset) {
                    insideRecent.push_back(offset);
                }
            }
        }
    }
    for (const std::vector<Offset>* more : {&recent, &neighbours, &insideRecent}) {
        markers.insert(markers.end(), more->begin(), more->end());
    }
    return markers;
}

FlowRow flowRowOf(const Snapshot& snapshot, TopicPartition partition,
                  std::span<const GroupView* const> groups, const Transits& transits) {
    FlowRow row{.id = partition, .leader = snapshot.metadata.leaderOf(partition)};
    row.isServed = row.leader && snapshot.cluster.broker(*row.leader).condition.isRunning();
    if (snapshot.flow && snapshot.flow->logs.contains(partition)) {
        row.log = &snapshot.flow->logs.at(partition);
    }
    row.extent = extentOf(snapshot, row);
    std::vector<std::optional<ReadingMarks>> marks;
    for (const GroupView* group : groups) {
        std::optional<ReadingMarks>& ofGroup = marks.emplace_back();
        if (const std::optional<std::size_t> index = group->indexOfPartition(partition)) {
            ofGroup.emplace(snapshot, *group, group->partitions[*index], transits);
        }
    }
    undoProduces(row, marks, transits);
    for (std::optional<ReadingMarks>& ofGroup : marks) {
        std::optional<PartitionReading>& reading = row.readings.emplace_back();
        if (const GroupView* group = ofGroup ? ofGroup->group : nullptr;
            group != nullptr && group->isShare()) {
            const PartitionView& view = group->partitions[*group->indexOfPartition(partition)];
            reading.emplace(std::move(*ofGroup), row.extent,
                            shareSpansOf(*group, view, row.extent, transits, snapshot.now));
        } else if (ofGroup) {
            reading.emplace(std::move(*ofGroup), row.extent, row.log, snapshot.now);
        }
    }
    return row;
}

FlowPicture FlowPicture::of(const GroupFocus& focus, bool hasMotion) {
    const Snapshot& snapshot = *focus.snapshot;
    FlowPicture picture{&snapshot, hasMotion && snapshot.flow};
    picture.transits = picture.hasMotion ? &snapshot.flow->transits : &kNoTransits;
    Partitions partitions = partitionsOnView(focus);
    picture.hiddenRows = partitions.size() - std::min(partitions.size(), kMostRows);
    partitions.resize(partitions.size() - picture.hiddenRows);
    chooseGroups(picture, focus, partitions);
    for (const TopicPartition partition : partitions) {
        picture.rows.push_back(flowRowOf(snapshot, partition, picture.groups, *picture.transits));
    }
    chooseProducers(picture);
    chooseMembers(picture);
    return picture;
}

std::optional<std::size_t> FlowPicture::rowOf(TopicPartition partition) const {
    const auto found = std::ranges::find(rows, partition, &FlowRow::id);
    return found != rows.end() ? std::optional(found - rows.begin()) : std::nullopt;
}

std::optional<std::size_t> FlowPicture::memberOf(NodeId node) const {
    const auto found =
        std::ranges::find(members, node, [this](Member member) { return consumerOf(member).node; });
    return found != members.end() ? std::optional(found - members.begin()) : std::nullopt;
}

} // namespace lab
