#include "models/story/cluster_narration.h"
#include "models/story/event_text.h"
#include "models/story/first_story.h"
#include "models/story/narration.h"
#include "models/text/words.h"

#include <algorithm>

namespace lab {

QString Narration::ofShareGroup() const {
    // The most pressing story comes first.
    const QString trouble =
        firstStory(*this, {&Narration::crash, &Narration::startBeyondLog, &Narration::fullWindow,
                           &Narration::absentSharer, &Narration::failedDelivery, &Narration::noSharers,
                           &Narration::rebalance, &Narration::slowSharer, &Narration::unreadPartitions});
    if (!trouble.isEmpty()) {
        return trouble;
    }
    const QString news = ClusterNarration(snapshot_).news();
    return news.isEmpty() ? sharing() : news;
}

QString Narration::firstShareAssignment() const {
    const ConsumerView* waiting = findConsumer(
        [](const ConsumerView& consumer) { return consumer.isMember && consumer.partitionsOwned == 0; });
    if (waiting == nullptr || group_.partitions.empty()) {
        return {};
    }
    const QString when = filled(tr("%1 gets its partitions with a later heartbeat, and sends one every %2 "
                                   "(group.share.heartbeat.interval.ms)."),
                                waiting->spec.name, waiting->config.heartbeatInterval);
    return group_.history.lanes.empty()
               ? Words::sentences(tr("A new share group's first answer is empty, while each partition's "
                                     "state is created in __share_group_state."),
                                  when)
               : when;
}

QString Narration::absentSharer() const {
    const ConsumerView* absent = findConsumer(
        [](const ConsumerView& consumer) { return consumer.isAbsent && consumer.lockedRecords > 0; });
    if (absent != nullptr) {
        return Words::sentences(
            whyAbsent(*absent),
            filled(tr("It holds %1, which nobody else gets until a lock ends, in %2 "
                      "(share.record.lock.duration.ms). Removing the member would not free them."),
                   Words::records(absent->lockedRecords),
                   Words::countdown(absent->firstLockEnds - snapshot_.now)));
    }
    const Event* event = recent<event::DeliveryFailed>();
    const QString wait = absentMember();
    if (wait.isEmpty() || event == nullptr) {
        return wait;
    }
    return Words::sentences(failedDelivery(), wait);
}

QString Narration::startBeyondLog() const {
    for (const PartitionView& partition : group_.partitions) {
        const ReplicatedPartition* replicas = snapshot_.cluster.find(partition.id);
        const ReplicaView* leader = replicas != nullptr ? replicas->on(partition.leader) : nullptr;
        if (partition.shared && leader != nullptr && partition.committed > leader->logEnd) {
            return filled(
                tr("The log of %1 has lost records, and now ends before the group's start offset, %2. New "
                   "records below that offset are never delivered."),
                partitionList({partition.id}), *partition.committed);
        }
    }
    return {};
}

QString Narration::fullWindow() const {
    const std::int64_t window = snapshot_.cluster.config->share->maxRecordLocks;
    for (const PartitionView& partition : group_.partitions) {
        const auto isAvailable = [](const InFlightRecords& records) {
            return records.state == DeliveryState::Available;
        };
        if (partition.shared && *partition.position - *partition.committed >= window &&
            partition.position < partition.logEnd &&
            std::ranges::none_of(partition.shared->inFlight, isAvailable)) {
            return filled(tr("The leader of %1 hands out nothing new. It keeps track of only %2 records past "
                             "the start offset (group.share.partition.max.record.locks), and that waits for "
                             "%3 to finish offset %4."),
                          partitionList({partition.id}), window,
                          snapshot_.names->nodes[partition.shared->inFlight.front().lock.node],
                          *partition.committed);
        }
    }
    return {};
}

QString Narration::failedDelivery() const {
    const Event* event = recent<event::DeliveryFailed>();
    if (event == nullptr) {
        return {};
    }
    const event::DeliveryFailed& failure = *event->as<event::DeliveryFailed>();
    const std::string& member = snapshot_.names->nodes[failure.member];
    const QString records = Words::offsets(partitionList({failure.partition}), failure.from, failure.to);
    // In the order of DeliveryFailure.
    const QStringList causes{tr("At %1, %2 released %3."), tr("At %1, %2 rejected %3."),
                             tr("At %1 the lock of %2 on %3 ran out (share.record.lock.duration.ms)."),
                             tr("At %1, %2 disconnected from the leader, which freed %3 at once.")};
    const QString cause = filled(causes[static_cast<qsizetype>(failure.cause)], event->at, member, records);
    const std::int16_t limit = snapshot_.cluster.config->share->deliveryLimit;
    if (failure.cause == DeliveryFailure::Rejected) {
        return Words::sentences(cause,
                                tr("A rejected record is archived at once, and never delivered again."));
    }
    return Words::sentences(
        cause,
        filled(failure.isArchived ? tr("That was delivery %1 of %2 (group.share.delivery.count.limit). The "
                                       "leader archives what has reached the limit, and the group goes on.")
                                  : tr("That was delivery %1 of at most %2 "
                                       "(group.share.delivery.count.limit), so another may follow."),
               failure.deliveries, limit));
}

QString Narration::slowSharer() const {
    const Duration lock = snapshot_.metadata.groupConfigs->of(group_.id).recordLockDuration;
    const ConsumerView* slow = findConsumer([&](const ConsumerView& consumer) {
        return consumer.lockedRecords > 0 && consumer.firstLockEnds - snapshot_.now < lock * 2 / 3;
    });
    if (slow == nullptr) {
        return {};
    }
    return Words::sentences(filled(tr("%1 still holds %2. The leader takes back what is not acknowledged "
                                      "within %3 (share.record.lock.duration.ms)."),
                                   slow->spec.name, Words::records(slow->lockedRecords),
                                   Words::countdown(slow->firstLockEnds - snapshot_.now)),
                            slow->lockedRecords > 1 && slow->config.maxPollRecords > 1
                                ? tr("A smaller max.poll.records would shorten its batches.")
                                : QString());
}

QString Narration::noSharers() const {
    if (group_.memberCount > 0) {
        return {};
    }
    if (findConsumer([](const ConsumerView& consumer) { return consumer.activity == Activity::Joining; }) !=
        nullptr) {
        return noMembers();
    }
    return filled(
        std::ranges::any_of(group_.partitions,
                            [](const PartitionView& partition) { return partition.shared != nullptr; })
            ? tr("Share group %1 has no members, so nobody reads. A new member goes on from its start "
                 "offsets, which are in __share_group_state.")
            : tr("Share group %1 has no members and no start offsets. Its next member starts where "
                 "share.auto.offset.reset says."),
        group_.id);
}

QString Narration::sharing() const {
    return filled(tr("All is well, with %1 on %2. Nobody owns a partition: its leader locks each record for "
                     "the member that fetches it, for up to %3 (share.record.lock.duration.ms), and stores "
                     "what is acknowledged in __share_group_state."),
                  Words::members(static_cast<std::int64_t>(group_.memberCount)),
                  Words::partitions(std::ssize(group_.partitions)),
                  snapshot_.metadata.groupConfigs->of(group_.id).recordLockDuration);
}

} // namespace lab
