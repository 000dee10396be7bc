#include "models/story/narration.h"

#include <set>

namespace lab {

QString Narration::rebalance() const {
    switch (group_.type) {
    case GroupType::Consumer:
        return reconciliation();
    case GroupType::Share:
        return firstShareAssignment();
    case GroupType::Classic:
        break;
    }
    return joinOrSync();
}

QString Narration::joinOrSync() const {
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
               group_.generation, snapshot_.metadata.groupConfigs->of(group_.id).consumer.interval);
    const bool awaitsClassic =
        findConsumer([this](const ConsumerView& consumer) {
            return consumer.isMember && consumer.config.groupType == GroupType::Classic &&
                   consumer.reconciliation && consumer.reconciliation->epoch != group_.generation;
        }) != nullptr;
    const QString ofClassic = filled(tr("A classic member is told to join again at its next heartbeat "
                                        "(heartbeat.interval.ms), and so learns of epoch %1."),
                                     group_.generation);
    return Words::sentences(cause(), !step.isEmpty() ? step : awaitsClassic ? ofClassic : rest);
}

/// Finds the first partition that has not reached its target owner, and says what it is waiting for.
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
        return taker.isAbsent
                   ? QString()
                   : filled(taker.config.groupType == GroupType::Classic
                                ? tr("%1 is a classic member. Its next heartbeat, within %3 "
                                     "(heartbeat.interval.ms), tells it to join again, and it then gets %2.")
                                : tr("%1 gets %2 at its next heartbeat, within %3 "
                                     "(group.consumer.heartbeat.interval.ms). The others read on."),
                            taker.spec.name, partitionList(alike), taker.config.heartbeatInterval);
    }
    const ConsumerView& holder = group_.consumers[*astray->assignedTo];
    if (!holder.isAbsent && holder.config.groupType == GroupType::Classic) {
        return filled(tr("The target gives %1 to %2. First %3, a classic member, must be told to join again, "
                         "and let go."),
                      partitionList(alike), taker.spec.name, holder.spec.name);
    }
    return filled(
        holder.isAbsent
            ? tr("The target gives %1 to %2, but %3 is silent, and keeps it until its session ends.")
            : tr("The target gives %1 to %2. First %3 must hear of it, let go and say so. Nobody else "
                 "stops."),
        partitionList(alike), taker.spec.name, holder.spec.name);
}

QString Narration::cause() const {
    if (group_.cause.member == kMetadataNode) {
        // The cause is unknown, because a new coordinator took the group over in mid-rebalance.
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
    if (group_.cause.kind == RebalanceCause::Kind::AssignmentNotStored) {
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
        return filled(tr("%1 stayed away from poll() for longer than max.poll.interval.ms and left, so "
                         "the group rebalances."),
                      name);
    }
    if (group_.cause.removal == RemovalReason::RebalanceTimeout) {
        return filled(tr("%1 did not answer the last rebalance in time and was removed, so the group "
                         "rebalances again."),
                      name);
    }
    return filled(tr("%1 has left, so the group rebalances at once."), name);
}

QString Narration::waitingForMembers() const {
    const ConsumerView* absent =
        findConsumer([](const ConsumerView& consumer) { return consumer.isAbsent && consumer.sessionEnds; });
    if (absent != nullptr && absent->sessionEnds) {
        const QString name = toText(absent->spec.name);
        return filled(tr("But %1 is silent and still a member, so the coordinator waits another %2 for its "
                         "session to end (session.timeout.ms)."),
                      absent->activity == Activity::Joining ? filled(tr("the old process of %1"), name)
                                                            : name,
                      Words::countdown(*absent->sessionEnds - snapshot_.now));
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
    if (awaited->activity == Activity::InCallback) {
        return filled(
            tr("%1 can join only when its rebalance callback has returned, and the others wait for that."),
            awaited->spec.name);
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

QString Narration::rebalanceInSlowMotion() const {
    constexpr Duration kTimeToFindPositions = std::chrono::seconds(1);
    const auto isOfLastRebalance = [&](const GroupTransit& transit) {
        return transit.isStepOfRebalance() && group_.indexOfConsumer(transit.consumer) &&
               transit.travel.sentAt <= group_.stateSince + kTimeToFindPositions;
    };
    if (group_.state != GroupState::Stable || !snapshot_.flow ||
        std::ranges::none_of(snapshot_.flow->transits.groups, isOfLastRebalance)) {
        return {};
    }
    return filled(tr("The picture plays the messages of the rebalance in slow motion. In the run itself, the "
                     "group has been stable since %1."),
                  Words::clock(group_.stateSince));
}

/// The coordinator's figures, as a member may not have received its share yet.
QString Narration::shares() const {
    constexpr qsizetype kMostNamed = 6;
    std::vector<std::int64_t> counts(group_.consumers.size());
    for (const PartitionView& partition : group_.partitions) {
        if (partition.assignedTo) {
            ++counts[*partition.assignedTo];
        }
    }
    QStringList named;
    std::set<std::int64_t> sizes;
    for (ConsumerIndex consumer = 0; consumer < counts.size(); ++consumer) {
        if (group_.consumers[consumer].isMember) {
            named << filled(tr("%1 has %2"), group_.consumers[consumer].spec.name, counts[consumer]);
            sizes.insert(counts[consumer]);
        }
    }
    if (named.size() <= kMostNamed) {
        return Words::list(named);
    }
    const QString most = Words::partitions(*sizes.rbegin());
    return sizes.size() == 1
               ? filled(tr("each of the %1 members has %2"), named.size(), most)
               : filled(tr("each of the %1 members has %2 to %3"), named.size(), *sizes.begin(), most);
}

QString Narration::freshPlan() const {
    if (group_.strategyName.empty() || group_.generation <= Generation{1} || !isRecent(group_.stateSince)) {
        return {};
    }
    const QString manner =
        group_.protocol == RebalanceProtocol::Eager
            ? tr("It was eager: everybody gave up everything first, and went on from the commits.")
            : tr("It was cooperative: those who stayed in the group gave up only what moved.");
    return Words::sentences(filled(tr("The rebalance is over. Under %1 (%3), %2."), group_.strategyName,
                                   shares(), infoOf(group_.type).assignorKey),
                            manner);
}

} // namespace lab
