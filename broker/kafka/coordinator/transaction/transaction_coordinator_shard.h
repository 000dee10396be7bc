#pragma once

#include "broker/kafka/coordinator/runtime/coordinator_context.h"
#include "broker/kafka/coordinator/runtime/deferred_answers.h"
#include "broker/kafka/coordinator/transaction/producer_id_manager.h"
#include "broker/kafka/coordinator/transaction/transaction_metadata.h"

namespace lab {

/// The markers that a decided transaction still needs.
struct PendingMarkers {
    TransactionalId id;
    WriteTxnMarkersRequest request;
};

/// A transactional id as its coordinator has it.
struct CoordinatedTransaction {
    TransactionMetadata metadata;
    /// A change is being replicated. Until it has been, the id's requests get CONCURRENT_TRANSACTIONS.
    bool isChanging = false;
    /// While the state is Prepare, the partitions that have not confirmed their marker.
    Partitions unmarked;
};

/// The transactional ids whose records are in one partition of __transaction_state.
/// Kafka: TransactionCoordinator and TransactionStateManager (KIP-98).
///
/// A transaction is a commit in two phases:
/// 1. Adding its first partition makes it Ongoing.
/// 2. EndTxn stores PrepareCommit or PrepareAbort. From then on the outcome is certain, even after a
/// failover.
/// 3. The leader of each of its partitions writes a marker.
/// 4. When all have, the coordinator stores CompleteCommit or CompleteAbort, and the next one may begin.
class TransactionCoordinatorShard {
public:
    // CoordinatorRuntime calls these three.
    void load(CoordinatorContext& context, const PartitionLog& log);
    void onWriteFinished(CoordinatorContext& context, WriteId write, ErrorCode error);
    void unload(CoordinatorContext& context) { answers_.unload(context); }

    void handle(CoordinatorContext& context, const ReplyTo& replyTo, const InitProducerIdRequest& request,
                ProducerIdManager& producerIds);
    void handle(CoordinatorContext& context, const ReplyTo& replyTo,
                const AddPartitionsToTxnRequest& request);
    void handle(CoordinatorContext& context, const ReplyTo& replyTo, const AddOffsetsToTxnRequest& request);
    void handle(CoordinatorContext& context, const ReplyTo& replyTo, const EndTxnRequest& request,
                ProducerIdManager& producerIds);
    void abortTimedOut(CoordinatorContext& context);

    /// The markers that have become due since the last call.
    std::vector<PendingMarkers> takeMarkersToSend() { return std::exchange(markersToSend_, {}); }
    /// False if the markers are of a transaction that is complete, or were sent by an earlier shard.
    bool awaits(const PendingMarkers& markers) const;
    /// The partitions in the request have their marker. The shard must await it.
    void onMarkersWritten(CoordinatorContext& context, const PendingMarkers& markers);

    const std::map<TransactionalId, CoordinatedTransaction>& transactions() const { return transactions_; }

private:
    struct Transition {
        TransactionalId id;
        TransactionMetadata next;
        /// The process that asked for a new epoch.
        std::optional<NodeId> initializer;
    };

    /// Returns ErrorCode::None if the request comes from the id's current producer, and may add partitions.
    ErrorCode checkProducer(const TransactionalProducer& producer) const;
    void addPartitions(CoordinatorContext& context, const ReplyTo& replyTo,
                       const AddPartitionsToTxnRequest& request, ResponseBody response);
    void abortAndFence(CoordinatorContext& context, const TransactionalId& id, AbortReason reason);
    void write(CoordinatorContext& context, Transition transition);
    void onDecided(CoordinatorContext& context, const TransactionalId& id);
    void requestMarkers(const TransactionalId& id);

    LeaderEpoch coordinatorEpoch_;
    std::map<TransactionalId, CoordinatedTransaction> transactions_;
    std::map<WriteId, Transition> transitions_;
    DeferredAnswers answers_;
    std::vector<PendingMarkers> markersToSend_;
};

} // namespace lab
