#include "models/run/snapshot.h"

#include "models/run/consumer_view.h"
#include "models/run/readers.h"
#include "models/run/run.h"
#include "models/run/share_view.h"
#include "models/shell/terminals.h"
#include "models/text/words.h"

#include <ranges>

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

void addWatchedConsumers(Snapshot& snapshot, const Run& run, const Watch& watch) {
    const World& world = run.world();
    for (const std::string& name : watch.consoles) {
        if (const std::optional<NodeId> node = world.names().nodes.find(name)) {
            snapshot.consoles[*node] = world.ledger().consoleOf(*node);
        }
    }
    std::optional<NodeId> watched = world.names().nodes.find(watch.consumer);
    if (!watched && !run.groups().empty() && !run.groups().front().consumers().empty()) {
        const std::vector<NodeId>& consumers = run.groups().front().consumers();
        const auto running =
            std::ranges::find_if(consumers, [&world](NodeId node) { return world.process(node).isUp(); });
        watched = running != consumers.end() ? *running : consumers.front();
    }
    if (watched) {
        snapshot.watchedConsumer = watched;
        snapshot.console = world.ledger().consoleOf(*watched).latest;
        snapshot.pipeline = viewPipeline(world, *watched);
        snapshot.isPipelineHidden = world.realClients().find(*watched) != nullptr;
    }
}

void addWatchedProducer(Snapshot& snapshot, const Run& run, const Watch& watch) {
    if (run.writers().empty()) {
        return;
    }
    std::optional<NodeId> named = run.world().names().nodes.find(watch.producer);
    for (const TransactionalIdView& id : snapshot.transactions.ids) {
        named = !named && id.id.value == watch.producer ? id.owner : named;
    }
    snapshot.watchedProducer = named && contains(run.writers(), *named) ? *named : run.writers().front();
    snapshot.producerPipeline = viewProducer(run, *snapshot.watchedProducer);
}

std::optional<TopicPartition> idOf(const std::optional<PartitionName>& name, const Names& names) {
    return name ? names.find(*name) : std::nullopt;
}

void addWatchedLogs(Snapshot& snapshot, const World& world, const Watch& watch) {
    if (const std::optional<TopicPartition> partition = idOf(watch.partition, world.names())) {
        snapshot.log = viewLog(world, *partition, watch.broker);
    }
    if (!snapshot.log && !snapshot.cluster.partitions.empty()) {
        snapshot.log = viewLog(world, snapshot.cluster.partitions.front().id, watch.broker);
    }
    const std::optional<TopicPartition> replicated = idOf(watch.replicasOf, world.names());
    if (const ReplicatedPartition* partition = replicated ? snapshot.cluster.find(*replicated) : nullptr) {
        for (const ReplicaView& replica : partition->replicas) {
            snapshot.replicaLogs.push_back(*viewLog(world, partition->id, replica.broker));
        }
    }
}

void addFlow(Snapshot& snapshot, const Run& run) {
    const World& world = run.world();
    RecordFlow& flow =
        snapshot.flow.emplace(RecordFlow{.transits = run.transits()->notLandedAt(world.now())});
    for (const ReplicatedPartition& partition :
         snapshot.cluster.partitions | std::views::take(Run::kMostDetailed)) {
        const Replica* leader = world.latestReplica(partition.id);
        if (leader != nullptr && !isInternal(partition.id.topic)) {
            flow.logs.emplace(partition.id, leader->log());
        }
    }
    for (GroupView& group : snapshot.groups) {
        for (const PartitionView& partition : group.partitions) {
            group.history.reads[partition.id].trimToLog(world.ledger(), partition.id);
        }
    }
}

/// Colours are handed out four at a time, so that one more consumer seldom changes those of the later groups.
std::size_t firstColorAfter(const GroupView& group) {
    constexpr std::size_t kColorsAtATime = 4;
    const std::size_t last = group.colorOf(std::max<std::size_t>(group.consumers.size(), 1) - 1);
    return ((last / kColorsAtATime) + 1) * kColorsAtATime;
}

} // namespace

ConsumerView ConsumerView::ofReal(const std::string& name, NodeId node, Origin origin) {
    return {.spec = {.name = name, .topics = std::vector<std::string>()},
            .node = node,
            .origin = origin,
            .config = ConsumerConfig(ConfigReader(KafkaVersion::latest().consumer, {}), name)};
}

std::optional<ConsumerIndex> GroupView::indexOfConsumer(NodeId node) const {
    // Those that have come since the start are in no order, as a real one may take over an earlier name.
    if (!consumers.empty() && consumers.back().origin != Origin::Scenario) {
        const auto found = std::ranges::find(consumers, node, &ConsumerView::node);
        return found != consumers.end() ? std::optional(found - consumers.begin()) : std::nullopt;
    }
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

std::string_view GroupView::consumerName(std::optional<ConsumerIndex> consumer) const {
    return consumer ? std::string_view(consumers[*consumer].spec.name) : std::string_view();
}

std::vector<std::string> GroupView::consumerNames() const {
    std::vector<std::string> names;
    names.reserve(consumers.size());
    for (const ConsumerView& consumer : consumers) {
        names.push_back(consumer.spec.name);
    }
    return names;
}

QString GroupView::listOf(const std::vector<ConsumerIndex>& some) const {
    QStringList names;
    for (const ConsumerIndex consumer : some) {
        names << toText(consumers[consumer].spec.name);
    }
    return Words::list(names);
}

Partitions GroupView::partitionsOf(std::optional<ConsumerIndex> owner) const {
    Partitions owned;
    for (const PartitionView& partition : partitions) {
        if (owner ? partition.isOwnedBy(*owner) : !partition.owner) {
            owned.push_back(partition.id);
        }
    }
    return owned;
}

QString Snapshot::shortListOf(const Partitions& partitions) const {
    return Words::partitionList(partitions,
                                [this](TopicPartition partition) { return shortNameOf(partition); });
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

const ProducerView* Snapshot::findProducer(const std::string& name) const {
    const auto found =
        std::ranges::find(producers, name, [](const ProducerView& producer) -> const std::string& {
            return producer.spec.name;
        });
    return found != producers.end() ? &*found : nullptr;
}

GroupFocus GroupFocus::in(const SharedSnapshot& other) const {
    const auto found =
        std::ranges::find(other->groups, group != nullptr ? group->id : GroupId(), &GroupView::id);
    return {other, found != other->groups.end() ? &*found : nullptr};
}

std::optional<std::size_t> GroupFocus::indexOfPartition(const PartitionName& name) const {
    const std::optional<TopicPartition> partition =
        group != nullptr ? snapshot->names->find(name) : std::nullopt;
    return partition ? group->indexOfPartition(*partition) : std::nullopt;
}

SharedSnapshot takeSnapshot(const Run& run, const Watch& watch, Replayed replayed) {
    const World& world = run.world();
    Snapshot snapshot{
        .now = world.now(),
        .scenario = run.scenario(),
        .names = world.sharedNames(),
        .shortTopics = ShortNames::ofTopics(world.names()),
        .metadata = world.metadata(),
        .events = world.events(),
        .cluster = viewCluster(run),
        .transactions = viewTransactions(run, watch.producer),
        .trace = std::move(replayed.trace),
        .journey = std::move(replayed.journey),
        .terminals = shell::Terminals::of(world).views(world),
        .machine = shell::Terminals::of(world).machine(),
    };
    for (const GroupRecorder& recorder : run.groups()) {
        const std::size_t firstColor = snapshot.groups.empty() ? 0 : firstColorAfter(snapshot.groups.back());
        snapshot.groups.emplace_back(viewGroup(world, recorder)).firstColor = firstColor;
    }
    for (const NodeId node : run.producers()) {
        const ClientProcess& client = world.client(node);
        const KafkaProducer* running = client.kafkaProducer();
        snapshot.producers.push_back(
            {std::get<ProducerSpec>(client.spec()), client.process().state(), world.ledger().totalsOf(node),
             running != nullptr ? std::optional(running->core().config) : std::nullopt});
    }
    addWatchedConsumers(snapshot, run, watch);
    addWatchedProducer(snapshot, run, watch);
    addWatchedLogs(snapshot, world, watch);
    if (run.transits()) {
        addFlow(snapshot, run);
    }
    return std::make_shared<const Snapshot>(std::move(snapshot));
}

SharedSnapshot snapshotAt(Scenario scenario, Instant time, const Progress& progress) {
    Run run(std::make_shared<const Scenario>(std::move(scenario)));
    advanceWithProgress(run, time, progress);
    return takeSnapshot(run);
}

} // namespace lab
