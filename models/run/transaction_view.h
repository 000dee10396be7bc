#pragma once

#include "broker/kafka/clients/producer/transaction_manager.h"
#include "broker/kafka/coordinator/transaction/transaction_coordinator_shard.h"
#include "models/run/cluster_view.h"
#include "models/run/transaction_recorder.h"

// The transactions' part of a snapshot.

namespace lab {

/// A simulated client that has a transactional.id.
struct TransactionalProcess {
    std::string name;
    NodeId node;
    /// It is a consumer with an output, whose transactions follow its batches.
    bool isConsumer = false;
    ProcessState state = ProcessState::NotStarted;
    Instant stateSince;
    std::optional<ErrorCode> failure;
    /// Empty unless the process runs.
    std::optional<TransactionManager::State> transaction;
    /// It runs, but a later process has taken its id.
    bool isZombie = false;
};

struct TransactionalIdView {
    TransactionalId id;
    /// Both are empty while __transaction_state does not exist.
    std::optional<TopicPartition> statePartition;
    std::optional<BrokerId> coordinator;
    /// Empty until a coordinator has given the id a producer id.
    std::optional<CoordinatedTransaction> coordinated;
    /// The process that was last given an epoch.
    std::optional<NodeId> owner;
    /// In the scenario's order. Real clients are not among them.
    std::vector<TransactionalProcess> processes;
    TransactionHistory history;

    bool isOngoing() const { return coordinated && coordinated->metadata.state == TransactionState::Ongoing; }
    /// The coordinator's next check after this moment aborts the transaction, which must be ongoing.
    Instant timesOutAt() const { return *coordinated->metadata.startedAt + coordinated->metadata.timeout; }
    /// Null if the owner is a real client, or if there is none.
    const TransactionalProcess* ownerProcess() const;
    bool hasProcess(const std::string& name) const;
};

struct TransactionsView {
    static constexpr std::size_t kMostLogs = 12;

    /// In the order of their names.
    std::vector<TransactionalIdView> ids;
    /// For each producer id that a transactional id has had, the index into `ids`.
    std::map<ProducerId, std::size_t> indexes;

    /// The index of the id that is shown in detail. The two logs below are empty if there is no id.
    std::size_t watched = 0;
    std::optional<LogView> stateLog;
    /// The first kMostLogs of the partitions that the watched id has written to, and the number of them all.
    std::vector<LogView> logs;
    std::size_t partitionsWritten = 0;

    /// Null for a producer without transactions.
    const TransactionalIdView* of(ProducerId producer) const;
    bool hasProcess(const std::string& name) const;
};

/// `watched` is a transactional id, or the name of a client that has one. If it is neither, the first id is
/// watched.
TransactionsView viewTransactions(const Run& run, const std::string& watched);

} // namespace lab
