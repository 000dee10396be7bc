#include "broker/core/contains.h"
#include "broker/core/sorted_partitions.h"
#include "tests/campaign/audit.h"
#include "tests/campaign/log_queries.h"
#include "tests/campaign/quiet_time.h"

#include <algorithm>

namespace lab::test {

namespace {

/// The share of the quiet time in which a member must be able to process all that its partitions have.
constexpr std::int64_t kDrainingShare = 4;

const ConsumerSpec& specOf(const World& world, NodeId consumer) {
    return std::get<Client::GroupConsumer>(world.client(consumer).spec()).spec;
}

const ConsumerCore& coreOf(const World& world, NodeId consumer) {
    return world.client(consumer).consumer()->consumer().core();
}

bool commitsAfterProcessingFromEarliest(const GroupSpec& group) {
    return std::ranges::all_of(group.consumers, [&](const ConsumerSpec& consumer) {
        const Config settings = withGroupDefaults(consumer, group).config;
        const ConsumerConfig config(ConfigReader(Scope::Consumer, settings), consumer.name);
        return config.offsetReset == LogEnd::Earliest &&
               (config.autoCommit || consumer.commit != CommitMode::BeforeProcessing);
    });
}

/// Those that share no assignor with the group have ended with an exception by now.
std::vector<NodeId> runningMembersOf(const World& world, const GroupSpec& group) {
    std::vector<NodeId> members;
    for (const ConsumerSpec& consumer : group.consumers) {
        const NodeId node = world.names().nodes.at(consumer.name);
        if (world.process(node).state() == ProcessState::Running) {
            members.push_back(node);
        }
    }
    return members;
}

/// With room for the heartbeat that tells of a rebalance.
bool batchFitsPollInterval(const World& world, NodeId member) {
    const ConsumerConfig& config = coreOf(world, member).config;
    return 2 * config.maxPollRecords * specOf(world, member).processingTime < config.maxPollInterval;
}

/// At worst. While the records of one fetch are processed, the next asks only for the other partitions, and
/// may wait for them in vain. Two fetches in a row bring at least the limit of one.
Duration timeToRead(const PartitionLog& log, const World& world, NodeId member) {
    const FetchLimits& limits = coreOf(world, member).config.fetchLimits;
    const std::int64_t fetches =
        std::min(log.recordCount(), 2 * log.sizeInBytes() / limits.partitionMaxBytes);
    // What retention has taken from the log may still be in the buffer.
    return log.endOffset() * specOf(world, member).processingTime + fetches * limits.maxWait;
}

} // namespace

void Audit::checkOwners() const {
    for (const GroupSpec& spec : scenario_.setup.groups) {
        if (const CoordinatedGroup* group = world_.group(spec.id)) {
            checkOwners(*group);
        }
    }
}

void Audit::checkOwners(const CoordinatedGroup& group) const {
    Partitions owned;
    for (const auto& [id, member] : group.membership().members()) {
        owned.insert(owned.end(), member.assignment.begin(), member.assignment.end());
        owned.insert(owned.end(), member.reconciliation.revoking.begin(),
                     member.reconciliation.revoking.end());
    }
    std::ranges::sort(owned);
    const auto twice = std::ranges::adjacent_find(owned);
    judge_.require(Invariant::OneOwner, twice == owned.end(), "{} has two owners in group {}",
                   twice == owned.end() ? std::string() : nameOf(*twice), group.id.value);
}

void Audit::checkOffsets() const {
    for (const auto& [place, commits] : witness_.commits()) {
        checkCommit(place, commits);
    }
    for (const auto& [place, processed] : witness_.processed()) {
        checkSkips(place, processed);
    }
}

/// The coordinator may have any commit but one that was acknowledged before a later acknowledged one was
/// sent.
void Audit::checkCommit(const Witness::GroupPartition& place,
                        const std::vector<Witness::Commit>& commits) const {
    const auto& [id, partition] = place;
    const TopicPartition home = world_.metadata().offsetsPartitionOf(id);
    const auto latest = std::find_if(commits.rbegin(), commits.rend(),
                                     [](const Witness::Commit& commit) { return commit.ackedAt != kNever; });
    if (latest == commits.rend() || trueLeaderOf(home) == nullptr || !keepsPromises(home) ||
        witness_.wasReset(id)) {
        return;
    }
    const CoordinatedGroup* group = world_.group(id);
    const std::optional<Offset> stored =
        group != nullptr ? group->offsets.committed(partition) : std::nullopt;
    const bool isRecent = std::ranges::any_of(commits, [&](const Witness::Commit& commit) {
        return commit.offset == stored && commit.ackedAt >= latest->sentAt;
    });
    judge_.require(Invariant::AckedCommitSurvives, isRecent,
                   "group {} committed {} for {}, and its coordinator has {}", id.value, latest->offset,
                   nameOf(partition), stored.value_or(-1));
}

void Audit::checkSkips(const Witness::GroupPartition& place, const std::set<Offset>& processed) const {
    const auto& [id, partition] = place;
    const Replica* leader = trueLeaderOf(partition);
    if (leader == nullptr || !keepsPromises(partition) || witness_.wasReset(id) ||
        !commitsAfterProcessingFromEarliest(*std::ranges::find(scenario_.setup.groups, id, &GroupSpec::id))) {
        return;
    }
    const CoordinatedGroup* group = world_.group(id);
    const Offset committed = group != nullptr ? group->offsets.committed(partition).value_or(0) : 0;
    const Offset passed = std::max(committed, *processed.rbegin());
    // An earlier leader may have deleted or compacted away what this one still has.
    const PartitionLog& log = leader->log();
    const bool isCompacted = world_.cluster().topic(partition.topic).isCompacted;
    const auto mayBeGone = [&](Offset offset) {
        const Record* record = recordAt(log, offset);
        return record == nullptr || (isCompacted && isSuperseded(log, *record, offset));
    };
    const Offset first = firstOwed(partition, std::max(log.startOffset(), witness_.highestReset(place)));
    for (Offset offset = first; offset < passed; ++offset) {
        judge_.require(Invariant::NothingSkipped, processed.contains(offset) || mayBeGone(offset),
                       "group {} has skipped offset {} of {}", id.value, offset, nameOf(partition));
    }
}

void Audit::checkGroupsHaveSettled() const {
    for (const GroupSpec& group : scenario_.setup.groups) {
        const std::vector<NodeId> members = runningMembersOf(world_, group);
        if (members.empty() || !takesCommits(group.id) ||
            !std::ranges::all_of(members,
                                 [this](NodeId member) { return batchFitsPollInterval(world_, member); })) {
            continue;
        }
        checkSettled(group.id, members);
        for (const NodeId member : members) {
            checkDrained(member);
        }
    }
}

/// A reassignment that cluster-heals has excused for its throttle may hold the group's partition below
/// min.insync.replicas.
bool Audit::takesCommits(const GroupId& id) const {
    const PartitionMetadata* home = world_.metadata().find(world_.metadata().offsetsPartitionOf(id));
    return home == nullptr || !home->reassignment ||
           !home->isUnderMinIsr(world_.cluster().topic(kOffsetsTopic).minInsyncReplicas);
}

void Audit::checkSettled(const GroupId& id, const std::vector<NodeId>& members) const {
    const CoordinatedGroup* group = world_.group(id);
    judge_.require(Invariant::GroupSettles,
                   group != nullptr && group->membership().state() == GroupState::Stable,
                   "group {} is not stable", id.value);
    const GroupMembers& known = group->membership().members();
    judge_.require(Invariant::GroupSettles, known.size() == members.size(),
                   "group {} has {} members for {} consumers", id.value, known.size(), members.size());
    Partitions subscribed;
    Partitions owned;
    for (const NodeId node : members) {
        const SubscriptionState& own = coreOf(world_, node).subscriptions;
        const GroupMember* member =
            known.find(world_.client(node).consumer()->consumer().membership().identity().member);
        judge_.require(Invariant::GroupSettles,
                       member != nullptr && std::ranges::is_permutation(member->assignment, own.assigned()),
                       "{} and its coordinator disagree", world_.names().nodes[node]);
        subscribed = together(subscribed, world_.metadata().partitionsOf(own.topics()));
        owned = together(owned, own.assigned());
    }
    judge_.require(Invariant::GroupSettles, owned == subscribed || mayHaveKeptAGap(*group),
                   "group {} owns {} partitions, and subscribes to {}", id.value, owned.size(),
                   subscribed.size());
}

/// The first of two cooperative rounds leaves partitions without an owner on purpose.
bool Audit::mayHaveKeptAGap(const CoordinatedGroup& group) const {
    const Assignor* strategy = group.strategy();
    const bool isCooperative = strategy != nullptr && strategy->protocol == RebalanceProtocol::Cooperative;
    return witness_.hasKeptPlan(group.id, group.membership().generation()) &&
           (mayOutdateAPlan() || isCooperative);
}

/// Topics grow, or a static member may come back with other topics than it had.
bool Audit::mayOutdateAPlan() const {
    const auto changesPartitions = [](const TimedAction& timed) {
        const auto* change = std::get_if<Reconfigure>(&timed.action);
        return std::holds_alternative<AddPartitions>(timed.action) || (change != nullptr && change->topics);
    };
    const auto hasOwnTopics = [](const GroupSpec& group) {
        return std::ranges::any_of(group.consumers,
                                   [](const ConsumerSpec& consumer) { return consumer.topics.has_value(); });
    };
    return std::ranges::any_of(scenario_.actions, changesPartitions) ||
           std::ranges::any_of(scenario_.setup.groups, hasOwnTopics);
}

void Audit::checkDrained(NodeId member) const {
    const SubscriptionState& own = coreOf(world_, member).subscriptions;
    Duration work{};
    for (const TopicPartition partition : own.assigned()) {
        work += timeToRead(trueLeaderOf(partition)->log(), world_, member);
    }
    const Duration quietTime =
        world_.now() - (scenario_.actions.empty() ? kStart : scenario_.actions.back().at);
    if (work > quietTime / kDrainingShare) {
        return;
    }
    for (const TopicPartition partition : own.assigned()) {
        const std::optional<PartitionOffset> position = own.position(partition);
        judge_.require(
            Invariant::LagDrains, position && position->offset == trueLeaderOf(partition)->highWatermark(),
            "{} is at offset {} of {}, which ends at {}", world_.names().nodes[member],
            position ? position->offset : -1, nameOf(partition), trueLeaderOf(partition)->highWatermark());
    }
}

} // namespace lab::test
