#include "models/run/view_group.h"

#include "models/run/consumer_view.h"
#include "models/run/readers.h"
#include "models/run/share_view.h"

namespace lab {

namespace {

TransactionsInPartition viewTransactionsIn(const World& world, const CoordinatedGroup* known,
                                           const PartitionView& partition) {
    TransactionsInPartition view;
    if (const auto pending = known != nullptr ? known->offsets.pendingIn(partition.id) : std::nullopt) {
        view.pendingCommit = pending->first;
    }
    const Replica* replica = world.latestReplica(partition.id);
    if (replica == nullptr) {
        return view;
    }
    view.lastStable = replica->lastStableOffset();
    for (const auto& [producer, first] : replica->log().transactions().open()) {
        if (view.lastStable < partition.logEnd && first <= view.lastStable) {
            view.oldestOpen = producer;
        }
    }
    const HiddenOffsets& hidden = world.ledger().hiddenIn(partition.id);
    view.abortedInLag = hidden.aborted().countIn(partition.logEnd - partition.lag, partition.logEnd);
    view.markersInLag =
        hidden.all().countIn(partition.logEnd - partition.lag, partition.logEnd) - view.abortedInLag;
    return view;
}

PartitionView viewPartition(const World& world, const GroupView& group, const CoordinatedGroup* known,
                            TopicPartition partition) {
    const Replica* replica = world.latestReplica(partition);
    PartitionView view{
        .id = partition,
        .leader = world.metadata().leaderOf(partition),
        .logEnd = replica != nullptr ? replica->highWatermark() : 0,
        .committed = known != nullptr ? known->offsets.committed(partition) : std::nullopt,
        .lag = lagOf(world, known, partition),
        .owner = group.history.readerOf(partition),
    };
    view.transactions = viewTransactionsIn(world, known, view);
    view.isRead = view.owner.has_value();
    view.isHeld = view.isRead;
    view.isStranded = !view.isRead && group.history.lanes.contains(partition);
    if (view.owner) {
        const NodeId reader = group.consumers[*view.owner].node;
        view.position = positionOf(world, reader, partition);
        view.firstUnprocessed = firstUnprocessedOf(world, reader, partition);
    }
    return view;
}

/// Whether the member belongs to a process that is running and can reach the coordinator. A process whose
/// first request is unanswered may not know its own member id yet.
bool isPresent(const World& world, const MemberStatus& member, const ConsumerView& consumer) {
    const bool isJoining =
        member.hasJoined || member.joiningProcess == world.network().incarnationOf(member.node);
    const GroupMember* own = memberOf(world, member.node);
    const bool isThisProcess = (own != nullptr && own->id == member.id) ||
                               (isJoining && consumer.activity == Activity::Joining && !consumer.isMember);
    // A real consumer that is suspended keeps its connection, so the only sign is that its heartbeats are
    // late.
    // Clients are advised to send one at least every third of a session, so at three fifths one is surely
    // missing.
    const bool isOverdue = consumer.isReal() && member.isSessionRunning &&
                           member.sessionEnds - world.now() < member.sessionTimeout * 2 / 5;
    return isThisProcess && consumer.state != ProcessState::Frozen && !consumer.isCutOff && !isOverdue;
}

/// Marks the partitions that nobody reads, but that the coordinator keeps for the member.
void keepFor(GroupView& group, ConsumerIndex consumer, const Partitions& assignment) {
    for (const TopicPartition partition : assignment) {
        const std::optional<std::size_t> index = group.indexOfPartition(partition);
        if (index && !group.partitions[*index].isRead) {
            group.partitions[*index].owner = consumer;
        }
    }
}

void mark(GroupView& group, const Partitions& partitions, std::optional<ConsumerIndex> PartitionView::* role,
          ConsumerIndex consumer) {
    for (const TopicPartition partition : partitions) {
        if (const std::optional<std::size_t> index = group.indexOfPartition(partition)) {
            group.partitions[*index].*role = consumer;
        }
    }
}

void addMember(const World& world, GroupView& group, const MemberStatus& member) {
    const std::optional<ConsumerIndex> index = group.indexOfConsumer(member.node);
    if (!index) {
        return;
    }
    ConsumerView& consumer = group.consumers[*index];
    const bool present = isPresent(world, member, consumer);
    const Partitions held = partitionsClaimedBy(world, member.node);
    keepFor(group, *index, present ? held : member.assignment);
    for (const TopicPartition partition : held) {
        if (const std::optional<std::size_t> row = group.indexOfPartition(partition)) {
            group.partitions[*row].isHeld = true;
            if (present) {
                group.partitions[*row].hindrance = hindranceTo(world, member.node, partition);
            }
        }
    }
    if (present) {
        consumer.hasJoined = member.hasJoined;
    }
    mark(group, member.assignment, &PartitionView::assignedTo, *index);
    mark(group, member.revoking(), &PartitionView::assignedTo, *index);
    mark(group, member.target, &PartitionView::target, *index);
    consumer.partitionsInTarget += member.target.size();
    consumer.isLeader = consumer.isLeader || member.isLeader;
    // A consumer that was restarted has two members for a while. The old member's session is shown, as the
    // group is waiting for it to expire.
    if (!present || !consumer.isAbsent) {
        consumer.sessionEnds = member.isWaiting ? std::nullopt : std::optional(member.sessionEnds);
        consumer.sessionTimeout = member.sessionTimeout;
        consumer.sessionProtocol = member.protocol;
        consumer.isAbsent = !present;
        consumer.memberId = member.id;
        consumer.reconciliation = member.reconciliation;
    }
}

void addMembership(const World& world, GroupView& group, const CoordinatedGroup& known) {
    const Group& membership = known.membership();
    group.type = membership.type();
    group.state = membership.state();
    group.stateSince = membership.stateSince().value_or(kStart);
    group.generation = membership.generation();
    group.strategy = membership.assignor();
    group.strategyName = group.strategy != nullptr ? group.strategy->name : membership.protocol();
    group.cause = membership.cause();
    group.isInInitialDelay = membership.phase().isInitialDelay;
    group.phaseEnds = membership.phase().ends;
    group.memberCount = membership.memberCount();
    for (const MemberStatus& member : membership.members()) {
        addMember(world, group, member);
    }
}

RebalanceProtocol protocolInUse(const GroupView& group) {
    if (group.type != GroupType::Classic) {
        return RebalanceProtocol::Reconciling;
    }
    const bool anyEager = std::ranges::any_of(group.consumers, [](const ConsumerView& consumer) {
        return (consumer.isMember || consumer.isAbsent) &&
               consumer.config.protocol == RebalanceProtocol::Eager;
    });
    return anyEager ? RebalanceProtocol::Eager : RebalanceProtocol::Cooperative;
}

} // namespace

GroupView viewGroup(const World& world, const GroupRecorder& recorder) {
    GroupView group{
        .id = recorder.id(),
        .type = recorder.isShare() ? GroupType::Share : GroupType::Classic,
        .coordinator = world.coordinatorOf(recorder.id()),
        .offsetsPartition = world.metadata().offsetsPartitionOf(recorder.id()),
        .offsetsPartitionCount = world.metadata().partitionCount(kOffsetsTopic),
        .totals = world.ledger().totalsOf(recorder.id()),
        .output = world.outputOf(recorder.id()),
        .skips = world.ledger().skipsOf(recorder.id()),
        .history = recorder.history(),
        .lastChange = recorder.changes().lastChange(world),
        .assignorResult = world.ledger().assignmentOf(recorder.id()),
    };
    if (const Replica* replica = world.latestReplica(group.offsetsPartition)) {
        group.offsetsLog = replica->log();
    }
    for (const NodeId node : recorder.consumers()) {
        group.consumers.push_back(viewConsumer(world, node, group));
    }
    group.shortNames = ShortNames(group.consumerNames());
    const CoordinatedGroup* known = world.group(group.id);
    for (const TopicPartition partition : world.metadata().partitionsOf(recorder.topics())) {
        group.partitions.push_back(viewPartition(world, group, known, partition));
    }
    if (known != nullptr) {
        addMembership(world, group, *known);
    } else if (!group.history.states.empty()) {
        group.state = GroupState::Dead;
    }
    if (group.isShare()) {
        addShareDetails(world, group);
    }
    for (const PartitionView& partition : group.partitions) {
        for (const ConsumerIndex owner : partition.owners()) {
            ++group.consumers[owner].partitionsOwned;
        }
    }
    group.sumUpCoverage();
    group.protocol = protocolInUse(group);
    return group;
}

} // namespace lab
