#include "models/run/snapshot.h"

#include "models/run/run.h"
#include "models/run/view_group.h"
#include "models/shell/terminals.h"
#include "models/text/words.h"

#include <ranges>

namespace lab {

namespace {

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
