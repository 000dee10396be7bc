#include "broker/kafka/coordinator/transaction/transaction_coordinator.h"

namespace lab {

namespace {

TransactionDescription descriptionOf(const TransactionalId& id, const CoordinatedTransaction& transaction) {
    const TransactionMetadata& metadata = transaction.metadata;
    return {id,
            metadata.producer,
            nameOf(metadata.state),
            metadata.timeout,
            metadata.startedAt,
            metadata.isPreparing() ? transaction.unmarked : metadata.partitions};
}

} // namespace

void TransactionCoordinator::handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                                    const DescribeTransactionRequest& request) {
    DescribeTransactionResponse response{ErrorCode::NotCoordinator};
    withShardOf(
        context, replicas, request.id, [&](CoordinatorContext&, const TransactionCoordinatorShard& shard) {
            const auto found = shard.transactions().find(request.id);
            response =
                found != shard.transactions().end()
                    ? DescribeTransactionResponse{.transaction = descriptionOf(request.id, found->second)}
                    : DescribeTransactionResponse{ErrorCode::TransactionalIdNotFound};
        });
    context.reply(replyTo, std::move(response));
}

void TransactionCoordinator::handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                                    const ListTransactionsRequest& /*request*/) {
    ListTransactionsResponse response;
    runtime_.withEachShard(context, replicas,
                           [&](CoordinatorContext&, const TransactionCoordinatorShard& shard) {
                               for (const auto& [id, transaction] : shard.transactions()) {
                                   response.transactions.push_back(descriptionOf(id, transaction));
                               }
                           });
    context.reply(replyTo, std::move(response));
}

} // namespace lab
