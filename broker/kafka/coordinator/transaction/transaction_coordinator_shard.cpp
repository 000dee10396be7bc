#include "broker/kafka/coordinator/transaction/transaction_coordinator_shard.h"

#include "broker/core/sorted_partitions.h"
#include "broker/kafka/coordinator/transaction/transaction_records.h"

namespace lab {

namespace {

ErrorCode checkInit(const CoordinatedTransaction& transaction, ProducerIdAndEpoch claimed) {
    const TransactionMetadata& metadata = transaction.metadata;
    if (transaction.isChanging || metadata.isPreparing()) {
        return ErrorCode::ConcurrentTransactions;
    }
    // A new process claims nothing. A running one must not have been replaced since it got its epoch.
    const bool isEntitled = !claimed.isSet() || metadata.producer.epoch < 0 || claimed == metadata.producer ||
                            claimed == metadata.previous;
    return isEntitled ? ErrorCode::None : ErrorCode::ProducerFenced;
}

/// Under version 2 the decision raises the epoch, so a request with the epoch before is about that decision.
bool isAboutLastDecision(const TransactionMetadata& metadata, const EndTxnRequest& request) {
    const ProducerIdAndEpoch claimed = request.producer.idAndEpoch;
    if (!metadata.result() || request.version == TransactionVersion::Older) {
        return metadata.result() && claimed == metadata.producer;
    }
    const bool hasNewId = claimed == metadata.previous && claimed.id != metadata.producer.id;
    return hasNewId || ProducerIdAndEpoch{claimed.id, claimed.epoch + 1} == metadata.producer;
}

/// The answer to an EndTxn that decides nothing, because it is wrong or is a retry. Empty if it does decide.
std::optional<ErrorCode> checkEnd(const CoordinatedTransaction& transaction, const EndTxnRequest& request) {
    const TransactionMetadata& metadata = transaction.metadata;
    if (transaction.isChanging) {
        return ErrorCode::ConcurrentTransactions;
    }
    if (isAboutLastDecision(metadata, request)) {
        if (metadata.result() != request.result) {
            return ErrorCode::InvalidTxnState;
        }
        return metadata.isPreparing() ? ErrorCode::ConcurrentTransactions : ErrorCode::None;
    }
    if (request.producer.idAndEpoch.id != metadata.producer.id) {
        return ErrorCode::InvalidProducerIdMapping;
    }
    if (request.producer.idAndEpoch != metadata.producer || metadata.isPreparing()) {
        return ErrorCode::ProducerFenced;
    }
    // Under version 2 a producer cannot tell whether a leader has opened its transaction, so it may always
    // abort.
    const bool mayAbortNothing =
        request.version == TransactionVersion::Two && request.result == TransactionResult::Abort;
    return metadata.state == TransactionState::Ongoing || mayAbortNothing
               ? std::nullopt
               : std::optional(ErrorCode::InvalidTxnState);
}

} // namespace

void TransactionCoordinatorShard::load(CoordinatorContext& context, const PartitionLog& log) {
    coordinatorEpoch_ = context.image().find(context.partition())->leaderEpoch;
    log.scan(log.startOffset(), log.endOffset(), [&](const StoredBatch& stored) {
        for (const Record& record : stored.batch->records()) {
            if (auto decoded =
                    TransactionRecord::decode(record, context.names(), context.cluster().unixTimeAtStart)) {
                transactions_[decoded->id].metadata = std::move(decoded->metadata);
            }
        }
    });
    for (const auto& [id, transaction] : transactions_) {
        if (transaction.metadata.isPreparing()) {
            onDecided(context, id);
        }
    }
}

void TransactionCoordinatorShard::onWriteFinished(CoordinatorContext& context, WriteId write,
                                                  ErrorCode error) {
    answers_.onWriteFinished(context, write, error);
    const auto finished = transitions_.extract(write);
    if (!finished) {
        return;
    }
    auto& [id, next, initializer] = finished.mapped();
    CoordinatedTransaction& transaction = transactions_.at(id);
    transaction.isChanging = false;
    if (error != ErrorCode::None) {
        // A client repeats its own request. Only storing Complete is left to the coordinator to try again.
        if (transaction.metadata.isPreparing()) {
            requestMarkers(id);
        }
        return;
    }

    transaction.metadata = std::move(next);
    if (initializer) {
        context.announce(event::ProducerInitialized{id, *initializer, transaction.metadata.producer});
    } else if (transaction.metadata.isPreparing()) {
        onDecided(context, id);
    }
}

void TransactionCoordinatorShard::handle(CoordinatorContext& context, const ReplyTo& replyTo,
                                         const InitProducerIdRequest& request,
                                         ProducerIdManager& producerIds) {
    const Duration timeout = request.transactionTimeout;
    if (timeout <= Duration::zero() || timeout > context.cluster().transactions.maxTimeout) {
        context.reply(replyTo, InitProducerIdResponse{ErrorCode::InvalidTransactionTimeout});
        return;
    }
    const TransactionalId& id = *request.transactionalId;
    const CoordinatedTransaction& transaction = transactions_[id];
    if (const ErrorCode error = checkInit(transaction, request.current); error != ErrorCode::None) {
        context.reply(replyTo, InitProducerIdResponse{error});
        return;
    }
    if (transaction.metadata.state == TransactionState::Ongoing) {
        abortAndFence(context, id, AbortReason::Fenced);
        answers_.answer(context, replyTo, InitProducerIdResponse{ErrorCode::ConcurrentTransactions});
        return;
    }

    ProducerIdAndEpoch producer = transaction.metadata.producer;
    const bool isRetry = request.current.isSet() && request.current == transaction.metadata.previous;
    if (!producer.isSet() || (!isRetry && producer.epoch >= TransactionMetadata::kLastEpoch)) {
        producer = {producerIds.take(context), 0};
    } else if (!isRetry) {
        ++producer.epoch;
    }
    write(context,
          {id, {.producer = producer, .timeout = timeout, .previous = request.current}, replyTo.node});
    answers_.answer(context, replyTo, InitProducerIdResponse{.producer = producer});
}

void TransactionCoordinatorShard::handle(CoordinatorContext& context, const ReplyTo& replyTo,
                                         const AddPartitionsToTxnRequest& request) {
    addPartitions(context, replyTo, request, AddPartitionsToTxnResponse{});
}

void TransactionCoordinatorShard::handle(CoordinatorContext& context, const ReplyTo& replyTo,
                                         const AddOffsetsToTxnRequest& request) {
    addPartitions(context, replyTo, {request.producer, {context.image().offsetsPartitionOf(request.group)}},
                  AddOffsetsToTxnResponse{});
}

void TransactionCoordinatorShard::handle(CoordinatorContext& context, const ReplyTo& replyTo,
                                         const EndTxnRequest& request, ProducerIdManager& producerIds) {
    const TransactionalId& id = request.producer.transactionalId;
    const auto found = transactions_.find(id);
    if (found == transactions_.end()) {
        context.reply(replyTo, EndTxnResponse{ErrorCode::InvalidProducerIdMapping});
        return;
    }
    const TransactionMetadata& metadata = found->second.metadata;
    const bool raisesEpoch = request.version == TransactionVersion::Two;
    if (const std::optional<ErrorCode> error = checkEnd(found->second, request)) {
        const bool tellsEpoch = raisesEpoch && error == ErrorCode::None;
        context.reply(replyTo, EndTxnResponse{*error, tellsEpoch ? metadata.producer : ProducerIdAndEpoch()});
        return;
    }

    TransactionMetadata next = metadata.prepared(request.result, context.now());
    next.version = request.version;
    if (raisesEpoch) {
        next.previous = metadata.producer;
        if (next.producer.epoch++ >= TransactionMetadata::kLastEpoch) {
            next.nextProducerId = producerIds.take(context);
        }
    }
    const EndTxnResponse response{.next = raisesEpoch ? next.completed().producer : ProducerIdAndEpoch()};
    if (request.result == TransactionResult::Abort) {
        context.observer().onAborting(id, AbortReason::Requested);
    }
    write(context, {id, std::move(next)});
    answers_.answer(context, replyTo, response);
}

void TransactionCoordinatorShard::abortTimedOut(CoordinatorContext& context) {
    for (const auto& [id, transaction] : transactions_) {
        const TransactionMetadata& metadata = transaction.metadata;
        if (metadata.state == TransactionState::Ongoing && !transaction.isChanging &&
            *metadata.startedAt + metadata.timeout < context.now()) {
            abortAndFence(context, id, AbortReason::Timeout);
        }
    }
}

bool TransactionCoordinatorShard::awaits(const PendingMarkers& markers) const {
    const auto found = transactions_.find(markers.id);
    const TransactionMarker& marker = markers.request.marker;
    return found != transactions_.end() && found->second.metadata.isPreparing() &&
           !found->second.isChanging && found->second.metadata.producer == marker.producer &&
           marker.coordinatorEpoch == coordinatorEpoch_;
}

void TransactionCoordinatorShard::onMarkersWritten(CoordinatorContext& context,
                                                   const PendingMarkers& markers) {
    CoordinatedTransaction& transaction = transactions_.at(markers.id);
    transaction.unmarked = without(transaction.unmarked, markers.request.partitions);
    if (transaction.unmarked.empty()) {
        write(context, {markers.id, transaction.metadata.completed()});
    }
}

ErrorCode TransactionCoordinatorShard::checkProducer(const TransactionalProducer& producer) const {
    const auto found = transactions_.find(producer.transactionalId);
    if (found == transactions_.end()) {
        return ErrorCode::InvalidProducerIdMapping;
    }
    const TransactionMetadata& metadata = found->second.metadata;
    // The producer is told its next id before the coordinator has changed over to it.
    if (found->second.isChanging || metadata.nextProducerId == producer.idAndEpoch.id) {
        return ErrorCode::ConcurrentTransactions;
    }
    if (metadata.producer.id != producer.idAndEpoch.id) {
        return ErrorCode::InvalidProducerIdMapping;
    }
    if (metadata.producer.epoch != producer.idAndEpoch.epoch) {
        return ErrorCode::ProducerFenced;
    }
    return metadata.isPreparing() ? ErrorCode::ConcurrentTransactions : ErrorCode::None;
}

/// `response` is of the type that the request needs, and has no error yet.
void TransactionCoordinatorShard::addPartitions(CoordinatorContext& context, const ReplyTo& replyTo,
                                                const AddPartitionsToTxnRequest& request,
                                                ResponseBody response) {
    const TransactionalId& id = request.producer.transactionalId;
    ErrorCode error = checkProducer(request.producer);
    if (error == ErrorCode::None) {
        const TransactionMetadata& metadata = transactions_.at(id).metadata;
        TransactionMetadata next = metadata.withPartitions(request.partitions, context.now());
        next.version = request.version;
        const bool hasAll = next.partitions == metadata.partitions;
        if (!hasAll && !request.isVerifyOnly) {
            write(context, {id, std::move(next)});
            answers_.answer(context, replyTo, std::move(response));
            return;
        }
        error = hasAll ? ErrorCode::None : ErrorCode::TransactionAbortable;
    }
    std::visit([error](auto& body) { body.error = error; }, response);
    context.reply(replyTo, std::move(response));
}

/// The markers have a higher epoch than the producer, so the leaders refuse whatever it still sends.
void TransactionCoordinatorShard::abortAndFence(CoordinatorContext& context, const TransactionalId& id,
                                                AbortReason reason) {
    const TransactionMetadata& metadata = transactions_.at(id).metadata;
    TransactionMetadata next = metadata.prepared(TransactionResult::Abort, context.now());
    ++next.producer.epoch;
    // Under version 2 this looks like an abort that the producer had asked for, so the producer can carry on.
    const bool isVersion2 = context.cluster().kafka->hasTransactionVersion2;
    next.version = isVersion2 ? TransactionVersion::Two : TransactionVersion::Older;
    next.previous = isVersion2 ? metadata.producer : ProducerIdAndEpoch();
    context.observer().onAborting(id, reason);
    write(context, {id, std::move(next)});
}

void TransactionCoordinatorShard::write(CoordinatorContext& context, Transition transition) {
    transition.next.updatedAt = context.now();
    transactions_.at(transition.id).isChanging = true;
    const TransactionRecord record{transition.id, transition.next};
    const WriteId id =
        context.write({record.encode(context.names(), context.cluster())}, transition.next.timeout);
    answers_.onWriteStarted(id);
    transitions_.emplace(id, std::move(transition));
}

void TransactionCoordinatorShard::onDecided(CoordinatorContext& context, const TransactionalId& id) {
    CoordinatedTransaction& transaction = transactions_.at(id);
    const TransactionMetadata& metadata = transaction.metadata;
    if (!metadata.partitions.empty()) {
        context.announce(event::TransactionEnded{id, metadata.producer.id, *metadata.result(),
                                                 *metadata.startedAt, metadata.partitions});
    }
    transaction.unmarked = metadata.partitions;
    requestMarkers(id);
}

void TransactionCoordinatorShard::requestMarkers(const TransactionalId& id) {
    const CoordinatedTransaction& transaction = transactions_.at(id);
    const TransactionMetadata& metadata = transaction.metadata;
    const TransactionMarker marker{metadata.producer, *metadata.result(), coordinatorEpoch_};
    markersToSend_.push_back({id, {marker, transaction.unmarked, metadata.version}});
}

} // namespace lab
