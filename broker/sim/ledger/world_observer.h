#pragma once

#include "broker/kafka/node/observer.h"
#include "broker/sim/ledger/callbacks.h"
#include "broker/sim/ledger/ledger.h"
#include "broker/sim/ledger/process_output.h"
#include "broker/sim/ledger/transaction_owners.h"

#include <set>

namespace lab {

/// Writes what the nodes of a world report into its event log and its ledger.
class WorldObserver final : public Observer {
public:
    void onEvent(Instant at, NodeEvent event) override;
    void onCoordinatorEvent(Instant at, BrokerId broker, TopicPartition partition, NodeEvent event) override;
    void onLeading(TopicPartition partition, BrokerId leader, LeaderEpoch epoch,
                   const PartitionLog& log) override;
    void onLogChanged(TopicPartition partition, BrokerId broker, const PartitionLog& log) override;
    void onHighWatermark(TopicPartition partition, BrokerId broker, const PartitionLog& log,
                         Offset highWatermark) override {
        ledger.noteHighWatermark(partition, broker, log, highWatermark);
    }
    void onAborting(const TransactionalId& id, AbortReason reason) override {
        transactionOwners.onAborting(id, reason);
    }
    void onPartitionDeleted(TopicPartition partition) override;
    void onCommitStored(const GroupId& group, PartitionOffset commit) override;
    void onAcquired(const SharePartitionKey& key, const AcquiredRecords& records) override;
    void onArchived(const SharePartitionKey& key, const StateBatch& records) override;
    void onRequestDropped(const Request& request, NodeId receiver) override;
    void onRefusedWithoutAcks(NodeId producer, BrokerId broker,
                              const ProduceRequest::Partition& sent) override;
    void onWritten(NodeId producer, BrokerId broker, TopicPartition partition, WrittenRange range) override;
    void onTakenForRetry(NodeId producer, BrokerId broker, TopicPartition partition,
                         std::int64_t records) override;
    void onAssignmentMade(const GroupId& group, AssignorResult&& result) override;
    void onProduceRequestSent(NodeId producer) override { ledger.noteRequest(producer); }
    void onSendCompleted(NodeId producer, std::int64_t records, const SharedBatch& sent,
                         const ProduceResponse::Partition& result) override;
    void onProcessed(Instant at, const GroupId& group, NodeId consumer, RecordRun&& records) override;
    void onPositionReset(Instant at, const GroupId& group, PartitionOffset position,
                         bool wasOutOfRange) override;
    void onPollFailed(NodeId consumer, ErrorCode error) override;

    EventLog events;
    Ledger ledger;
    TransactionOwners transactionOwners;
    /// The callbacks that client libraries have made. They are collected only after World::tapCallbacks().
    std::optional<std::vector<Callback>> callbacks;

    /// The processes that a terminal shows, and what they have put out since the shell last took it.
    std::set<NodeId> shown;
    std::vector<ProcessOutput> output;

private:
    void show(NodeId node, const auto& content) {
        if (shown.contains(node)) {
            output.push_back({node, content});
        }
    }

    void onCommitted(Instant at, event::Committed& commit);
    void onProcessingFailed(Instant at, const event::ProcessingFailed& failure);
};

} // namespace lab
