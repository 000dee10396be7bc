#include "models/compare/reasons.h"

#include "broker/kafka/assignors/strategies.h"

#include <ranges>

namespace lab::reasons {

namespace {

using SharesOfTopic = std::map<ConsumerIndex, std::size_t>;

/// For each topic, how many of its partitions each member has afterwards.
std::map<TopicId, SharesOfTopic> sharesByTopic(const GroupComparison& group, const RowOutcome& row) {
    std::map<TopicId, SharesOfTopic> shares;
    for (const TopicPartition partition : group.partitions) {
        if (const std::optional<ConsumerIndex> owner = row.after.get(partition)) {
            ++shares[partition.topic][*owner];
        }
    }
    return shares;
}

std::set<ConsumerIndex> membersWith(std::size_t count, const SharesOfTopic& shares) {
    std::set<ConsumerIndex> members;
    for (const auto& [member, share] : shares) {
        if (share == count) {
            members.insert(member);
        }
    }
    return members;
}

} // namespace

RebalanceProtocol protocolOfStrategy(const RowOutcome& row) {
    const Assignor* strategy = findAssignor(row.label.toStdString());
    return strategy != nullptr ? strategy->protocol : row.protocol;
}

bool plansFromNothing(const RowOutcome& row) {
    return row.strategy != nullptr &&
           (row.strategy->assign == assignRange || row.strategy->assign == assignRoundRobin);
}

bool pilesUpRemainders(const GroupComparison& group, const RowOutcome& row) {
    if (row.strategy == nullptr || row.strategy->assign != assignRange) {
        return false;
    }
    // For each topic that does not divide evenly, the members that have a spare partition of it.
    std::vector<std::set<ConsumerIndex>> holders;
    for (const auto& [topic, shares] : sharesByTopic(group, row)) {
        const auto [fewest, most] = std::ranges::minmax(std::views::values(shares));
        const std::size_t least = shares.size() < row.loads.size() ? 0 : fewest;
        if (most > least + 1) {
            // Range leaves no such gap among a topic's subscribers, so the subscriptions are the cause.
            return false;
        }
        if (most > least) {
            holders.push_back(membersWith(most, shares));
        }
    }
    std::ranges::sort(holders, {}, &std::set<ConsumerIndex>::size);
    const auto differ = [](const std::set<ConsumerIndex>& fewer, const std::set<ConsumerIndex>& more) {
        return !std::ranges::includes(more, fewer);
    };
    return !holders.empty() && std::ranges::adjacent_find(holders, differ) == holders.end();
}

bool revokesAsItsProtocolSays(const GroupComparison& group, const RowOutcome& row) {
    if (protocolOfStrategy(row) != RebalanceProtocol::Eager) {
        return row.revoked == row.takenFromSurvivors.size();
    }
    return std::cmp_equal(row.revoked, std::ranges::count_if(group.partitions, [&](TopicPartition partition) {
                              const std::optional<ConsumerIndex> former = row.before.get(partition);
                              return former && row.loads.contains(*former);
                          }));
}

bool hasWaitedForItsProtocol(const RowOutcome& row) {
    switch (protocolOfStrategy(row)) {
    case RebalanceProtocol::Eager:
        return row.revoked > 0;
    case RebalanceProtocol::Cooperative:
        return row.revoked > 0 && !row.takenFromSurvivors.empty();
    case RebalanceProtocol::Reconciling:
        break;
    }
    return row.moved > 0;
}

bool hasLostAnIdleMember(const GroupComparison& group, const RowOutcome& row) {
    if (!row.figures || row.isShare) {
        return false;
    }
    const std::optional<MembershipChange>& change = row.figures->run.group->lastChange;
    return change && change->kind != MembershipChange::Kind::Joined &&
           std::ranges::none_of(group.partitions, [&](TopicPartition partition) {
               return row.before.get(partition) == change->consumer;
           });
}

bool hasSameProcesses(const RowOutcome& row, Instant since) {
    const auto hasChanged = [since](const ConsumerView& consumer) {
        return consumer.stateSince >= since && consumer.stateSince > kStart;
    };
    return !row.figures || std::ranges::none_of(row.figures->run.group->consumers, hasChanged);
}

bool keepsInheritedOwners(const GroupComparison& group, const RowOutcome& row) {
    if (!row.figures || row.figures->run.group->assignorResult != nullptr) {
        return false;
    }
    const GroupFocus& run = row.figures->run;
    std::map<PartitionName, ConsumerIndex> inherited;
    for (ConsumerIndex index = 0; index < run.group->consumers.size(); ++index) {
        if (const auto& owns = run.group->consumers[index].spec.owns) {
            for (const PartitionName& partition : *owns) {
                inherited[partition] = index;
            }
        }
    }
    std::map<PartitionName, ConsumerIndex> present;
    for (const TopicPartition partition : group.partitions) {
        if (const std::optional<ConsumerIndex> owner = row.after.get(partition)) {
            present[run.snapshot->names->nameOf(partition)] = *owner;
        }
    }
    return !inherited.empty() && present == inherited;
}

} // namespace lab::reasons
