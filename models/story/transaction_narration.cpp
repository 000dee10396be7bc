#include "models/story/transaction_narration.h"

#include "broker/core/contains.h"
#include "models/text/words.h"

#include <algorithm>

namespace lab {

namespace {

/// A steady producer opens and ends transactions all the time. Only what lasts longer than this is told, or
/// the narration would change faster than it can be read.
constexpr Duration kNoticeable = std::chrono::seconds(3);
constexpr Duration kLongestRoutine = std::chrono::seconds(10);

const TransactionSpan* lastSpanOf(const TransactionalIdView& id) {
    return id.history.spans.empty() ? nullptr : &id.history.spans.back();
}

/// What last raised the id's epoch behind the process's back, before that ended. Empty if nothing did.
std::optional<AbortReason> whyEpochRose(const EventLog& events, const TransactionalId& id,
                                        const TransactionalProcess& process) {
    for (std::size_t after = firstEventFrom(events, process.stateSince + Duration(1)); after > 0; --after) {
        if (const auto* init = events[after - 1].as<event::ProducerInitialized>();
            init != nullptr && init->id == id) {
            return init->client != process.node ? std::optional(AbortReason::Fenced) : std::nullopt;
        }
        if (const auto* ended = events[after - 1].as<event::TransactionEnded>();
            ended != nullptr && ended->id == id) {
            return ended->result == TransactionResult::Abort ? std::optional(ended->reason) : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace

QString TransactionNarration::missingStateTopic() const {
    const ClusterConfig& cluster = *snapshot_.cluster.config;
    const std::int32_t replicas = cluster.transactions.stateTopic.replicationFactor;
    if (transactions_.ids.empty() || transactions_.ids.front().statePartition ||
        replicas <= cluster.brokers) {
        return {};
    }
    return filled(
        tr("No transactional.id gets a coordinator, so initTransactions() waits. __transaction_state "
           "cannot be created, as it needs %1 replicas (transaction.state.log.replication.factor) "
           "and the cluster has only %2."),
        replicas, Words::brokers(cluster.brokers));
}

QString TransactionNarration::stall(const GroupView& group) const {
    const QString pending = pendingOffsets(group);
    return pending.isEmpty() ? heldBack(group) : pending;
}

QString TransactionNarration::exitOf(NodeId client) const {
    for (const TransactionalIdView& id : transactions_.ids) {
        const auto process = std::ranges::find(id.processes, client, &TransactionalProcess::node);
        if (process != id.processes.end()) {
            return exitOf(id, *process);
        }
    }
    return {};
}

QString TransactionNarration::fencing() const {
    return ofFirstId(&TransactionNarration::fencingOf);
}

QString TransactionNarration::lastAbort() const {
    return ofFirstId(&TransactionNarration::lastAbortOf);
}

QString TransactionNarration::ofFirstId(Story story) const {
    for (const TransactionalIdView& id : transactions_.ids) {
        if (QString text = (this->*story)(id); !text.isEmpty()) {
            return text;
        }
    }
    return {};
}

QString TransactionNarration::routine(const GroupView& group) const {

    const auto processor = std::ranges::find_if(group.consumers, [](const ConsumerView& consumer) {
        return consumer.isMember && consumer.isTransactional;
    });
    if (processor != group.consumers.end()) {
        return filled(
            tr("%1 writes the output of each batch to %2 in a transaction that also has the group's "
               "offsets. Both count, or neither does."),
            processor->spec.name, *processor->spec.output);
    }
    const auto hasTransactions = [this](const PartitionView& partition) {
        return partition.transactions.oldestOpen ||
               std::ranges::any_of(transactions_.ids, [&](const TransactionalIdView& id) {
                   return id.history.partitions.contains(partition.id);
               });
    };
    if (group.isShare() || std::ranges::none_of(group.partitions, hasTransactions)) {
        return {};
    }
    return std::ranges::any_of(group.consumers, &ConsumerView::readsCommitted)
               ? tr("A read_committed consumer reads only up to the last stable offset (isolation.level). It "
                    "gets a transaction's records once that has committed, and never if it aborts.")
               : tr("The group reads records while their transaction is still open, and also those that are "
                    "aborted (isolation.level is read_uncommitted).");
}

QString TransactionNarration::newsOfWatched() const {
    if (transactions_.ids.empty()) {
        return {};
    }
    const TransactionalIdView& id = transactions_.ids[transactions_.watched];
    if (QString text = fencingOf(id); !text.isEmpty()) {
        return text;
    }
    if (isStuck(id)) {
        return id.isOngoing() ? Words::sentences(openTransaction(id), howItEnds(id, std::nullopt))
                              : howItEnds(id, std::nullopt);
    }
    if (QString text = lastAbortOf(id); !text.isEmpty() || id.coordinated) {
        return text;
    }
    return filled(tr("No process has been given a producer id for %1, which initTransactions() asks for."),
                  id.id);
}

QString TransactionNarration::ofWatched() const {
    if (QString text = newsOfWatched(); !text.isEmpty() || transactions_.ids.empty()) {
        return text;
    }
    return tr("The coordinator stores each step of a transaction in its log. Once it has stored Prepare, the "
              "outcome is certain. It then has a marker written to each partition, and stores Complete.");
}

QString TransactionNarration::heldBack(const GroupView& group) const {
    const auto isWaiting = [&group](const PartitionView& partition) {
        return partition.transactions.oldestOpen && partition.isRead &&
               group.consumers[*partition.owner].readsCommitted();
    };
    for (const PartitionView& partition : group.partitions) {
        const TransactionalIdView* id =
            isWaiting(partition) ? transactions_.of(*partition.transactions.oldestOpen) : nullptr;
        if (id == nullptr || !isStuck(*id)) {
            continue;
        }
        const QString wait =
            filled(tr("%1 reads only committed records (isolation.level), so in %2 it cannot get past the "
                      "last stable offset, %3, whoever wrote what follows."),
                   group.consumerName(partition.owner), snapshot_.names->partition(partition.id),
                   partition.transactions.lastStable);
        return Words::sentences(Words::sentences(openTransaction(*id), wait), howItEnds(*id, partition.id));
    }
    return {};
}

QString TransactionNarration::pendingOffsets(const GroupView& group) const {
    for (const PartitionView& partition : group.partitions) {
        const std::optional<ProducerId> producer = partition.transactions.pendingCommit;
        const TransactionalIdView* id = producer ? transactions_.of(*producer) : nullptr;
        if (id != nullptr && isStuck(*id) && partition.isRead && !partition.position) {
            const QString wait =
                filled(tr("That has a commit for %1, so %2 cannot learn where to start "
                          "(UNSTABLE_OFFSET_COMMIT)."),
                       snapshot_.names->partition(partition.id), group.consumerName(partition.owner));
            return Words::sentences(Words::sentences(openTransaction(*id), wait),
                                    howItEnds(*id, group.offsetsPartition));
        }
    }
    return {};
}

QString TransactionNarration::markerLag(const GroupView& group) const {
    const auto isBusy = [this](const TransactionalIdView& id) {
        return lastSpanOf(id) != nullptr && snapshot_.now - lastSpanOf(id)->to < kNoticeable;
    };
    const bool dropsAborted = std::ranges::all_of(group.consumers, &ConsumerView::readsCommitted);
    std::int64_t lag = 0;
    std::int64_t markers = 0;
    std::int64_t aborted = 0;
    for (const PartitionView& partition : group.partitions) {
        lag += partition.lag;
        markers += partition.transactions.markersInLag;
        aborted += dropsAborted ? partition.transactions.abortedInLag : 0;
    }
    if (lag == 0 || lag != markers + aborted || group.isShare() ||
        std::ranges::any_of(transactions_.ids, isBusy)) {
        return {};
    }
    return filled(aborted == 0
                      ? tr("The lag of %1 is harmless: it is only transaction markers. Each takes an "
                           "offset, but no application gets it, so there is nothing left to process.")
                      : tr("The lag of %1 is harmless: it is only aborted records and transaction "
                           "markers. They take offsets, but a read_committed consumer never gets them."),
                  lag);
}

QString TransactionNarration::fencingOf(const TransactionalIdView& id) const {
    for (const TransactionalProcess& process : id.processes) {
        if (process.failure && snapshot_.now - process.stateSince < kRecentTime) {
            if (QString text = exitOf(id, process); !text.isEmpty()) {
                return text;
            }
        }
    }
    const auto zombie = std::ranges::find_if(id.processes, &TransactionalProcess::isZombie);
    if (zombie == id.processes.end()) {
        return {};
    }
    return Words::sentences(lastAbortOf(id),
                            filled(tr("%1 is a zombie: the id %3 has gone to %2, with a higher epoch. %1 "
                                      "will be refused when it next writes or commits."),
                                   zombie->name, snapshot_.names->nodes[*id.owner], id.id));
}

QString TransactionNarration::exitOf(const TransactionalIdView& id,
                                     const TransactionalProcess& process) const {
    const ErrorCode failure = process.failure.value_or(ErrorCode::None);
    if (failure == ErrorCode::InvalidTransactionTimeout) {
        return filled(tr("%1 has exited: the brokers do not allow its transaction.timeout.ms "
                         "(transaction.max.timeout.ms)."),
                      process.name);
    }
    if (failure != ErrorCode::ProducerFenced && failure != ErrorCode::InvalidTxnState &&
        failure != ErrorCode::InvalidProducerIdMapping) {
        return {};
    }
    const std::optional<AbortReason> cause = whyEpochRose(snapshot_.events, id.id, process);
    if (cause == AbortReason::Fenced) {
        return filled(tr("%1 was fenced and has exited (%2): another process took its transactional.id, "
                         "and the newer one wins."),
                      process.name, nameOf(failure));
    }
    return filled(cause == AbortReason::Timeout
                      ? tr("%1 has exited (%2): the coordinator had aborted its transaction for "
                           "taking too long (transaction.timeout.ms).")
                      : tr("%1 has exited (%2): its coordinator no longer knows it by that producer "
                           "id and epoch."),
                  process.name, nameOf(failure));
}

QString TransactionNarration::lastAbortOf(const TransactionalIdView& id) const {
    const auto& spans = id.history.spans;
    for (std::size_t after = spans.size(); after > 0 && snapshot_.now - spans[after - 1].to < kRecentTime;
         --after) {
        if (const TransactionSpan& span = spans[after - 1]; span.abortReason) {
            // In the order of AbortReason.
            const QStringList causes{
                tr("At %1 a transaction of %2 was aborted on request."),
                tr("At %1 the coordinator aborted the transaction of %2, which had been open for too long "
                   "(transaction.timeout.ms)."),
                tr("At %1 a new process asked for the id of %2, so the coordinator aborted its "
                   "transaction.")};
            return Words::sentences(
                filled(causes[static_cast<qsizetype>(*span.abortReason)], span.to,
                       snapshot_.names->nodes[span.client]),
                tr("Aborted records stay in the log, and read_committed consumers drop them."));
        }
    }
    return {};
}

bool TransactionNarration::isStuck(const TransactionalIdView& id) const {
    if (!id.isOngoing() && !(id.coordinated && id.coordinated->metadata.isPreparing())) {
        return false;
    }
    const TransactionalProcess* owner = id.ownerProcess();
    if (owner != nullptr && (!owner->transaction || owner->state == ProcessState::Frozen)) {
        return true;
    }
    // One that ends by itself, on a timer or with its batch, is given longer than one that waits to be told.
    const ProducerView* producer = owner != nullptr ? snapshot_.findProducer(owner->name) : nullptr;
    const bool endsByItself = owner != nullptr && (producer == nullptr || producer->spec.transaction);
    return snapshot_.now - *id.coordinated->metadata.startedAt >
           (endsByItself ? kLongestRoutine : kNoticeable);
}

QString TransactionNarration::openTransaction(const TransactionalIdView& id) const {
    const TransactionalProcess* owner = id.ownerProcess();
    const Instant since = *id.coordinated->metadata.startedAt;
    if (owner == nullptr) {
        return filled(tr("A transaction of %1 has been open since %2."), id.id, since);
    }
    if (owner->state == ProcessState::Frozen) {
        return filled(tr("%1 is frozen, with a transaction open since %2."), owner->name, since);
    }
    return filled(owner->transaction ? tr("A transaction of %1 has been open since %2.")
                                     : tr("%1 is gone, and has left a transaction open since %2."),
                  owner->name, since);
}

QString TransactionNarration::howItEnds(const TransactionalIdView& id,
                                        std::optional<TopicPartition> partition) const {
    const TransactionMetadata& metadata = id.coordinated->metadata;
    if (!id.coordinator || !snapshot_.cluster.broker(*id.coordinator).condition.isRunning()) {
        return filled(tr("It cannot end until %1 has a leader that works, which is its coordinator."),
                      snapshot_.names->partition(*id.statePartition));
    }
    if (partition && !contains(metadata.partitions, *partition)) {
        return tr("The coordinator does not know that it has written there, so it sends no marker: the "
                  "transaction hangs.");
    }
    if (metadata.isPreparing()) {
        return id.coordinated->unmarked.empty()
                   ? tr("All markers are written, and the coordinator is storing that.")
                   : filled(tr("The coordinator has stored %1, and waits for the marker in %2."),
                            nameOf(metadata.state),
                            Words::partitionSummary(id.coordinated->unmarked, *snapshot_.names));
    }
    return filled(
        tr("Unless it ends or a new process takes its id, it times out at %1 (transaction.timeout.ms). The "
           "coordinator looks for such transactions every %2, and aborts them."),
        id.timesOutAt(), snapshot_.cluster.config->transactions.timeoutCheckInterval);
}

} // namespace lab
