#include "broker/core/contains.h"
#include "broker/core/sorted_partitions.h"
#include "tests/campaign/audit.h"
#include "tests/campaign/consumer_queries.h"
#include "tests/campaign/quiet_time.h"

#include <algorithm>

namespace lab::test {

namespace {

/// lag-drains is checked only if a member can process all its partitions' records in the quiet time divided
/// by this number.
constexpr std::int64_t kDrainingShare = 4;

/// The group's consumers that are still running. The invariant no-needless-crash checks why the others ended.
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

/// A share consumer's poll() returns whole batches, even beyond max.poll.records.
std::int64_t mostRecordsInAPoll(const World& world, NodeId member) {
    const ConsumerCore& core = coreOf(world, member);
    std::int64_t largestBatch = 1;
    if (core.config.groupType == GroupType::Share) {
        for (const TopicPartition partition : world.metadata().partitionsOf(core.subscriptions.topics())) {
            world.leaderReplica(partition)->log().scanBackwards([&](const StoredBatch& stored) {
                largestBatch = std::max(largestBatch, stored.batch->recordCount());
                return true;
            });
        }
    }
    return core.config.maxPollRecords - 1 + largestBatch;
}

/// Whether a full batch is processed within half of max.poll.interval.ms. The other half leaves time for the
/// heartbeat that announces a rebalance.
bool batchFitsPollInterval(const World& world, NodeId member) {
    const ConsumerConfig& config = coreOf(world, member).config;
    return 2 * mostRecordsInAPoll(world, member) * specOf(world, member).processingTime <
           config.maxPollInterval;
}

/// A transaction that times out fences its process, which then fails on the same batch again and again.
bool batchFitsTransaction(const World& world, NodeId member) {
    const KafkaProducer* output = world.client(member).kafkaProducer();
    return output == nullptr || output->transactions() == nullptr ||
           coreOf(world, member).config.maxPollRecords * specOf(world, member).processingTime <
               output->core().config.transactionTimeout;
}

/// The longest that the member can take to read the whole log. While it processes the records of one fetch,
/// its next fetch asks only for the other partitions, and may wait out fetch.max.wait.ms. Any two fetches in
/// a row bring at least as many bytes as the limit of one.
Duration timeToRead(const PartitionLog& log, const World& world, NodeId member) {
    const FetchLimits& limits = coreOf(world, member).config.fetchLimits;
    const std::int64_t bytesInAFetch =
        std::max<std::int64_t>(std::min(limits.partitionMaxBytes, limits.maxBytes), 1);
    const std::int64_t fetches = std::min(log.recordCount(), 2 * log.sizeInBytes() / bytesInAFetch);
    // Every offset counts, because records that retention has deleted may still be in the consumer's buffer.
    return log.endOffset() * specOf(world, member).processingTime + fetches * limits.maxWait;
}

} // namespace

ConsumerConfig Audit::configOf(NodeId consumer) const {
    const ConsumerSpec& spec = specOf(world_, consumer);
    return spec.configUnder(*world_.cluster().kafka);
}

void Audit::checkGroupsHaveSettled() const {
    for (const GroupSpec& group : scenario_.setup.groups) {
        const std::vector<NodeId> members = runningMembersOf(world_, group);
        if (std::ranges::any_of(group.consumers, [this](const ConsumerSpec& consumer) {
                return isInLoopOfCrashes(world_.names().nodes.at(consumer.name));
            })) {
            continue;
        }
        if (members.empty()) {
            checkAbandoned(group.id);
            continue;
        }
        const auto canKeepUp = [this](NodeId member) {
            return batchFitsPollInterval(world_, member) && batchFitsTransaction(world_, member) &&
                   hasWorkableTimeouts(configOf(member), world_.cluster()) && !isHeldUpByItsCommits(member) &&
                   !isHeldUpByItsTransaction(member);
        };
        if (!takesCommits(group.id) || isDeletedBetweenJoins(group.id, members) ||
            !std::ranges::all_of(members, canKeepUp)) {
            continue;
        }
        checkSettled(group.id, members);
        if (group.isShare) {
            checkShareGroupDrained(group.id, members);
            continue;
        }
        for (const NodeId member : members) {
            checkDrained(member);
        }
    }
}

/// Whether a supervisor keeps starting a consumer that keeps crashing, for a cause that no-needless-crash
/// checks. It does if it is about to, or has done so twice since the last action, the last time in the second
/// half of the quiet time.
bool Audit::isInLoopOfCrashes(NodeId consumer) const {
    std::vector<Instant> restarts;
    for (const Event& event : world_.events()) {
        const auto* change = event.as<event::ProcessChanged>();
        if (change != nullptr && change->node == consumer && change->isBySupervisor &&
            event.at > lastActionAt()) {
            restarts.push_back(event.at);
        }
    }
    return world_.client(consumer).restartsAt() != kNever ||
           (restarts.size() >= 2 && isLateInQuietTime(restarts.back()));
}

/// Whether the group's partition of __consumer_offsets can be written. A throttled reassignment, which
/// cluster-heals tolerates, may hold it below min.insync.replicas. And if offsets.topic.replication.factor
/// exceeds the number of brokers, the partition does not exist.
bool Audit::takesCommits(const GroupId& id) const {
    const PartitionMetadata* home = world_.metadata().find(world_.metadata().offsetsPartitionOf(id));
    if (home == nullptr) {
        return world_.cluster().offsetsTopic.replicationFactor <= world_.cluster().brokers;
    }
    return !home->reassignment ||
           !home->isUnderMinIsr(world_.metadata().configOf(kOffsetsTopic).minInsyncReplicas);
}

/// A classic group stays empty between MEMBER_ID_REQUIRED and its first member's second JoinGroup. If the
/// coordinator looks for empty groups without commits more often than that round trip takes, it deletes the
/// group each time, as Kafka's does.
bool Audit::isDeletedBetweenJoins(const GroupId& id, const std::vector<NodeId>& members) const {
    const CoordinatedGroup* group = world_.group(id);
    const auto joinsTwice = [this](NodeId member) {
        const ConsumerConfig config = configOf(member);
        return config.groupType == GroupType::Classic && !config.instanceId;
    };
    return world_.cluster().coordinator.retentionCheckInterval <= kLongestRoundTrip &&
           (group == nullptr || (group->membership().memberCount() == 0 && group->offsets.isUnused())) &&
           std::ranges::all_of(members, joinsTwice);
}

/// A classic consumer does not wait for the answer to an automatic commit, and a broker takes a connection's
/// requests one at a time. With an interval below a round trip the commits pile up, and the JoinGroup or
/// Heartbeat behind them comes too late, again and again.
bool Audit::isHeldUpByItsCommits(NodeId member) const {
    const ConsumerConfig& config = coreOf(world_, member).config;
    if (config.groupType != GroupType::Classic || !config.autoCommit ||
        config.autoCommitInterval >= kLongestRoundTrip) {
        return false;
    }
    for (const Event& event : world_.events()) {
        const auto* removal = event.as<event::MemberRemoved>();
        if (removal != nullptr && removal->member == member &&
            (removal->reason == RemovalReason::RebalanceTimeout ||
             removal->reason == RemovalReason::SessionTimeout) &&
            isLateInQuietTime(event.at)) {
            return true;
        }
    }
    return false;
}

/// Kafka's coordinator gives up on a marker that is too large for its topic, or whose epoch the partition has
/// passed (TransactionMarkerRequestCompletionHandler). The latter needs a coordinator that has lost records.
/// The transaction then never completes, and its id is of no use to any process.
bool Audit::isHeldUpByItsTransaction(NodeId member) const {
    const KafkaProducer* output = world_.client(member).kafkaProducer();
    if (output == nullptr || !output->core().config.transactionalId) {
        return false;
    }
    const CoordinatedTransaction* transaction = world_.transaction(*output->core().config.transactionalId);
    if (transaction == nullptr || !transaction->metadata.isPreparing() ||
        isLateInQuietTime(transaction->metadata.updatedAt)) {
        return false;
    }
    const auto refusesMarkers = [this](TopicPartition partition) {
        return world_.metadata().configOf(partition.topic).maxBatchBytes <
               TransactionMarker().toBatch(kStart)->sizeInBytes();
    };
    return !keepsTransactionState() || std::ranges::any_of(transaction->unmarked, refusesMarkers);
}

void Audit::checkAbandoned(const GroupId& id) const {
    const CoordinatedGroup* group = world_.group(id);
    judge_.require(Invariant::GroupSettles,
                   group == nullptr || group->membership().state() == GroupState::Empty,
                   "group {} has no consumer left, and is not empty", id.value);
}

void Audit::checkSettled(const GroupId& id, const std::vector<NodeId>& members) const {
    const CoordinatedGroup* group = world_.group(id);
    judge_.require(Invariant::GroupSettles,
                   group != nullptr && group->membership().state() == GroupState::Stable,
                   "group {} is not stable", id.value);
    const Group& known = group->membership();
    judge_.require(Invariant::GroupSettles, known.memberCount() == members.size(),
                   "group {} has {} members for {} consumers", id.value, known.memberCount(), members.size());
    if (hasLostItsRebalance(*group) || mayHaveLostAnAssignment(*group)) {
        return;
    }
    Partitions subscribed;
    Partitions owned;
    for (const NodeId node : members) {
        const SubscriptionState& own = coreOf(world_, node).subscriptions;
        const GroupMember* member =
            known.findMember(world_.client(node).consumer()->consumer().identity().member);
        judge_.require(Invariant::GroupSettles,
                       member != nullptr && std::ranges::is_permutation(member->assignment, own.assigned()),
                       "{} and its coordinator disagree", world_.names().nodes[node]);
        subscribed = together(subscribed, world_.metadata().partitionsOf(own.topics()));
        owned = together(owned, own.assigned());
    }
    judge_.require(Invariant::GroupSettles, without(owned, subscribed).empty(),
                   "group {} owns partitions that it does not subscribe to", id.value);
    for (const TopicPartition partition : without(subscribed, owned)) {
        judge_.require(Invariant::GroupSettles,
                       isLeftOutByStaticReturn(*group, partition) || isLeftOutByMigration(*group, partition),
                       "nobody in group {} owns {}", id.value, nameOf(partition));
    }
}

/// A KIP-848 member's assignment can change within one epoch, and a heartbeat is told only of changes, unless
/// the one before it has failed. So if the coordinator has lost the record of such a change, both sides may
/// never find out that they disagree.
bool Audit::mayHaveLostAnAssignment(const CoordinatedGroup& group) const {
    const TopicPartition home = world_.metadata().offsetsPartitionOf(group.id);
    if (group.membership().type() != GroupType::Consumer || keepsCommittedRecords(home)) {
        return false;
    }
    return std::ranges::any_of(group.membership().members(), [&](const MemberStatus& member) {
        return member.protocol == GroupType::Consumer &&
               witness_.elections().hasElectedSince(home, witness_.members().lastToldAt(member.node));
    });
}

/// Whether the return of a static member explains why the partition has no owner. A static member that
/// returns to a stable group starts no rebalance (Kafka's updateStaticMemberAndRebalance), so the rebalance
/// that its predecessor would have asked for never comes.
bool Audit::isLeftOutByStaticReturn(const CoordinatedGroup& group, TopicPartition partition) const {
    const MemberWitness::Round* round = witness_.members().find(group.id, group.membership().generation());
    if (round == nullptr || round->assigned.contains(partition)) {
        return false;
    }
    const auto wasSubscribed = [&](const JoinGroupResponse::Member& member) {
        return contains(member.subscription.topics, partition.topic);
    };
    // A rebalance was due if the member was giving the partition up in a cooperative rebalance, or if it came
    // back with a new topic.
    const auto wouldHaveRejoined = [&](NodeId returned) {
        const ConsumerConfig config = configOf(returned);
        const auto before =
            std::ranges::find(round->members, config.instanceId, &JoinGroupResponse::Member::instanceId);
        const bool wasGivingUp =
            before != round->members.end() && contains(before->subscription.owned, partition);
        return wasGivingUp ||
               (std::ranges::none_of(round->members, wasSubscribed) &&
                contains(*specOf(world_, returned).topics, world_.names().topics[partition.topic]));
    };
    // Only the group's leader watches for added partitions. A leader that returns as a static member assumes
    // that all partitions which exist by then are assigned.
    const auto isLaterInTopic = [&](TopicPartition other) {
        return other.topic == partition.topic && other.partition > partition.partition;
    };
    const bool isUnnoticed = round->hasLeaderReturned && wasAdded(partition) &&
                             std::ranges::none_of(round->assigned, isLaterInTopic);
    return isUnnoticed || std::ranges::any_of(round->returned, wouldHaveRejoined);
}

bool Audit::wasAdded(TopicPartition partition) const {
    const std::vector<TopicSpec>& topics = scenario_.setup.topics;
    const auto listed = std::ranges::find(topics, world_.names().topics[partition.topic], &TopicSpec::name);
    return listed == topics.end() || partition.partition >= listed->partitions;
}

/// A commit stays pending if its transaction hangs. Its partition's new owner then gets
/// UNSTABLE_OFFSET_COMMIT, and Kafka's consumer drops the whole answer, with the offsets of its other new
/// partitions.
bool Audit::waitsForAHangingCommit(NodeId member) const {
    const ConsumerCore& core = coreOf(world_, member);
    const auto isUnstable = [&](TopicPartition partition) {
        return !core.subscriptions.position(partition) &&
               world_.group(core.group)->offsets.pendingIn(partition);
    };
    const bool mayHang = !keepsCommittedRecords(world_.metadata().offsetsPartitionOf(core.group)) ||
                         !keepsTransactionState() || !canEndTransactions();
    return mayHang && std::ranges::any_of(core.subscriptions.assigned(), isUnstable);
}

void Audit::checkDrained(NodeId member) const {
    const SubscriptionState& own = coreOf(world_, member).subscriptions;
    Duration work{};
    for (const TopicPartition partition : own.assigned()) {
        work += timeToRead(currentLeaderReplica(partition)->log(), world_, member);
    }
    const Duration quietTime = world_.now() - lastActionAt();
    if (work > quietTime / kDrainingShare) {
        return;
    }
    for (const TopicPartition partition : own.assigned()) {
        const std::optional<PartitionOffset> position = own.position(partition);
        const Replica& leader = *currentLeaderReplica(partition);
        // A transaction hangs if its marker, or its coordinator's record of it, has been lost.
        const bool mayHang =
            !keepsCommittedRecords(partition) || !keepsTransactionState() || !canEndTransactions();
        if (!position && waitsForAHangingCommit(member)) {
            continue;
        }
        const Offset end = mayHang ? leader.readableEnd(coreOf(world_, member).config.fetchLimits.isolation)
                                   : leader.highWatermark();
        judge_.require(Invariant::LagDrains,
                       position && position->offset >= end && position->offset <= leader.highWatermark(),
                       "{} is at offset {} of {}, which ends at {}", world_.names().nodes[member],
                       position ? position->offset : -1, nameOf(partition), end);
    }
}

} // namespace lab::test
