#include "broker/kafka/coordinator/transaction/transaction_coordinator.h"

namespace lab {

namespace {

/// A marker is tried for as long as it takes, as its transaction is decided.
constexpr Duration kMarkerBackoff{100};

PendingMarkers narrowedTo(PendingMarkers markers, Partitions partitions) {
    markers.request.partitions = std::move(partitions);
    return markers;
}

} // namespace

void TransactionCoordinator::start(Context& context) {
    runtime_.restart();
    markers_ = InterBrokerSender<PendingMarkers>(timer::Transactions::RetryMarkers);
    context.setTimerIn(context.cluster().transactions.timeoutCheckInterval,
                       timer::Transactions::AbortTimedOut);
}

void TransactionCoordinator::onPartitionsChanged(Context& context, ReplicaManager& replicas,
                                                 const Partitions& changed) {
    runtime_.onPartitionsChanged(context, replicas, changed);
    sendDueMarkers(context, replicas);
}

void TransactionCoordinator::completeWrites(Context& context, ReplicaManager& replicas) {
    while (runtime_.completeWrites(context, replicas)) {
        sendDueMarkers(context, replicas);
    }
}

void TransactionCoordinator::handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                                    const InitProducerIdRequest& request) {
    if (request.transactionalId) {
        serve(context, replicas, replyTo, *request.transactionalId, request, producerIds_);
    } else {
        context.reply(replyTo, InitProducerIdResponse{.producer = {producerIds_.take(context), 0}});
    }
}

void TransactionCoordinator::abortTimedOut(Context& context, ReplicaManager& replicas) {
    runtime_.withEachShard(context, replicas,
                           [](CoordinatorContext& inShard, TransactionCoordinatorShard& shard) {
                               shard.abortTimedOut(inShard);
                           });
    context.setTimerIn(context.cluster().transactions.timeoutCheckInterval,
                       timer::Transactions::AbortTimedOut);
}

void TransactionCoordinator::onMarkersAnswered(Context& context, ReplicaManager& replicas,
                                               CorrelationId request,
                                               const WriteTxnMarkersResponse& response) {
    const std::optional<PendingMarkers> markers = markers_.onAnswer(request);
    if (!markers) {
        return;
    }
    Partitions written;
    Partitions failed;
    for (const ProduceResponse::Partition& result : response.partitions) {
        if (result.error == ErrorCode::InvalidProducerEpoch ||
            result.error == ErrorCode::TransactionCoordinatorFenced) {
            // Another coordinator has taken over, and has gone on from here.
            return;
        }
        (result.error == ErrorCode::None ? written : failed).push_back(result.partition);
    }

    if (!failed.empty()) {
        markers_.postpone(context, narrowedTo(*markers, std::move(failed)), kMarkerBackoff);
    }
    withShardOf(context, replicas, markers->id,
                [&](CoordinatorContext& inShard, TransactionCoordinatorShard& shard) {
                    if (shard.awaits(*markers)) {
                        shard.onMarkersWritten(inShard, narrowedTo(*markers, written));
                    }
                });
}

void TransactionCoordinator::onConnectionClosed(Context& context, BrokerId broker, ConnectionClosed closed) {
    for (PendingMarkers& failed : markers_.onConnectionClosed(broker, closed)) {
        markers_.postpone(context, std::move(failed), kMarkerBackoff);
    }
}

void TransactionCoordinator::retryMarkers(Context& context, ReplicaManager& replicas) {
    auto [timedOut, postponed] = markers_.onTimer(context);
    for (PendingMarkers& failed : timedOut) {
        markers_.postpone(context, std::move(failed), kMarkerBackoff);
    }
    for (const PendingMarkers& markers : postponed) {
        withShardOf(context, replicas, markers.id,
                    [&](CoordinatorContext& inShard, TransactionCoordinatorShard& shard) {
                        if (shard.awaits(markers)) {
                            sendMarkers(inShard, shard, markers);
                        }
                    });
    }
}

const CoordinatedTransaction* TransactionCoordinator::find(TopicPartition statePartition,
                                                           const TransactionalId& id) const {
    const TransactionCoordinatorShard* shard = runtime_.latestShard(statePartition);
    if (shard == nullptr) {
        return nullptr;
    }
    const auto found = shard->transactions().find(id);
    return found != shard->transactions().end() ? &found->second : nullptr;
}

void TransactionCoordinator::sendDueMarkers(Context& context, ReplicaManager& replicas) {
    runtime_.withEachShard(context, replicas,
                           [this](CoordinatorContext& inShard, TransactionCoordinatorShard& shard) {
                               for (PendingMarkers& markers : shard.takeMarkersToSend()) {
                                   if (markers.request.partitions.empty()) {
                                       // Only Complete is left to store. If that has just failed, it would
                                       // fail again at once.
                                       markers_.postpone(inShard, std::move(markers),
                                                         inShard.canWrite() ? Duration(1) : kMarkerBackoff);
                                   } else {
                                       sendMarkers(inShard, shard, markers);
                                   }
                               }
                           });
}

void TransactionCoordinator::sendMarkers(CoordinatorContext& context, TransactionCoordinatorShard& shard,
                                         const PendingMarkers& markers) {
    std::map<std::optional<BrokerId>, Partitions> byLeader;
    Partitions deleted;
    for (const TopicPartition partition : markers.request.partitions) {
        const PartitionMetadata* state = context.image().find(partition);
        (state != nullptr ? byLeader[state->leader] : deleted).push_back(partition);
    }
    for (auto& [leader, partitions] : byLeader) {
        const PendingMarkers part = narrowedTo(markers, std::move(partitions));
        if (leader) {
            markers_.send(context, part, *leader, part.request);
        } else {
            markers_.postpone(context, part, kMarkerBackoff);
        }
    }
    shard.onMarkersWritten(context, narrowedTo(markers, std::move(deleted)));
}

} // namespace lab
