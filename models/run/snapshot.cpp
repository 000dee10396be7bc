#include "models/run/snapshot.h"

#include "models/run/readers.h"
#include "models/run/run.h"

namespace lab {

namespace {

template <typename View, typename Key>
std::optional<std::size_t> indexIn(const std::vector<View>& sorted, Key key, Key View::* field) {
    const auto found = std::ranges::lower_bound(sorted, key, {}, field);
    if (found == sorted.end() || (*found).*field != key) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(found - sorted.begin());
}

Activity activityOf(const ConsumerApp& program) {
    if (program.unprocessedRecords() > 0) {
        return Activity::Processing;
    }
    const bool isStable = program.consumer().membership().isStable();
    return isStable ? Activity::Polling : Activity::Joining;
}

ConsumerView viewConsumer(const World& world, NodeId node, std::optional<BrokerId> coordinator) {
    const Client& client = world.client(node);
    const ConsumerSpec& spec = std::get<Client::GroupConsumer>(client.spec()).spec;
    const ConsumerApp* program = client.consumer();
    ConsumerView view{
        .spec = spec,
        .node = node,
        .config = program != nullptr ? program->consumer().core().config
                                     : ConsumerConfig(ConfigReader(Scope::Consumer, spec.config), spec.name),
        .state = client.process().state(),
        .stateSince = client.process().since(),
        .failure = client.failure(),
        .isCutOff = coordinator && world.network().isCut(node, nodeOf(*coordinator)),
        .isMember = memberOf(world, node) != nullptr,
    };
    if (view.config.protocol == RebalanceProtocol::Consumer) {
        view.config.sessionTimeout = world.cluster().coordinator.consumerSessionTimeout;
        view.config.heartbeatInterval = world.cluster().coordinator.consumerHeartbeatInterval;
    }
    view.sessionTimeout = view.config.sessionTimeout;
    if (program != nullptr) {
        view.activity = activityOf(*program);
        view.leftPollAt = program->leftPollAt();
        view.unprocessedRecords = program->unprocessedRecords();
        view.polls = program->polls().total;
        view.emptyPolls = program->polls().empty;
    }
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
    view.isRead = view.owner.has_value();
    view.isStranded = !view.isRead && group.history.lanes.contains(partition);
    if (const ConsumerApp* reader =
            view.owner ? world.client(group.consumers[*view.owner].node).consumer() : nullptr) {
        const std::optional<PartitionOffset> position =
            reader->consumer().core().subscriptions.position(partition);
        view.position = position ? std::optional(position->offset) : std::nullopt;
    }
    return view;
}

/// Whether the member is a process that runs and can be heard. One whose first request is not yet answered
/// may not know its own id yet.
bool isPresent(const World& world, const GroupMember& member, const ConsumerView& consumer) {
    const bool isJoining = member.heldJoin || member.joiner == world.network().incarnationOf(member.node);
    const bool isThisProcess = memberOf(world, member.node) == &member ||
                               (isJoining && consumer.activity == Activity::Joining && !consumer.isMember);
    return isThisProcess && consumer.state != ProcessState::Frozen && !consumer.isCutOff;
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

void addMember(const World& world, GroupView& group, const ClassicGroup* classic, const GroupMember& member) {
    const std::optional<ConsumerIndex> index = group.indexOfConsumer(member.node);
    if (!index) {
        return;
    }
    ConsumerView& consumer = group.consumers[*index];
    const bool present = isPresent(world, member, consumer);
    if (present) {
        consumer.hasJoined = member.heldJoin.has_value();
        const Partitions held =
            world.client(member.node).consumer()->consumer().core().subscriptions.assigned();
        keepFor(group, *index, held);
        for (const TopicPartition partition : held) {
            group.partitions[*group.indexOfPartition(partition)].hindrance =
                hindranceTo(world, member.node, partition);
        }
    } else {
        keepFor(group, *index, member.assignment);
    }
    mark(group, member.assignment, &PartitionView::assignedTo, *index);
    mark(group, member.reconciliation.revoking, &PartitionView::assignedTo, *index);
    mark(group, member.target, &PartitionView::target, *index);
    consumer.partitionsInTarget += member.target.size();
    consumer.isLeader = consumer.isLeader || (classic != nullptr && member.id == classic->leader());
    // A consumer that was restarted has two members for a while, and the old one's session is the story.
    if (!present || !consumer.isAbsent) {
        const bool isRunning = !member.heldJoin && !member.heldSync;
        consumer.sessionEnds = isRunning ? std::optional(member.sessionEnds) : std::nullopt;
        consumer.sessionTimeout = member.sessionTimeout;
        consumer.isAbsent = !present;
        consumer.memberId = member.id;
        consumer.reconciliation = classic == nullptr ? std::optional(member.reconciliation) : std::nullopt;
    }
}

void addMembership(const World& world, GroupView& group, const CoordinatedGroup& known) {
    const Group& membership = known.membership();
    group.state = membership.state();
    group.stateSince = membership.stateSince().value_or(kStart);
    group.generation = membership.generation();
    group.strategy = known.strategy();
    group.cause = membership.cause();
    if (const ClassicGroup* classic = known.classic()) {
        group.isInInitialDelay = classic->isInInitialDelay();
        group.phaseEnds = classic->phaseEnds();
    }
    group.memberCount = membership.members().size();
    for (const auto& [id, member] : membership.members()) {
        addMember(world, group, known.classic(), member);
    }
}

RebalanceProtocol protocolInUse(const GroupView& group, const CoordinatedGroup* known) {
    if (known != nullptr && known->classic() == nullptr) {
        return RebalanceProtocol::Consumer;
    }
    const bool anyEager = std::ranges::any_of(group.consumers, [](const ConsumerView& consumer) {
        return (consumer.isMember || consumer.isAbsent) &&
               consumer.config.protocol == RebalanceProtocol::Eager;
    });
    return anyEager ? RebalanceProtocol::Eager : RebalanceProtocol::Cooperative;
}

GroupView viewGroup(const World& world, const GroupRecorder& recorder) {
    GroupView group{
        .id = recorder.id(),
        .coordinator = world.coordinatorOf(recorder.id()),
        .offsetsPartition = world.metadata().offsetsPartitionOf(recorder.id()),
        .offsetsPartitionCount = world.metadata().partitionCount(kOffsetsTopic),
        .totals = world.ledger().totalsOf(recorder.id()),
        .history = recorder.history(),
        .lastChange = recorder.changes().lastChange(world),
        .plan = world.ledger().planOf(recorder.id()),
    };
    if (const Replica* replica = world.latestReplica(group.offsetsPartition)) {
        group.offsetsLog = replica->log();
    }
    for (const NodeId node : recorder.consumers()) {
        group.consumers.push_back(viewConsumer(world, node, group.coordinator));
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
    for (const PartitionView& partition : group.partitions) {
        if (partition.owner) {
            ++group.consumers[*partition.owner].partitionsOwned;
        }
    }
    group.protocol = protocolInUse(group, known);
    return group;
}

} // namespace

std::optional<ConsumerIndex> GroupView::indexOfConsumer(NodeId node) const {
    return indexIn(consumers, node, &ConsumerView::node);
}

std::optional<std::size_t> GroupView::indexOfPartition(TopicPartition partition) const {
    return indexIn(partitions, partition, &PartitionView::id);
}

Partitions GroupView::allPartitions() const {
    Partitions all;
    all.reserve(partitions.size());
    for (const PartitionView& partition : partitions) {
        all.push_back(partition.id);
    }
    return all;
}

std::vector<std::string> GroupView::consumerNames() const {
    std::vector<std::string> names;
    names.reserve(consumers.size());
    for (const ConsumerView& consumer : consumers) {
        names.push_back(consumer.spec.name);
    }
    return names;
}

Partitions GroupView::partitionsOf(std::optional<ConsumerIndex> owner) const {
    Partitions owned;
    for (const PartitionView& partition : partitions) {
        if (partition.owner == owner) {
            owned.push_back(partition.id);
        }
    }
    return owned;
}

const ConsumerView* Snapshot::findConsumer(const std::string& name) const {
    const std::optional<NodeId> node = names->nodes.find(name);
    for (const GroupView& group : groups) {
        if (const std::optional<ConsumerIndex> index = node ? group.indexOfConsumer(*node) : std::nullopt) {
            return &group.consumers[*index];
        }
    }
    return nullptr;
}

GroupFocus GroupFocus::in(const SharedSnapshot& other) const {
    const auto found =
        std::ranges::find(other->groups, group != nullptr ? group->id : GroupId(), &GroupView::id);
    return {other, found != other->groups.end() ? &*found : nullptr};
}

std::optional<std::size_t> GroupFocus::indexOfPartition(const PartitionName& name) const {
    const std::optional<TopicId> topic =
        group != nullptr ? snapshot->names->topics.find(name.topic) : std::nullopt;
    return topic ? group->indexOfPartition({*topic, name.partition}) : std::nullopt;
}

SharedSnapshot takeSnapshot(const Run& run, const Watch& watch, std::shared_ptr<const Trace> trace) {
    const World& world = run.world();
    Snapshot snapshot{
        .now = world.now(),
        .scenario = run.scenario(),
        .names = world.sharedNames(),
        .shortTopics = ShortNames::ofTopics(world.names()),
        .metadata = world.metadata(),
        .events = world.events(),
        .cluster = viewCluster(run),
        .trace = std::move(trace),
    };
    for (const GroupRecorder& group : run.groups()) {
        snapshot.groups.push_back(viewGroup(world, group));
    }
    for (const ProducerSpec& producer : run.scenario()->setup.producers) {
        const NodeId node = world.names().nodes.at(producer.name);
        const Client& client = world.client(node);
        snapshot.producers.push_back(
            {std::get<ProducerSpec>(client.spec()), client.process().state(), world.ledger().totalsOf(node)});
    }
    std::optional<NodeId> watched = world.names().nodes.find(watch.consumer);
    if (!watched && !run.groups().empty() && !run.groups().front().consumers().empty()) {
        watched = run.groups().front().consumers().front();
    }
    if (watched) {
        snapshot.console = world.ledger().consoleOf(*watched);
        snapshot.pipeline = viewPipeline(world, *watched);
    }
    if (const std::optional<TopicId> topic =
            watch.partition ? world.names().topics.find(watch.partition->topic) : std::nullopt) {
        snapshot.log = viewLog(world, {*topic, watch.partition->partition}, watch.broker);
    }
    if (!snapshot.log && !snapshot.cluster.partitions.empty()) {
        snapshot.log = viewLog(world, snapshot.cluster.partitions.front().id, watch.broker);
    }
    return std::make_shared<const Snapshot>(std::move(snapshot));
}

} // namespace lab
