#include "models/story/captions.h"

#include "models/story/group_type_text.h"

namespace lab {

QString Captions::status(const ConsumerView& consumer) {
    return joined(QStringList{activity(consumer)} + roles(consumer));
}

QStringList Captions::roles(const ConsumerView& consumer) {
    QStringList parts;
    if (consumer.showsProtocol) {
        parts << protocol(consumer.config.groupType);
    }
    if (consumer.origin == Origin::Connected) {
        parts << tr("real");
    }
    if (consumer.isLeader && !consumer.isAbsent) {
        parts << tr("group leader");
    }
    if (consumer.reconciliation && consumer.reconciliation->epoch > kJoinEpoch) {
        parts << filled(tr("epoch %1"), consumer.reconciliation->epoch);
    }
    if (consumer.reconciliation) {
        parts << filled(tr("%1 in target"), consumer.partitionsInTarget);
    }
    if (consumer.config.instanceId) {
        parts << tr("static");
    }
    if (consumer.lockedRecords > 0) {
        parts << filled(tr("holds %1"), consumer.lockedRecords);
    }
    return parts;
}

bool Captions::isInTrouble(const ConsumerView& consumer) {
    const ProcessState state = consumer.state;
    return state == ProcessState::Killed || state == ProcessState::Frozen || state == ProcessState::Crashed ||
           consumer.isCutOff || (consumer.activity == Activity::Processing && !consumer.isMember);
}

QString Captions::summary(const GroupView& group) {
    QStringList parts{filled(group.isShare() ? tr("Share group %1") : tr("Group %1"), group.id),
                      toText(nameOf(group.state))};
    if (group.generation != kNoGeneration) {
        parts << generation(group.type, group.generation);
    }
    if (!group.strategyName.empty()) {
        parts << strategy(group);
    }
    return joined(parts);
}

QString Captions::strategy(const GroupView& group) {
    // The lab cannot know whether a real client's own assignor is eager or cooperative.
    return group.strategy != nullptr ? filled(tr("%1 (%2)"), group.strategyName, protocol(group.protocol))
                                     : toText(group.strategyName);
}

QString Captions::protocol(RebalanceProtocol protocol) {
    if (protocol == RebalanceProtocol::Reconciling) {
        return tr("KIP-848");
    }
    return protocol == RebalanceProtocol::Eager ? tr("eager") : tr("cooperative");
}

QString Captions::protocol(GroupType type) {
    return GroupTypeText::of(type).protocol;
}

QString Captions::generation(GroupType type, Generation generation) {
    return filled(GroupTypeText::of(type).generation, generation);
}

QString Captions::topics(const Partitions& partitions, const Names& names) {
    QStringList topics;
    std::optional<TopicId> previous;
    for (const TopicPartition partition : partitions) {
        if (std::exchange(previous, partition.topic) != partition.topic) {
            topics << toText(names.topics[partition.topic]);
        }
    }
    if (topics.isEmpty()) {
        return tr("No topics");
    }
    constexpr qsizetype kLongestList = 44;
    if (topics.size() > 1 && Words::list(topics).size() > kLongestList) {
        return filled(tr("%1 topics"), topics.size());
    }
    return filled(topics.size() == 1 ? tr("Topic %1") : tr("Topics %1"), Words::list(topics));
}

QString Captions::coordinator(const Snapshot& snapshot, const GroupView& group) {
    if (group.offsetsPartitionCount == 0) {
        return briefCoordinator(group);
    }
    const std::string home = snapshot.names->partition(group.offsetsPartition);
    return group.coordinator ? filled(tr("Coordinator: broker %1, leader of %2"), *group.coordinator, home)
                             : filled(tr("No coordinator: %1 has no leader"), home);
}

QString Captions::briefCoordinator(const GroupView& group) {
    return group.coordinator ? filled(tr("Coordinator: broker %1"), *group.coordinator) : QString();
}

QString Captions::lastCommit(const Snapshot& snapshot, const GroupView& group) {
    const std::size_t first = firstEventFrom(snapshot.events, snapshot.now - std::chrono::minutes(1));
    for (std::size_t index = snapshot.events.size(); index > first; --index) {
        const Event& event = snapshot.events[index - 1];
        const auto* commit = event.as<event::Committed>();
        if (commit != nullptr && commit->group == group.id && commit->member) {
            return filled(tr("%1 committed at %2"), snapshot.names->nodes[*commit->member], event.at);
        }
    }
    return {};
}

QString Captions::totals(const GroupView& group) {
    return group.output ? joined({consumption(group), totals(*group.output)}) : consumption(group);
}

QString Captions::totals(const OutputTotals& output) {
    return filled(tr("output: %1 written, %2 duplicates, %3 missing"), output.written, output.duplicates,
                  output.lost());
}

QString Captions::consumption(const GroupView& group) {
    const ConsumptionTotals& totals = group.totals;
    if (group.isShare()) {
        return filled(tr("%1 processed, %2 again, %3 redelivered, %4 archived"), totals.processed,
                      totals.duplicates, totals.redelivered, totals.archived);
    }
    const QString text =
        filled(tr("%1 processed, %2 again, %3 skipped"), totals.processed, totals.duplicates, totals.skipped);
    return totals.abortedRead > 0 ? filled(tr("%1, %2 aborted"), text, totals.abortedRead) : text;
}

QString Captions::totals(const ProductionTotals& totals) {
    const QString outcome = filled(tr("%1 acknowledged, %2 failed"), totals.acked, totals.failed);
    return totals.lost > 0 ? filled(tr("%1, %2 lost"), outcome, totals.lost) : outcome;
}

QString Captions::standstill(ProcessState state, Instant since) {
    switch (state) {
    case ProcessState::Starting:
        return tr("starting");
    case ProcessState::Frozen:
        return filled(tr("frozen at %1"), since);
    case ProcessState::Closing:
        return tr("closing");
    case ProcessState::Closed:
        return filled(tr("closed at %1"), since);
    case ProcessState::Killed:
        return filled(tr("killed at %1"), since);
    case ProcessState::Crashed:
        return filled(tr("failed at %1"), since);
    default:
        return {};
    }
}

QString Captions::activity(const ConsumerView& consumer) {
    if (consumer.state == ProcessState::NotStarted) {
        return consumer.isReal() ? tr("gone") : filled(tr("starts at %1"), consumer.spec.start);
    }
    if (consumer.isReal() && consumer.state == ProcessState::Killed) {
        return filled(tr("disconnected at %1"), consumer.stateSince);
    }
    if (consumer.state != ProcessState::Running) {
        return standstill(consumer.state, consumer.stateSince);
    }
    return consumer.isCutOff ? tr("cut off") : whileRunning(consumer);
}

QString Captions::describe(const ConsumerView& consumer) {
    QStringList lines{filled(tr("%1: %2"), consumer.spec.name, status(consumer))};
    if (consumer.sessionEnds) {
        lines << filled(tr("Its session ends at %1 unless it is heard from."),
                        Words::clock(*consumer.sessionEnds));
    }
    if (consumer.failure) {
        lines << toText(nameOf(*consumer.failure));
    }
    return lines.join('\n');
}

QString Captions::briefActivity(const ConsumerView& consumer) {
    switch (consumer.state) {
    case ProcessState::NotStarted:
        return tr("off");
    case ProcessState::Frozen:
        return tr("frozen");
    case ProcessState::Closing:
    case ProcessState::Closed:
        return tr("closed");
    case ProcessState::Killed:
        return consumer.isReal() ? tr("gone") : tr("killed");
    case ProcessState::Crashed:
        return tr("failed");
    case ProcessState::Starting:
    case ProcessState::Running:
        break;
    }
    if (consumer.isCutOff) {
        return tr("cut off");
    }
    if (consumer.activity == Activity::Processing || consumer.activity == Activity::InCallback) {
        return consumer.isMember ? tr("busy") : tr("out");
    }
    return consumer.partitionsOwned > 0 && !consumer.isAbsent ? tr("reads") : tr("waits");
}

QString Captions::whileRunning(const ConsumerView& consumer) {
    if (consumer.origin == Origin::Watched) {
        const bool isIdle = consumer.partitionsOwned == 0 && consumer.activity != Activity::Joining;
        if (isIdle && consumer.ownsHiddenPartitions) {
            return tr("reads other topics");
        }
        return isIdle ? tr("member, idle") : tr("member");
    }
    if (consumer.activity == Activity::Processing) {
        return consumer.isMember ? tr("processing") : tr("out of the group");
    }
    if (consumer.activity == Activity::InCallback) {
        return tr("in a callback");
    }
    if (consumer.activity == Activity::Joining) {
        return consumer.isAbsent ? tr("waits for its old session") : tr("joining");
    }
    if (consumer.isReal() && (consumer.isAbsent || !consumer.isMember)) {
        return consumer.isAbsent ? tr("silent") : tr("out of the group");
    }
    if (consumer.reconciliation && consumer.partitionsOwned < consumer.partitionsInTarget) {
        return tr("waits for its target");
    }
    return consumer.partitionsOwned == 0 ? tr("idle") : tr("consuming");
}

} // namespace lab
