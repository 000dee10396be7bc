#include "broker/kafka/clients/producer/transaction_manager.h"

#include "broker/core/overloaded.h"

namespace lab {

namespace {

/// The markers of the previous transaction take only a moment, so the first request of the next tries sooner.
constexpr Duration kAddPartitionsBackoff{20};

/// Java throws the same exception for each of a few errors that a coordinator may answer.
ErrorCode exceptionFor(ErrorCode error) {
    if (error == ErrorCode::UnknownMemberId || error == ErrorCode::IllegalGeneration) {
        return ErrorCode::CommitFailed;
    }
    return error == ErrorCode::InvalidProducerEpoch ? ErrorCode::ProducerFenced : error;
}

bool isAbortable(ErrorCode exception) {
    return exception == ErrorCode::CommitFailed || exception == ErrorCode::FencedInstanceId ||
           exception == ErrorCode::TransactionAbortable;
}

} // namespace

void TransactionManager::sendOffsets(const ClientContext& context, const ProducerConfig& config,
                                     OffsetCommitRequest offsets) {
    if (!groupCoordinator_) {
        groupCoordinator_.emplace(offsets.identity.group, config.connection);
    }
    if (ProducerCore::transactionVersion(context) == TransactionVersion::Older) {
        groupToAdd_ = offsets.identity.group;
    } else {
        hasStarted_ = true;
    }
    offsets_ = std::move(offsets);
}

void TransactionManager::end(TransactionResult result) {
    state_ = result == TransactionResult::Commit ? State::Committing : State::Aborting;
    error_.reset();
    if (result == TransactionResult::Abort) {
        partitionsToAdd_.resize(partitionsBeingAdded_);
        offsets_.reset();
    }
}

void TransactionManager::onRecordQueued(const ClientContext& context, TopicPartition partition) {
    if (!partitions_.insert(partition).second) {
        return;
    }
    if (ProducerCore::transactionVersion(context) == TransactionVersion::Older) {
        partitionsToAdd_.push_back(partition);
    } else {
        hasStarted_ = true;
    }
}

void TransactionManager::onSendFailed(ErrorCode error) {
    needsNewEpoch_ = true;
    if (error == ErrorCode::InvalidProducerIdMapping) {
        state_ = State::FatalError;
        error_ = error;
    } else if (state_ == State::InTransaction || state_ == State::Committing) {
        state_ = State::AbortableError;
        error_ = error;
    }
}

void TransactionManager::send(ClientContext& context, ProducerCore& core, CoordinatorLink& link,
                              auto request) {
    link.forgetIfDisconnected(context, core.network);
    const std::optional<Connection> coordinator = link.connect(context, core.network);
    if (coordinator && context.hasReached(retryAt_)) {
        core.network.send(context, *coordinator, std::move(request));
        isAwaitingAnswer_ = true;
    }
}

bool TransactionManager::run(ClientContext& context, ProducerCore& core) {
    if (isAwaitingAnswer_ || error_) {
        return false;
    }
    const TransactionVersion version = ProducerCore::transactionVersion(context);
    const bool isEnding = state_ == State::Committing || state_ == State::Aborting;
    if (state_ == State::Initializing) {
        send(context, core, coordinator_,
             InitProducerIdRequest{id_, core.config.transactionTimeout, core.idempotence.producer()});
    } else if (!partitionsToAdd_.empty()) {
        send(context, core, coordinator_, AddPartitionsToTxnRequest{producerOf(core), partitionsToAdd_});
        partitionsBeingAdded_ = partitionsToAdd_.size();
    } else if (groupToAdd_) {
        send(context, core, coordinator_, AddOffsetsToTxnRequest{producerOf(core), *groupToAdd_});
    } else if (offsets_) {
        send(context, core, *groupCoordinator_, TxnOffsetCommitRequest{producerOf(core), *offsets_, version});
    } else if (!isEnding || !core.accumulator.empty()) {
        return true;
    } else if (hasStarted_) {
        const auto result =
            state_ == State::Committing ? TransactionResult::Commit : TransactionResult::Abort;
        send(context, core, coordinator_, EndTxnRequest{producerOf(core), result, version});
    } else {
        needsNewEpoch_ = false;
        onEnded();
    }
    return false;
}

void TransactionManager::handle(ClientContext& context, ProducerCore& core, const Response& response) {
    if (const auto* found = std::get_if<FindCoordinatorResponse>(&response.body)) {
        (coordinator_.hasAsked(response.correlation) ? coordinator_ : *groupCoordinator_)
            .handle(context, core.network, *found);
        return;
    }
    isAwaitingAnswer_ = false;
    const ErrorCode error = std::visit([](const auto& body) { return body.error; }, response.body);
    if (error == ErrorCode::None) {
        onSuccess(core, response);
    } else {
        onError(context, core, response, error);
    }
}

void TransactionManager::onSuccess(ProducerCore& core, const Response& response) {
    const Overloaded take{
        [&](const InitProducerIdResponse& body) {
            core.idempotence.restartAs(body.producer);
            state_ = State::Ready;
        },
        [&](const AddPartitionsToTxnResponse&) {
            partitionsToAdd_.erase(partitionsToAdd_.begin(),
                                   partitionsToAdd_.begin() +
                                       static_cast<std::ptrdiff_t>(partitionsBeingAdded_));
            partitionsBeingAdded_ = 0;
            hasStarted_ = true;
        },
        [&](const AddOffsetsToTxnResponse&) {
            groupToAdd_.reset();
            hasStarted_ = true;
        },
        [&](const TxnOffsetCommitResponse&) { offsets_.reset(); },
        [&](const EndTxnResponse& body) {
            if (body.next.isSet()) {
                core.idempotence.restartAs(body.next);
                needsNewEpoch_ = false;
            }
            onEnded();
        },
        [](const auto&) { failOnUnexpectedMessage(); },
    };
    std::visit(take, response.body);
}

void TransactionManager::onError(ClientContext& context, ProducerCore& core, const Response& response,
                                 ErrorCode error) {
    const Duration backoff = core.config.connection.retryBackoff.first;
    if (error == ErrorCode::ConcurrentTransactions) {
        const bool isFirstAdd =
            !hasStarted_ && std::holds_alternative<AddPartitionsToTxnResponse>(response.body);
        retryAt_ = context.now() + (isFirstAdd ? std::min(backoff, kAddPartitionsBackoff) : backoff);
        return;
    }
    if (isRetriable(error)) {
        const bool isFromGroup = std::holds_alternative<TxnOffsetCommitResponse>(response.body);
        (isFromGroup ? *groupCoordinator_ : coordinator_).onError(context, core.network, error);
        retryAt_ = context.now() + backoff;
        return;
    }

    const ErrorCode exception = exceptionFor(error);
    if (!isAbortable(exception) || state_ != State::Aborting) {
        context.reportError(exception);
        state_ = isAbortable(exception) ? State::AbortableError : State::FatalError;
        error_ = exception;
    }
}

void TransactionManager::onEnded() {
    state_ = std::exchange(needsNewEpoch_, false) ? State::Initializing : State::Ready;
    partitions_.clear();
    hasStarted_ = false;
}

} // namespace lab
