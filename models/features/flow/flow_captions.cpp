#include "models/features/flow/flow_captions.h"

#include "models/story/captions.h"
#include "models/text/words.h"

namespace lab {

QString FlowCaptions::trouble(const FlowPicture& picture) {
    QStringList parts;
    for (std::size_t group = 0; group < picture.groups.size(); ++group) {
        if (const QString text = troubleOf(picture, group); !text.isEmpty()) {
            parts << (picture.groups.size() > 1 ? filled(tr("%1: %2"), picture.groups[group]->id, text)
                                                : text);
        }
    }
    return Captions::joined(parts);
}

QString FlowCaptions::omissions(const FlowPicture& picture) {
    QStringList hidden;
    if (picture.hiddenRows > 0) {
        hidden << Words::partitions(static_cast<std::int64_t>(picture.hiddenRows));
    }
    if (picture.hiddenGroups > 0) {
        hidden << filled(tr("%1 of the groups"), picture.hiddenGroups);
    }
    if (picture.hiddenClients > 0) {
        hidden << filled(tr("%1 of the clients"), picture.hiddenClients);
    }
    QStringList parts;
    if (!hidden.isEmpty()) {
        parts << filled(tr("Not shown: %1"), Words::list(hidden));
    }
    if (!picture.snapshot->flow) {
        parts << tr("too large to show messages, repeats and skips");
    }
    return Captions::joined(parts);
}

QString FlowCaptions::rebalanceStep(const FlowPicture& picture, const GroupView& group) {
    const GroupTransit* latest = nullptr;
    for (const GroupTransit& transit : picture.transits->groups) {
        const bool isOnItsWay = transit.travel.departs <= picture.snapshot->now && !transit.travel.isLost;
        if (isOnItsWay && !transit.isRoutine() && group.indexOfConsumer(transit.consumer) &&
            (latest == nullptr || transit.travel.departs > latest->travel.departs)) {
            latest = &transit;
        }
    }
    return latest != nullptr ? filled(tr("%1 in slow motion: %2"), Words::clock(latest->travel.sentAt),
                                      explain(*latest, group.type))
                             : QString();
}

QString FlowCaptions::coordinator(const GroupView& group) {
    return group.coordinator ? filled(tr("on broker %1, the coordinator of %2"), *group.coordinator, group.id)
                             : filled(tr("has no leader, so %1 has no coordinator"), group.id);
}

QString FlowCaptions::compaction(const Snapshot& snapshot, const GroupView& group) {
    const EventLog& events = snapshot.events;
    const std::size_t first = firstEventFrom(events, snapshot.now - kRecentTime);
    for (std::size_t index = events.size(); index > first; --index) {
        const Event& event = events[index - 1];
        const auto* compacted = event.as<event::Compacted>();
        if (compacted != nullptr && compacted->partition == group.offsetsPartition) {
            return filled(tr("At %1 compaction removed %2"), event.at, Words::records(compacted->removed));
        }
    }
    return {};
}

QStringList FlowCaptions::labels(const GroupTransit& transit, const Snapshot& snapshot) {
    if (transit.error == ErrorCode::RebalanceInProgress) {
        return {tr("rebalance!")};
    }
    if (transit.error == ErrorCode::UnstableOffsetCommit) {
        return {tr("pending")};
    }
    if (transit.error != ErrorCode::None) {
        return {transit.error == ErrorCode::MemberIdRequired ? tr("member id") : tr("refused")};
    }
    if (transit.assignment) {
        const QString count = Words::partitions(std::ssize(*transit.assignment));
        return {transit.assignment->empty() ? count : snapshot.shortListOf(*transit.assignment), count,
                toText(transit.assignment->size())};
    }
    switch (transit.kind) {
    case GroupTransit::Kind::Commit:
        return labelsOfOffsets(transit, tr("commit %1")) << tr("commit");
    case GroupTransit::Kind::OffsetFetch:
        return labelsOfOffsets(transit, tr("start at %1"))
               << (transit.entries.empty() || !transit.entries.front().offset ? tr("no commit")
                                                                              : tr("offsets"));
    case GroupTransit::Kind::JoinGroup:
        return {transit.isResponse ? tr("joined") : "JoinGroup"};
    case GroupTransit::Kind::SyncGroup:
        return {"SyncGroup"};
    case GroupTransit::Kind::LeaveGroup:
        return {tr("leaving")};
    case GroupTransit::Kind::Heartbeat:
        break;
    }
    return {};
}

QString FlowCaptions::state(RecordState state) {
    switch (state) {
    case RecordState::Waiting:
        return tr("waiting");
    case RecordState::Polled:
        return tr("polled");
    case RecordState::Processed:
        return tr("processed");
    case RecordState::ToBeRepeated:
        return tr("will be repeated");
    case RecordState::Repeated:
        return tr("repeated");
    case RecordState::Committed:
        return tr("committed");
    case RecordState::Available:
        return tr("available");
    case RecordState::Locked:
        return tr("locked");
    case RecordState::Acknowledged:
        return tr("acknowledged");
    case RecordState::Archived:
        return tr("archived");
    case RecordState::BeforeStart:
        return tr("before the start");
    case RecordState::Marker:
        return tr("marker");
    case RecordState::Dropped:
        return tr("dropped as aborted");
    case RecordState::Skipped:
        break;
    }
    return tr("skipped");
}

QString FlowCaptions::state(const RecordSpan& span, const GroupView& group, Instant now) {
    QString text = state(span.state);
    if (span.state == RecordState::Locked && span.consumer) {
        const std::string_view holder = group.consumerName(span.consumer);
        text = span.lockEnds
                   ? filled(tr("locked by %1 for another %2"), holder, Words::countdown(*span.lockEnds - now))
                   : filled(tr("locked by %1"), holder);
    }
    return span.deliveries > 0 ? filled(tr("%1, delivery count %2"), text, span.deliveries) : text;
}

QStringList FlowCaptions::troublesOfShareGroup(const GroupView& group, Instant now) {
    QStringList parts;
    const auto silent = std::ranges::find_if(group.consumers, [](const ConsumerView& consumer) {
        return consumer.lockedRecords > 0 && Captions::isInTrouble(consumer);
    });
    if (silent != group.consumers.end()) {
        parts << filled(tr("%1 holds %2 for another %3"), silent->spec.name,
                        Words::records(silent->lockedRecords), Words::countdown(silent->firstLockEnds - now));
    }
    if (group.totals.archived > 0) {
        parts << filled(tr("%1 archived"), Words::records(group.totals.archived));
    }
    return parts;
}

QString FlowCaptions::troubleOf(const FlowPicture& picture, std::size_t group) {
    Partitions unread;
    std::int64_t toBeRepeated = 0;
    std::int64_t repeated = 0;
    std::int64_t skipped = 0;
    for (const FlowRow& row : picture.rows) {
        if (const std::optional<PartitionReading>& reading = row.readings[group]) {
            if (reading->isStranded) {
                unread.push_back(row.id);
            }
            toBeRepeated += reading->count(RecordState::ToBeRepeated);
            repeated += reading->countRecent(RecordState::Repeated);
            skipped += reading->countRecent(RecordState::Skipped);
        }
    }
    for (const PartitionView& partition : picture.groups[group]->partitions) {
        if (partition.isStranded &&
            std::ranges::find(picture.rows, partition.id, &FlowRow::id) == picture.rows.end()) {
            unread.push_back(partition.id);
        }
    }
    QStringList parts;
    if (!unread.empty()) {
        parts << filled(tr("Nobody reads %1"), picture.snapshot->shortListOf(unread));
    }
    parts << troublesOfShareGroup(*picture.groups[group], picture.snapshot->now);
    const bool isBrief = picture.groups.size() > 1;
    for (const auto& [records, pattern] :
         {std::pair(toBeRepeated, isBrief ? tr("%1 will be repeated")
                                          : tr("%1 processed but not committed will be repeated")),
          std::pair(repeated, tr("%1 processed again")), std::pair(skipped, tr("%1 skipped"))}) {
        if (records > 0) {
            parts << filled(pattern, Words::records(records));
        }
    }
    return Captions::joined(parts);
}

QString FlowCaptions::explain(const GroupTransit& transit, GroupType type) {
    if (transit.error == ErrorCode::RebalanceInProgress) {
        return tr("the members hear of the rebalance");
    }
    if (transit.error != ErrorCode::None) {
        return filled(tr("the coordinator answers %1"), nameOf(transit.error));
    }
    // A KIP-848 group has no leader, and its classic members do not wait for each other.
    if (type == GroupType::Consumer && transit.kind == GroupTransit::Kind::JoinGroup) {
        return transit.isResponse ? tr("the coordinator answers at once") : tr("a classic member joins");
    }
    if (type == GroupType::Consumer && transit.kind == GroupTransit::Kind::SyncGroup) {
        return transit.isResponse ? tr("the classic member gets its partitions")
                                  : tr("the classic member asks for its partitions");
    }
    switch (transit.kind) {
    case GroupTransit::Kind::JoinGroup:
        return transit.isResponse ? tr("the coordinator answers, and names the leader")
                                  : tr("a member joins, and waits for the others");
    case GroupTransit::Kind::SyncGroup:
        return transit.isResponse ? tr("each member gets its partitions")
                                  : tr("the leader sends the plan, and all ask for their share");
    case GroupTransit::Kind::OffsetFetch:
        return tr("OffsetFetch tells an owner where to start");
    case GroupTransit::Kind::LeaveGroup:
        return tr("a member leaves the group");
    case GroupTransit::Kind::Heartbeat:
    case GroupTransit::Kind::Commit:
        break;
    }
    return transit.isResponse ? tr("a heartbeat's answer brings an assignment")
                              : tr("a member's heartbeat says what it owns");
}

/// With all the offsets, and then with only the first.
QStringList FlowCaptions::labelsOfOffsets(const GroupTransit& transit, const QString& pattern) {
    QStringList offsets;
    for (const GroupTransit::Entry& entry : transit.entries) {
        if (entry.offset) {
            offsets << toText(*entry.offset);
        }
    }
    if (offsets.isEmpty()) {
        return {};
    }
    return {filled(pattern, Words::list(offsets)), filled(pattern, offsets.front() + ", …")};
}

} // namespace lab
