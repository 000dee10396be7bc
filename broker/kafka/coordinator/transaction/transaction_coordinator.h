#pragma once

#include "broker/kafka/coordinator/runtime/coordinator_runtime.h"
#include "broker/kafka/coordinator/transaction/transaction_coordinator_shard.h"
#include "broker/kafka/node/inter_broker_sender.h"

namespace lab {

/// The part of a broker that looks after transactions. It hands each request to the shard of its partition of
/// __transaction_state, if this broker leads that partition, and takes the shards' markers to the leaders.
/// Kafka: TransactionCoordinator and TransactionMarkerChannelManager.
class TransactionCoordinator {
public:
    /// Called when the broker's process starts.
    void start(Context& context);
    void onPartitionsChanged(Context& context, ReplicaManager& replicas, const Partitions& changed);
    void completeWrites(Context& context, ReplicaManager& replicas);

    void handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                const InitProducerIdRequest& request);
    void handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                const EndTxnRequest& request) {
        serve(context, replicas, replyTo, request.producer.transactionalId, request, producerIds_);
    }
    void handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                const OneOf<AddPartitionsToTxnRequest, AddOffsetsToTxnRequest> auto& request) {
        serve(context, replicas, replyTo, request.producer.transactionalId, request);
    }
    void handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                const DescribeTransactionRequest& request);
    void handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                const ListTransactionsRequest& request);
    void abortTimedOut(Context& context, ReplicaManager& replicas);

    void onMarkersAnswered(Context& context, ReplicaManager& replicas, CorrelationId request,
                           const WriteTxnMarkersResponse& response);
    void onConnectionClosed(Context& context, BrokerId broker, ConnectionClosed closed);
    void retryMarkers(Context& context, ReplicaManager& replicas);

    /// The id as this broker has it or last had it, for observers. Null if it has none.
    const CoordinatedTransaction* find(TopicPartition statePartition, const TransactionalId& id) const;

private:
    template <typename Request>
    void serve(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo, const TransactionalId& id,
               const Request& request, auto&... more) {
        const auto handOver = [&](CoordinatorContext& inShard, TransactionCoordinatorShard& shard) {
            shard.handle(inShard, replyTo, request, more...);
        };
        if (!withShardOf(context, replicas, id, handOver)) {
            context.reply(replyTo, typename Request::Response{.error = ErrorCode::NotCoordinator});
        }
    }

    bool withShardOf(Context& context, ReplicaManager& replicas, const TransactionalId& id, auto operation) {
        const std::optional<TopicPartition> partition = replicas.image()->statePartitionOf(id);
        return partition && runtime_.withShard(context, replicas, *partition, operation);
    }

    void sendDueMarkers(Context& context, ReplicaManager& replicas);
    void sendMarkers(CoordinatorContext& context, TransactionCoordinatorShard& shard,
                     const PendingMarkers& markers);

    CoordinatorRuntime<TransactionCoordinatorShard> runtime_{kTransactionStateTopic};
    InterBrokerSender<PendingMarkers> markers_{timer::Transactions::RetryMarkers};
    ProducerIdManager producerIds_;
};

} // namespace lab
