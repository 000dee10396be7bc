#include "models/story/narration.h"

#include "models/story/cluster_narration.h"
#include "models/story/watch_narration.h"

namespace lab {

QString Narration::of(const Snapshot& snapshot, const GroupView& group) {
    if (snapshot.sighting) {
        return WatchNarration::of(snapshot, group);
    }
    const ClusterNarration cluster(snapshot);
    if (QString trouble = cluster.trouble(); !trouble.isEmpty()) {
        return trouble;
    }
    const Narration narration(snapshot, group);
    // The most pressing story comes first.
    for (const auto story :
         {&Narration::crash, &Narration::rebalance, &Narration::reconciliation, &Narration::absentMember,
          &Narration::outsider, &Narration::noMembers, &Narration::slowConsumer, &Narration::unreadPartitions,
          &Narration::leftBehind, &Narration::idleMembers, &Narration::freshPlan}) {
        if (QString text = (narration.*story)(); !text.isEmpty()) {
            return text;
        }
    }
    const QString news = cluster.news();
    return news.isEmpty() ? narration.routine() : news;
}

QString Narration::ofCluster(const Snapshot& snapshot) {
    if (snapshot.sighting) {
        return WatchNarration::ofCluster(snapshot);
    }
    const ClusterNarration cluster(snapshot);
    if (QString trouble = cluster.trouble(); !trouble.isEmpty()) {
        return trouble;
    }
    const QString news = cluster.news();
    return news.isEmpty() ? cluster.routine() : news;
}

QString Narration::crash() const {
    const ConsumerView* crashed = findConsumer([this](const ConsumerView& consumer) {
        return consumer.failure && !consumer.isMember && (consumer.isReal() || isRecent(consumer.stateSince));
    });
    if (crashed == nullptr) {
        return {};
    }
    const std::string& name = crashed->spec.name;
    if (QString text = refusal(*crashed); !text.isEmpty()) {
        return text;
    }
    switch (crashed->failure.value_or(ErrorCode::None)) {
    case ErrorCode::InconsistentGroupProtocol:
        return filled(tr("%1 was refused and has exited: it lists no strategy that all members support "
                         "(partition.assignment.strategy)."),
                      name);
    case ErrorCode::FencedInstanceId:
        return filled(
            tr("%1 was fenced and has exited: another process joined with its group.instance.id, and the "
               "newer one wins."),
            name);
    case ErrorCode::InvalidSessionTimeout:
        return filled(
            tr("%1 was refused and has exited: the brokers allow a session.timeout.ms from %2 to %3 only "
               "(group.min.session.timeout.ms, group.max.session.timeout.ms)."),
            name, brokerSetting("group.min.session.timeout.ms"),
            brokerSetting("group.max.session.timeout.ms"));
    case ErrorCode::LogTruncation:
        return filled(tr("%1 has exited: the new leader lacks records that it had read, and "
                         "auto.offset.reset is none."),
                      name);
    case ErrorCode::UnknownServerError:
        return filled(
            tr("%1 has exited: the group's plan is too large for __consumer_offsets (message.max.bytes)."),
            name);
    case ErrorCode::GroupMaxSizeReached:
        return filled(tr("%1 was refused and has exited: the group is full (group.max.size)."), name);
    default:
        return filled(
            tr("%1 has exited: it has no usable commit to start from, and auto.offset.reset is none."), name);
    }
}

/// Of the errors that come with KIP-848; empty for the others.
QString Narration::refusal(const ConsumerView& consumer) const {
    const std::string& name = consumer.spec.name;
    const bool mixesProtocols = consumer.failure == ErrorCode::GroupIdNotFound ||
                                (consumer.failure == ErrorCode::InconsistentGroupProtocol &&
                                 group_.protocol == RebalanceProtocol::Consumer);
    if (consumer.isReal()) {
        return filled(mixesProtocols
                          ? tr("%1 is refused: the members of %2 use the other group.protocol, and a group "
                               "cannot mix the two here. Give it a group id of its own.")
                          : tr("%1 is refused: it lists no strategy that all the members of %2 list too "
                               "(partition.assignment.strategy)."),
                      name, group_.id);
    }
    if (mixesProtocols) {
        return filled(tr("%1 was refused and has exited: the members use the other group.protocol, and a "
                         "group cannot mix the two here. Close them all first."),
                      name);
    }
    if (consumer.failure == ErrorCode::UnreleasedInstanceId) {
        return filled(
            tr("%1 was refused and has exited: another member still has its group.instance.id. Under KIP-848 "
               "the older one keeps it, dead or alive, until it leaves or its session ends."),
            name);
    }
    if (consumer.failure == ErrorCode::UnsupportedAssignor) {
        return filled(tr("%1 was refused and has exited: the brokers have no assignor of that name "
                         "(group.remote.assignor)."),
                      name);
    }
    return {};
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
        const Config& config = snapshot_.scenario->setup.cluster.config;
        const std::chrono::minutes retention(
            ConfigReader(Scope::Broker, config).integer("offsets.retention.minutes"));
        return filled(tr("Group %1 has no members, so nobody reads. Its commits are kept for %2 "
                         "(offsets.retention.minutes), and a new member goes on from them."),
                      group_.id, Duration(retention));
    }
    return filled(
        tr("Group %1 has no members and no commits. Its next member starts where auto.offset.reset says."),
        group_.id);
}

QString Narration::rebalance() const {
    if (group_.isInInitialDelay) {
        return filled(tr("The group is forming. The coordinator waits %1 for more members "
                         "(group.initial.rebalance.delay.ms), and a new group waits again if any arrived."),
                      brokerSetting("group.initial.rebalance.delay.ms"));
    }
    if (group_.state == GroupState::PreparingRebalance) {
        return Words::sentences(cause(), waitingForMembers());
    }
    const ConsumerView* leader = findConsumer([](const ConsumerView& consumer) { return consumer.isLeader; });
    if (group_.state != GroupState::CompletingRebalance || leader == nullptr || leader->isAbsent) {
        return {};
    }
    return filled(tr("All have joined generation %1. The group leader, %2, makes the plan with %3 "
                     "(partition.assignment.strategy), and the coordinator hands it out."),
                  group_.generation, leader->spec.name, group_.strategyName);
}

QString Narration::reconciliation() const {
    if (group_.state != GroupState::Assigning && group_.state != GroupState::Reconciling) {
        return {};
    }
    const ConsumerView* absent = findConsumer([](const ConsumerView& consumer) { return consumer.isAbsent; });
    const QString step =
        group_.state == GroupState::Assigning
            ? filled(tr("The next heartbeat makes the broker compute a target for epoch %1."),
                     group_.generation)
            : handOver();
    if (step.isEmpty() && absent != nullptr) {
        return {};
    }
    const QString rest =
        filled(tr("Each member learns of epoch %1 at its next heartbeat, within %2 "
                  "(group.consumer.heartbeat.interval.ms)."),
               group_.generation, snapshot_.cluster.config->coordinator.consumerHeartbeatInterval);
    return Words::sentences(cause(), step.isEmpty() ? rest : step);
}

/// What the first partition that is not yet with its target is waiting for.
QString Narration::handOver() const {
    const auto astray = std::ranges::find_if(group_.partitions, [](const PartitionView& partition) {
        return partition.target && partition.assignedTo != partition.target;
    });
    if (astray == group_.partitions.end()) {
        return {};
    }
    Partitions alike;
    for (const PartitionView& partition : group_.partitions) {
        if (partition.target == astray->target && partition.assignedTo == astray->assignedTo) {
            alike.push_back(partition.id);
        }
    }
    const ConsumerView& taker = group_.consumers[*astray->target];
    if (!astray->assignedTo) {
        return taker.isAbsent ? QString()
                              : filled(tr("%1 gets %2 at its next heartbeat, within %3 "
                                          "(group.consumer.heartbeat.interval.ms). The others read on."),
                                       taker.spec.name, partitionList(alike), taker.config.heartbeatInterval);
    }
    const ConsumerView& holder = group_.consumers[*astray->assignedTo];
    return filled(
        holder.isAbsent
            ? tr("The target gives %1 to %2, but %3 is silent, and keeps it until its session ends.")
            : tr("The target gives %1 to %2. First %3 must hear of it, let go and say so. Nobody else "
                 "stops."),
        partitionList(alike), taker.spec.name, holder.spec.name);
}

const char* Narration::setting(const char* classic, const char* consumer) const {
    return group_.protocol == RebalanceProtocol::Consumer ? consumer : classic;
}

QString Narration::cause() const {
    if (group_.cause.member == kMetadataNode) {
        // The coordinator has taken the group over in mid-rebalance.
        return {};
    }
    const std::string& name = snapshot_.names->nodes[group_.cause.member];
    if (group_.cause.kind == RebalanceCause::Kind::TopicsChanged) {
        return tr("The coordinator has seen new partitions.");
    }
    if (group_.cause.kind == RebalanceCause::Kind::MemberRejoined && group_.strategy != nullptr &&
        group_.strategy->claims == Claims::Pinned) {
        return filled(tr("%1 has asked for a new plan, so the group rebalances."), name);
    }
    if (group_.cause.kind == RebalanceCause::Kind::MemberJoined) {
        return filled(tr("%1 has joined, so the group rebalances."), name);
    }
    if (group_.cause.kind == RebalanceCause::Kind::PlanNotStored) {
        return tr("The plan could not be replicated in __consumer_offsets (offsets.commit.timeout.ms), so "
                  "the group starts again.");
    }
    if (group_.cause.kind == RebalanceCause::Kind::MemberRejoined) {
        return group_.protocol == RebalanceProtocol::Cooperative && !group_.partitionsOf(std::nullopt).empty()
                   ? filled(tr("%1 has joined again, so that the partitions without an owner can be handed "
                               "out."),
                            name)
                   : filled(
                         tr("%1 has asked for a new plan, as its topics or their partitions have changed."),
                         name);
    }
    if (group_.cause.removal == RemovalReason::SessionTimeout) {
        return filled(tr("The session of %1 has run out, so the group rebalances."), name);
    }
    if (group_.cause.removal == RemovalReason::PollTimeout) {
        return filled(tr("%1 took longer than max.poll.interval.ms over a batch and has left, so the group "
                         "rebalances."),
                      name);
    }
    return filled(tr("%1 has left, so the group rebalances at once."), name);
}

QString Narration::waitingForMembers() const {
    const ConsumerView* absent =
        findConsumer([](const ConsumerView& consumer) { return consumer.isAbsent && consumer.sessionEnds; });
    if (absent != nullptr && absent->sessionEnds) {
        return filled(tr("But %1 is silent and still a member, so the coordinator waits another %2 for its "
                         "session to end (session.timeout.ms)."),
                      absent->spec.name, Words::countdown(*absent->sessionEnds - snapshot_.now));
    }
    const ConsumerView* awaited =
        findConsumer([](const ConsumerView& consumer) { return consumer.isMember && !consumer.hasJoined; });
    if (awaited == nullptr) {
        return {};
    }
    if (awaited->isReal()) {
        return filled(tr("%1 hears of it at its next heartbeat, and joins when its program next polls. The "
                         "others wait up to %2 for that (max.poll.interval.ms)."),
                      awaited->spec.name, Words::countdown(group_.phaseEnds - snapshot_.now));
    }
    if (awaited->activity == Activity::Processing &&
        snapshot_.now - group_.stateSince > awaited->config.heartbeatInterval) {
        return filled(tr("%1 can join only when it calls poll() again, and the others wait up to %2 for that "
                         "(max.poll.interval.ms)."),
                      awaited->spec.name, Words::countdown(group_.phaseEnds - snapshot_.now));
    }
    return filled(group_.protocol == RebalanceProtocol::Eager
                      ? tr("Each member hears of it at its next heartbeat, within %1 "
                           "(heartbeat.interval.ms), and gives "
                           "up all its partitions.")
                      : tr("Each member hears of it at its next heartbeat, within %1 "
                           "(heartbeat.interval.ms), and reads "
                           "on meanwhile."),
                  awaited->config.heartbeatInterval);
}

QString Narration::absentMember() const {
    const ConsumerView* absent = findConsumer([](const ConsumerView& consumer) { return consumer.isAbsent; });
    if (absent == nullptr) {
        return {};
    }
    Partitions unread;
    for (const PartitionView& partition : group_.partitions) {
        if (partition.owner == group_.indexOfConsumer(absent->node) && !partition.isRead) {
            unread.push_back(partition.id);
        }
    }
    const QString wait =
        filled(group_.protocol == RebalanceProtocol::Consumer
                   ? tr("It waits %1 from the last heartbeat (group.consumer.session.timeout.ms).")
                   : tr("It waits %1 from the last heartbeat or commit (session.timeout.ms)."),
               absent->sessionTimeout);
    const QString cost =
        unread.empty() ? QString() : filled(tr("Until then nobody reads %1."), partitionList(unread));
    return Words::sentences(whyAbsent(*absent), Words::sentences(wait, cost));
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
                      expelled->spec.name,
                      setting("session.timeout.ms", "group.consumer.session.timeout.ms"));
    }
    return filled(
        tr("%1 is still working on its batch, but is out of the group: it stayed away from poll() for more "
           "than "
           "%2 (max.poll.interval.ms). Its commit will fail, so these records will be processed again."),
        expelled->spec.name, expelled->config.maxPollInterval);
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

QString Narration::unreadPartitions() const {
    Partitions unreachable;
    Partitions misdirected;
    Partitions unnoticed;
    for (const PartitionView& partition : group_.partitions) {
        const auto lane = group_.history.lanes.find(partition.id);
        if (partition.hindrance == Hindrance::CutFromLeader) {
            unreachable.push_back(partition.id);
        } else if (partition.hindrance == Hindrance::OldMetadata) {
            misdirected.push_back(partition.id);
        } else if (partition.isStranded && lane->second.size() == 1 && lane->second.front().from > kStart) {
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

QString Narration::freshPlan() const {
    if (group_.strategyName.empty() || group_.generation <= Generation{1} || !isRecent(group_.stateSince)) {
        return {};
    }
    QStringList shares;
    for (const ConsumerView& consumer : group_.consumers) {
        if (consumer.isMember) {
            shares << filled(tr("%1 has %2"), consumer.spec.name, consumer.partitionsOwned);
        }
    }
    const QString manner =
        group_.protocol == RebalanceProtocol::Eager
            ? tr("It was eager: everybody gave up everything first, and went on from the commits.")
            : tr("It was cooperative: members gave up only the partitions that moved.");
    return Words::sentences(filled(tr("The rebalance is over. Under %1 (%3), %2."), group_.strategyName,
                                   Words::list(shares),
                                   setting("partition.assignment.strategy", "group.remote.assignor")),
                            manner);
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
                  Words::list(idle), setting("partition.assignment.strategy", "group.remote.assignor"));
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
    const QString heartbeats = filled(
        tr("All is well. Each member renews its session with a heartbeat every %1 "
           "(%2)."),
        config.heartbeatInterval, setting("heartbeat.interval.ms", "group.consumer.heartbeat.interval.ms"));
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
    return ConfigReader(Scope::Broker, snapshot_.scenario->setup.cluster.config).millis(key);
}

bool Narration::isRecent(Instant moment) const {
    return snapshot_.now - moment < kNewsTime;
}

} // namespace lab
