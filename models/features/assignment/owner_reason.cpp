#include "models/features/assignment/owner_reason.h"

#include "broker/core/contains.h"
#include "broker/core/sorted_partitions.h"
#include "broker/kafka/assignors/strategies.h"
#include "models/text/words.h"

namespace lab {

QString OwnerReason::of(const Snapshot& snapshot, const GroupView& group, TopicPartition partition) {
    const std::optional<std::size_t> index = group.indexOfPartition(partition);
    if (!index || group.memberCount == 0) {
        return tr("The group has no members, so it has no plan.");
    }
    if (snapshot.realCluster) {
        return tr("A real cluster tells who has a partition, and not why. Make a scenario of this moment to "
                  "see the strategy at work.");
    }
    if (group.isShare()) {
        return inShareGroup(group, group.partitions[*index]);
    }
    if (!group.assignorResult) {
        return group.partitions[*index].assignedTo
                   ? tr("It had this owner when the scenario began. No assignor has run since, and one will "
                        "at the next rebalance.")
                   : tr("No assignor has run yet.");
    }
    if (group.assignorResult->strategy == nullptr) {
        return filled(tr("The group's leader is a real program, and made the plan with its own %1 assignor."),
                      group.strategyName);
    }
    const QString reason = OwnerReason(group, *snapshot.names, partition).reason();
    const bool isOutdated =
        group.state == GroupState::PreparingRebalance || group.state == GroupState::Assigning;
    return Words::sentences(isOutdated ? tr("A new plan is on its way; this is the last one.") : QString(),
                            reason);
}

OwnerReason::OwnerReason(const GroupView& group, const Names& names, TopicPartition partition)
    : group_(group), names_(names), result_(*group.assignorResult), partition_(partition) {
    const std::vector<AssignorMember>& members = result_.input.members;
    for (MemberIndex member = 0; member < members.size(); ++member) {
        if (contains(result_.assignment[member], partition)) {
            taker_ = member;
        }
        const bool isNewest = !claimant_ || members[member].generation > members[*claimant_].generation;
        if (isNewest && contains(members[member].owned, partition)) {
            claimant_ = member;
        }
    }
}

QString OwnerReason::inShareGroup(const GroupView& group, const PartitionView& partition) {
    const QString members =
        partition.sharers.empty()
            ? tr("No member fetches from it yet.")
            : filled(tr("It has %1, and its leader gives each record to whoever fetches first."),
                     group.listOf(partition.sharers));
    return Words::sentences(
        tr("Nobody owns a partition of a share group. The assignor, simple, gives each partition its "
           "subscribers divided by their partitions, rounded up, so that every member has work."),
        members);
}

QString OwnerReason::reason() const {
    const Assignor& strategy = *result_.strategy;
    if (!taker_) {
        return claimant_ && strategy.protocol == RebalanceProtocol::Cooperative
                   ? filled(tr("%1 moves it away from %2, which has to give it up first. The next round "
                               "hands it over."),
                            strategy.name, nameOfMember(*claimant_))
                   : tr("When the plan was made, no member subscribed to it, or it did not exist.");
    }
    if (strategy.claims == Claims::Pinned) {
        return byPin();
    }
    if (strategy.assign == assignRange) {
        return byRange();
    }
    if (strategy.assign == assignRoundRobin) {
        return byRoundRobin();
    }
    if (strategy.assign == assignSticky || strategy.assign == assignCooperativeSticky) {
        return byStickiness();
    }
    if (strategy.assign == assignUniform) {
        return byUniform();
    }
    return filled(tr("The assignor %1 gave it to %2."), strategy.name, nameOfMember(*taker_));
}

QString OwnerReason::byRange() const {
    std::vector<MemberIndex> line = staticMembersFirst(result_.input);
    std::erase_if(line, [this](MemberIndex member) {
        return !contains(result_.input.members[member].topics, partition_.topic);
    });
    const std::int64_t partitions = result_.input.topics[indexOf(partition_.topic)].partitions;
    const std::int64_t each = partitions / std::ssize(line);
    const std::int64_t remainder = partitions % std::ssize(line);

    QString shares = filled(tr("%1 / %2 = %3, so each member gets %3."), partitions, line.size(), each);
    if (remainder > 0) {
        shares = filled(remainder == 1 ? tr("%1 / %2 = %3, remainder %4, so the first member gets %5.")
                                       : tr("%1 / %2 = %3, remainder %4, so the first %4 members get %5."),
                        partitions, line.size(), each, remainder, each + 1);
    }
    Partitions run = result_.assignment[*taker_];
    std::erase_if(run, [this](TopicPartition partition) { return partition.topic != partition_.topic; });
    return filled(tr("range takes each topic alone. %1 %2 %3 is number %4, and has %5."), shares,
                  lineUp(line), nameOfMember(*taker_), std::ranges::find(line, *taker_) - line.begin() + 1,
                  Words::partitionList(run, names_));
}

QString OwnerReason::byRoundRobin() const {
    const std::vector<MemberIndex> line = staticMembersFirst(result_.input);
    std::int64_t dealt = partition_.partition;
    bool passesAnybody = false;
    for (const SubscribedTopic& topic : subscribedTopics(result_.input, line)) {
        passesAnybody = passesAnybody || topic.subscribers.size() < line.size();
        if (topic.id == partition_.topic) {
            break;
        }
        dealt += topic.partitions;
    }
    const QString turn =
        passesAnybody
            ? filled(
                  tr("After %1 others, and passing over members who do not subscribe, it is the turn of %2."),
                  dealt, nameOfMember(*taker_))
            : filled(tr("%1 come before this one, and %1 % %2 = %3, so it goes to number %4, %5."), dealt,
                     line.size(), dealt % std::ssize(line), (dealt % std::ssize(line)) + 1,
                     nameOfMember(*taker_));
    return filled(tr("roundrobin deals all partitions in turn, by topic and number. %1 %2"), lineUp(line),
                  turn);
}

QString OwnerReason::byStickiness() const {
    return filled(tr("%1 evens out the loads, and moves as little as it can. %2 %3"), result_.strategy->name,
                  quota(), fate());
}

QString OwnerReason::byUniform() const {
    if (claimant_ == taker_ || !areSubscriptionsEqual()) {
        return byStickiness();
    }
    Partitions gained = result_.assignment[*taker_];
    std::erase_if(gained, [this](TopicPartition partition) {
        return contains(result_.input.members[*taker_].owned, partition);
    });
    return Words::sentences(
        byStickiness(),
        filled(tr("Each member in turn fills all its room from the free partitions, and so %1 got %2."),
               nameOfMember(*taker_), Words::partitionList(inOrder(gained), names_)));
}

/// What an assignor that keeps partitions in place did with this one.
QString OwnerReason::fate() const {
    const auto had = [this](MemberIndex member) {
        return result_.input.members[member].owned.size();
    };
    const QString taker = nameOfMember(*taker_);
    if (claimant_ == taker_) {
        return filled(tr("%1 had this one already, and keeps it."), taker);
    }
    if (!claimant_) {
        return filled(
            tr("No member had this one, so it went to one with room: %1, which had %2 and now has %3."),
            taker, had(*taker_), result_.assignment[*taker_].size());
    }
    if (contains(result_.input.members[*claimant_].topics, partition_.topic)) {
        return filled(tr("%1 had %2, which is too many, so this one went to %3, which had %4."),
                      nameOfMember(*claimant_), had(*claimant_), taker, had(*taker_));
    }
    return filled(tr("%1 no longer subscribes to it, so it went to %2."), nameOfMember(*claimant_), taker);
}

bool OwnerReason::areSubscriptionsEqual() const {
    return std::ranges::all_of(subscribedTopics(result_.input, membersById(result_.input)),
                               [this](const SubscribedTopic& topic) {
                                   return topic.subscribers.size() == result_.input.members.size();
                               });
}

QString OwnerReason::quota() const {
    if (!areSubscriptionsEqual()) {
        return tr("Subscriptions differ, so a partition goes to its topic's lightest subscriber.");
    }
    const std::size_t members = result_.input.members.size();
    std::size_t partitions = 0;
    for (const SubscribedTopic& topic : subscribedTopics(result_.input, membersById(result_.input))) {
        partitions += static_cast<std::size_t>(topic.partitions);
    }
    const std::size_t each = partitions / members;
    return partitions % members == 0
               ? filled(tr("%1 / %2 = %3, so each member has room for %3."), partitions, members, each)
               : filled(tr("%1 / %2 = %3, remainder %4, so each member has room for %3, and %4 of them for "
                           "one more."),
                        partitions, members, each, partitions % members);
}

QString OwnerReason::byPin() const {
    return filled(claimant_ == taker_ ? tr("You gave it to %1, which asks for it each time that it joins.")
                                      : tr("No member asks for it, so manual leaves it where range puts it, "
                                           "with %1. Drag it to another consumer to move it."),
                  nameOfMember(*taker_));
}

QString OwnerReason::lineUp(const std::vector<MemberIndex>& line) const {
    constexpr std::size_t kMostNamed = 8;
    const bool hasStatic = result_.input.members[line.front()].instanceId.has_value();
    const QString order = hasStatic ? tr("group.instance.id")
                          : result_.strategy->groupType() == GroupType::Consumer
                              ? tr("their random member ids")
                              : tr("member id");
    if (line.size() > kMostNamed) {
        return filled(tr("The members line up by %1."), order);
    }
    QStringList members;
    for (const MemberIndex member : line) {
        members << nameOfMember(member);
    }
    return filled(tr("By %1, the line is %2."), order, Words::list(members));
}

QString OwnerReason::nameOfMember(MemberIndex member) const {
    const AssignorMember& planned = result_.input.members[member];
    for (const ConsumerView& consumer : group_.consumers) {
        if (consumer.memberId == planned.id ||
            (planned.instanceId && consumer.config.instanceId == planned.instanceId)) {
            return toText(consumer.spec.name);
        }
    }
    return tr("a former member");
}

} // namespace lab
