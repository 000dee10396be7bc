#include "models/run/transaction_view.h"

#include "broker/core/contains.h"
#include "broker/core/sorted_partitions.h"
#include "models/run/run.h"

#include <algorithm>
#include <ranges>

namespace lab {

namespace {

/// The id of the running process, or else of its next start.
std::optional<TransactionalId> transactionalIdOf(const ClientProcess& client, const KafkaVersion& kafka) {
    if (const KafkaProducer* producer = client.kafkaProducer()) {
        return producer->core().config.transactionalId;
    }
    const auto* consumer = std::get_if<ConsumerLaunch>(&client.spec());
    return transactionalIdIn(kafka, consumer != nullptr ? consumer->spec.producerConfig
                                                        : std::get<ProducerSpec>(client.spec()).config);
}

TransactionalProcess viewTransactionalProcess(const World& world, NodeId node, const TransactionalId& id) {
    const ClientProcess& client = world.client(node);
    TransactionalProcess process{
        .name = world.names().nodes[node],
        .node = node,
        .isConsumer = std::holds_alternative<ConsumerLaunch>(client.spec()),
        .state = client.process().state(),
        .stateSince = client.process().since(),
        .failure = client.failure(),
    };
    if (const KafkaProducer* producer = client.kafkaProducer()) {
        process.transaction = producer->transactions()->state();
        process.isZombie =
            producer->core().idempotence.producer().isSet() && world.transactionOwners().ownerOf(id) != node;
    }
    return process;
}

std::map<TransactionalId, TransactionalIdView> idsWithProcesses(const Run& run) {
    const World& world = run.world();
    std::map<TransactionalId, TransactionalIdView> ids;
    for (const NodeId node : run.writers()) {
        if (const auto id = transactionalIdOf(world.client(node), *world.cluster().kafka)) {
            ids[*id].processes.push_back(viewTransactionalProcess(world, node, *id));
        }
    }
    for (const auto& [id, history] : run.transactions().histories()) {
        ids[id].history = history;
    }
    return ids;
}

void addCoordinatorsPart(TransactionalIdView& view, const World& world) {
    view.statePartition = world.metadata().statePartitionOf(view.id);
    view.coordinator = world.metadata().coordinatorOf(view.id);
    view.owner = world.transactionOwners().ownerOf(view.id);
    if (const CoordinatedTransaction* known = world.transaction(view.id);
        known != nullptr && known->metadata.producer.isSet()) {
        view.coordinated = *known;
    }
}

void addLogsOfWatched(TransactionsView& view, const World& world) {
    const TransactionalIdView& watched = view.ids[view.watched];
    if (watched.statePartition) {
        view.stateLog = viewLog(world, *watched.statePartition, std::nullopt);
    }
    Partitions written(watched.history.partitions.begin(), watched.history.partitions.end());
    if (watched.coordinated) {
        written = together(written, watched.coordinated->metadata.partitions);
    }
    // A partition of __consumer_offsets sorts first, so a long list does not leave it out. It is shown last.
    for (const TopicPartition partition : written) {
        std::optional<LogView> log = view.logs.size() < TransactionsView::kMostLogs
                                         ? viewLog(world, partition, std::nullopt)
                                         : std::nullopt;
        if (log) {
            view.logs.push_back(std::move(*log));
        }
    }
    view.partitionsWritten = written.size();
    std::ranges::stable_partition(view.logs,
                                  [](const LogView& log) { return !isInternal(log.partition.topic); });
}

} // namespace

const TransactionalProcess* TransactionalIdView::ownerProcess() const {
    const auto found = std::ranges::find_if(
        processes, [this](const TransactionalProcess& process) { return process.node == owner; });
    return found != processes.end() ? &*found : nullptr;
}

bool TransactionalIdView::hasProcess(const std::string& name) const {
    return contains(std::views::transform(processes, &TransactionalProcess::name), name);
}

bool TransactionsView::hasProcess(const std::string& name) const {
    return std::ranges::any_of(ids, [&name](const TransactionalIdView& id) { return id.hasProcess(name); });
}

const TransactionalIdView* TransactionsView::of(ProducerId producer) const {
    const auto found = indexes.find(producer);
    return found != indexes.end() ? &ids[found->second] : nullptr;
}

TransactionsView viewTransactions(const Run& run, const std::string& watched) {
    const World& world = run.world();
    TransactionsView view;
    for (auto& [id, part] : idsWithProcesses(run)) {
        part.id = id;
        addCoordinatorsPart(part, world);
        if (id.value == watched || part.hasProcess(watched)) {
            view.watched = view.ids.size();
        }
        view.ids.push_back(std::move(part));
    }
    for (const auto& [producer, id] : world.transactionOwners().idsOfProducers()) {
        view.indexes[producer] =
            std::ranges::lower_bound(view.ids, id, {}, &TransactionalIdView::id) - view.ids.begin();
    }
    if (!view.ids.empty()) {
        addLogsOfWatched(view, world);
    }
    return view;
}

} // namespace lab
