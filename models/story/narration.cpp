#include "models/story/narration.h"

#include "models/story/cluster_narration.h"
#include "models/story/cost_narration.h"
#include "models/story/first_story.h"
#include "models/story/group_type_text.h"
#include "models/story/producer_narration.h"
#include "models/story/transaction_narration.h"
#include "models/story/watch_narration.h"

namespace lab {

namespace {

QString firstText(std::initializer_list<QString> texts) {
    const auto* const found = std::ranges::find_if_not(texts, &QString::isEmpty);
    return found != texts.end() ? *found : QString();
}

/// What there is to say of a group that is out of trouble. Empty if nothing has happened to it.
QString newsOrCost(const Snapshot& snapshot, const GroupView& group, const QString& ownNews) {
    const ClusterNarration cluster(snapshot);
    const TransactionNarration transactions(snapshot);
    const QString news = firstText({ownNews, cluster.news(), transactions.fencing(), transactions.lastAbort(),
                                    transactions.markerLag(group)});
    const QString cost = CostNarration::ofGroup(snapshot, group);
    if (!news.isEmpty()) {
        return Words::sentences(news, cost);
    }
    const QString weakness = cluster.underReplication();
    if (!cost.isEmpty()) {
        return Words::sentences(cost, weakness);
    }
    return weakness.isEmpty() ? QString() : Words::sentences(Narration::tr("The group is well."), weakness);
}

} // namespace

QString Narration::of(const Snapshot& snapshot, const GroupView& group, bool isInSlowMotion) {
    if (snapshot.realCluster) {
        return WatchNarration::of(snapshot, group);
    }
    const ClusterNarration cluster(snapshot);
    const TransactionNarration transactions(snapshot);
    if (QString trouble = firstText({cluster.trouble(), transactions.missingStateTopic()});
        !trouble.isEmpty()) {
        return trouble;
    }
    const Narration narration(snapshot, group);
    if (group.isShare()) {
        return narration.ofShareGroup();
    }
    // The most pressing story comes first.
    if (QString trouble =
            firstStory(narration, {&Narration::crash, &Narration::conversion, &Narration::rebalance,
                                   &Narration::absentMember, &Narration::outsider});
        !trouble.isEmpty()) {
        return trouble;
    }
    if (const QString empty = narration.noMembers(); !empty.isEmpty()) {
        return Words::sentences(empty, CostNarration::skips(snapshot, group));
    }
    if (QString trouble = firstStory(narration, {&Narration::openTransaction, &Narration::slowConsumer,
                                                 &Narration::slowCallback, &Narration::unreadPartitions,
                                                 &Narration::leftBehind});
        !trouble.isEmpty()) {
        return trouble;
    }

    if (const QString playing = isInSlowMotion ? narration.rebalanceInSlowMotion() : QString();
        !playing.isEmpty()) {
        return playing;
    }
    const QString news = firstStory(narration, {&Narration::mixedProtocols, &Narration::idleMembers,
                                                &Narration::freshPlan, &Narration::lostPartitions});
    return firstText({newsOrCost(snapshot, group, news), transactions.routine(group),
                      ProducerNarration::skew(snapshot, &group), narration.routine()});
}

QString Narration::ofCluster(const Snapshot& snapshot) {
    if (snapshot.realCluster) {
        return WatchNarration::ofCluster(snapshot);
    }
    const ClusterNarration cluster(snapshot);
    const TransactionNarration transactions(snapshot);
    if (QString text = firstText({cluster.trouble(), transactions.missingStateTopic(), cluster.news()});
        !text.isEmpty()) {
        return text;
    }
    // Where there is a group, its own narration tells of the producers.
    const QString producers =
        snapshot.groups.empty()
            ? firstText({transactions.ofWatched(), ProducerNarration::skew(snapshot, nullptr)})
            : QString();
    return Words::sentences(CostNarration::ofCluster(snapshot), firstText({producers, cluster.routine()}));
}

QString Narration::ofTransactions(const GroupFocus& focus) {
    const Snapshot& snapshot = *focus.snapshot;
    if (focus.group == nullptr) {
        return ofCluster(snapshot);
    }
    const GroupView& group = *focus.group;
    const TransactionNarration transactions(snapshot);
    return firstText({ClusterNarration(snapshot).trouble(), transactions.missingStateTopic(),
                      transactions.fencing(), transactions.stall(group),
                      Words::sentences(CostNarration::output(group), transactions.newsOfWatched()),
                      transactions.markerLag(group), transactions.ofWatched(), of(snapshot, group)});
}

QString Narration::openTransaction() const {
    return TransactionNarration(snapshot_).stall(group_);
}

QString Narration::noMembers() const {
    if (group_.memberCount > 0) {
        return {};
    }
    if (findConsumer([](const ConsumerView& consumer) { return consumer.activity == Activity::Joining; }) !=
        nullptr) {
        return filled(tr("The consumers are looking for their coordinator: the broker that leads %1."),
                      snapshot_.names->partition(group_.offsetsPartition));
    }
    if (std::ranges::any_of(group_.partitions,
                            [](const PartitionView& view) { return view.committed.has_value(); })) {
        const std::chrono::minutes retention(
            snapshot_.scenario->setup.cluster.reader().integer("offsets.retention.minutes"));
        return filled(tr("Group %1 has no members, so nobody reads. Its commits are kept for %2 "
                         "(offsets.retention.minutes), and a new member goes on from them."),
                      group_.id, Duration(retention));
    }
    return filled(
        tr("Group %1 has no members and no commits. Its next member starts where auto.offset.reset says."),
        group_.id);
}

QString Narration::absentMember() const {
    const ConsumerView* absent = findConsumer([](const ConsumerView& consumer) { return consumer.isAbsent; });
    if (absent == nullptr) {
        return {};
    }
    Partitions unread;
    for (const PartitionView& partition : group_.partitions) {
        if (!partition.isRead && partition.owner == group_.indexOfConsumer(absent->node)) {
            unread.push_back(partition.id);
        }
    }
    const QString cost =
        unread.empty() ? QString() : filled(tr("Until then nobody reads %1."), partitionList(unread));
    return Words::sentences(whyAbsent(*absent), Words::sentences(waitFor(*absent), cost));
}

QString Narration::waitFor(const ConsumerView& absent) const {
    const std::string_view key = infoOf(absent.sessionProtocol).sessionTimeoutKey;
    const EventLog& events = snapshot_.events;
    const Instant renewedAt = absent.sessionEnds ? *absent.sessionEnds - absent.sessionTimeout : kNever;
    for (std::size_t index = firstEventFrom(events, renewedAt);
         index < events.size() && events[index].at == renewedAt; ++index) {
        if (const auto* load = events[index].as<event::CoordinatorLoaded>();
            load != nullptr && load->group == group_.id) {
            return filled(tr("A new coordinator took over at %1, and waits the whole %2 again (%3)."),
                          renewedAt, absent.sessionTimeout, key);
        }
        if (const auto* converted = events[index].as<event::GroupConverted>();
            converted != nullptr && converted->group == group_.id) {
            return filled(tr("The group converted at %1, and the coordinator waits the whole %2 again (%3)."),
                          renewedAt, absent.sessionTimeout, key);
        }
    }
    return filled(GroupTypeText::of(absent.sessionProtocol).sessionWait, absent.sessionTimeout);
}

QString Narration::whyAbsent(const ConsumerView& consumer) const {
    const std::string& name = consumer.spec.name;
    if (consumer.state == ProcessState::Frozen) {
        return filled(tr("%1 is frozen, and the coordinator cannot tell whether it will come back."), name);
    }
    if (consumer.isReal() && !consumer.isCutOff && consumer.state != ProcessState::Closed) {
        return filled(consumer.state == ProcessState::Killed
                          ? tr("%1 has dropped its connection without a goodbye, but only its session counts "
                               "for the coordinator.")
                          : tr("%1 is silent, and the coordinator cannot tell dead from slow."),
                      name);
    }
    if (consumer.state == ProcessState::Killed) {
        return filled(tr("%1 is dead, but the coordinator cannot tell dead from slow."), name);
    }
    if (consumer.isCutOff) {
        return filled(tr("%1 is cut off, and the coordinator hears nothing from it."), name);
    }
    if (consumer.config.instanceId) {
        return filled(tr("%1 is a static member (group.instance.id), so the coordinator keeps its place."),
                      name);
    }
    return filled(tr("The coordinator of %1 has not heard that the old process of %2 is gone."), group_.id,
                  name);
}

QString Narration::outsider() const {
    const ConsumerView* expelled = findConsumer([](const ConsumerView& consumer) {
        return !consumer.isMember &&
               (consumer.activity == Activity::Processing || consumer.state == ProcessState::Frozen);
    });
    if (expelled == nullptr || group_.generation == Generation{0} ||
        (expelled->state == ProcessState::Frozen && !isRecent(group_.stateSince))) {
        return {};
    }
    if (expelled->state == ProcessState::Frozen) {
        return filled(tr("The group has gone on without %1, whose session ran out (%2). When it thaws, "
                         "it will find its partitions lost, and join as a new member."),
                      expelled->spec.name, infoOf(expelled->config.groupType).sessionTimeoutKey);
    }
    return Words::sentences(
        filled(tr("%1 is still working on its batch, but is out of the group: it stayed away "
                  "from poll() for more than %2 (max.poll.interval.ms)."),
               expelled->spec.name, expelled->config.maxPollInterval),
        fateOfLateCommit(*expelled));
}

QString Narration::fateOfLateCommit(const ConsumerView& expelled) const {
    if (expelled.isTransactional) {
        return tr("The group will refuse its offsets, so its transaction will be aborted.");
    }
    if (!expelled.config.autoCommit && expelled.spec.commit != CommitMode::AfterProcessing) {
        return {};
    }
    if (expelled.config.groupType == GroupType::Consumer && group_.memberCount == 0) {
        return tr("It commits without an epoch, which the group accepts for as long as it is empty.");
    }
    return tr("Its commit will fail, so these records will be processed again.");
}

QString Narration::slowConsumer() const {
    const ConsumerView* slow = findConsumer([this](const ConsumerView& consumer) {
        return consumer.activity == Activity::Processing && consumer.leftPollAt &&
               snapshot_.now - *consumer.leftPollAt > consumer.config.heartbeatInterval;
    });
    if (slow == nullptr || !slow->leftPollAt) {
        return {};
    }
    return filled(tr("%1 is busy, with %2 of its batch to go (max.poll.records). Its heartbeats go on, but "
                     "it leaves the "
                     "group unless it calls poll() within %3 (max.poll.interval.ms)."),
                  slow->spec.name, Words::records(slow->unprocessedRecords),
                  Words::countdown(*slow->leftPollAt + slow->config.maxPollInterval - snapshot_.now));
}

QString Narration::slowCallback() const {
    const ConsumerView* busy =
        findConsumer([](const ConsumerView& consumer) { return consumer.activity == Activity::InCallback; });
    return busy == nullptr ? QString()
                           : filled(tr("%1 is in a rebalance callback, loading or saving state, and reads "
                                       "none of its partitions meanwhile."),
                                    busy->spec.name);
}

QString Narration::unreadPartitions() const {
    const auto wasAddedAndNeverRead = [this](TopicPartition partition) {
        const std::vector<ReaderSpan>& lane = group_.history.lanes.at(partition);
        return lane.size() == 1 && lane.front().from > kStart;
    };
    Partitions unreachable;
    Partitions misdirected;
    Partitions unnoticed;
    for (const PartitionView& partition : group_.partitions) {
        if (partition.hindrance == Hindrance::CutFromLeader) {
            unreachable.push_back(partition.id);
        } else if (partition.hindrance == Hindrance::OldMetadata) {
            misdirected.push_back(partition.id);
        } else if (partition.isStranded && wasAddedAndNeverRead(partition.id)) {
            unnoticed.push_back(partition.id);
        }
    }
    if (!unreachable.empty()) {
        return filled(
            tr("The owner of %1 cannot reach the leading broker. Its heartbeats still arrive, so there is no "
               "rebalance, and its fetches time out (request.timeout.ms)."),
            partitionList(unreachable));
    }
    if (!misdirected.empty()) {
        return filled(tr("The owner of %1 has not heard of the new leader. A client asks again only when a "
                         "request fails, and one to a silent broker takes a while to (request.timeout.ms)."),
                      partitionList(misdirected));
    }
    const ConsumerView* leader = findConsumer([](const ConsumerView& consumer) { return consumer.isLeader; });
    if (unnoticed.empty() || leader == nullptr || leader->isReal()) {
        return {};
    }
    return filled(
        tr("Nobody reads %1 yet. The group leader, %2, notices added partitions only when it refreshes its "
           "metadata, every %3 (metadata.max.age.ms)."),
        partitionList(unnoticed), leader->spec.name, leader->config.connection.metadataMaxAge);
}

QString Narration::leftBehind() const {
    Partitions unowned;
    for (const PartitionView& partition : group_.partitions) {
        if (partition.isStranded && !partition.assignedTo) {
            unowned.push_back(partition.id);
        }
    }
    return unowned.empty()
               ? QString()
               : filled(tr("The group has read %1 before, but its present plan gives that to nobody. The "
                           "next rebalance will, if a member subscribes to the topic."),
                        partitionList(unowned));
}

/// A static member can lose its partitions and get them back without a rebalance, so nothing else would
/// mention the loss.
QString Narration::lostPartitions() const {
    const EventLog& events = snapshot_.events;
    for (std::size_t index = firstEventFrom(events, snapshot_.now - kRecentTime); index < events.size();
         ++index) {
        const auto* ran = events[index].as<event::CallbackRan>();
        if (ran != nullptr && ran->group == group_.id && ran->callback == RebalanceCallback::Lost) {
            return filled(
                tr("%1 lost %2 without a last commit, as it could no longer count on being a member. "
                   "Reading goes on from the commit before."),
                snapshot_.names->nodes[ran->member], partitionList(ran->partitions));
        }
    }
    return {};
}

QString Narration::idleMembers() const {
    QStringList idle;
    for (const ConsumerView& consumer : group_.consumers) {
        if (consumer.isMember && consumer.partitionsOwned == 0 && consumer.activity == Activity::Polling) {
            idle << toText(consumer.spec.name);
        }
    }
    if (idle.isEmpty() || group_.strategyName.empty()) {
        return {};
    }
    if (group_.memberCount > group_.partitions.size()) {
        return filled(
            tr("Nothing is left for %1. A partition has one reader in a group, and there are %2 for %3."),
            Words::list(idle), Words::members(static_cast<std::int64_t>(group_.memberCount)),
            Words::partitions(std::ssize(group_.partitions)));
    }
    return filled(tr("With these subscriptions, %1 (%3) leaves nothing for %2."), group_.strategyName,
                  Words::list(idle), infoOf(group_.type).assignorKey);
}

QString Narration::routine() const {
    const ConsumerView* member = findConsumer([](const ConsumerView& consumer) { return consumer.isMember; });
    if (member == nullptr) {
        return {};
    }
    if (member->isReal()) {
        return filled(tr("All is well. %1 is a real program. Kill it in its terminal, and its session runs "
                         "out %2 after its last heartbeat."),
                      member->spec.name, member->sessionTimeout);
    }
    const ConsumerConfig& config = member->config;
    const QString heartbeats =
        filled(tr("All is well. Each member renews its session with a heartbeat every %1 "
                  "(%2)."),
               config.heartbeatInterval, infoOf(config.groupType).heartbeatIntervalKey);
    if (config.autoCommit) {
        return Words::sentences(heartbeats,
                                filled(tr("Lag drops at each commit, every %1 (auto.commit.interval.ms)."),
                                       config.autoCommitInterval));
    }
    return Words::sentences(heartbeats, tr("Commits are up to the application (enable.auto.commit)."));
}

QString Narration::partitionList(const Partitions& partitions) const {
    return Words::partitionList(partitions, *snapshot_.names);
}

Duration Narration::brokerSetting(std::string_view key) const {
    return snapshot_.scenario->setup.cluster.reader().millis(key);
}

bool Narration::isRecent(Instant moment) const {
    return snapshot_.now - moment < kRecentTime;
}

} // namespace lab
