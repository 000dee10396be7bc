#pragma once

#include "broker/kafka/clients/common/coordinator_link.h"
#include "broker/kafka/clients/producer/producer_core.h"

#include <set>

namespace lab {

/// A producer's side of its transactions. It sends one request at a time, and batches wait meanwhile.
/// Kafka: TransactionManager (KIP-98 and KIP-890).
///
/// Where Java's calls block, these only start the work. The application then waits for state() to change.
class TransactionManager {
public:
    enum class State {
        /// initTransactions() is under way.
        Initializing,
        Ready,
        InTransaction,
        Committing,
        Aborting,
        /// The application must abort, and can then go on.
        AbortableError,
        /// The application can only end.
        FatalError,
    };

    explicit TransactionManager(const ProducerConfig& config)
        : id_(*config.transactionalId), coordinator_(id_, config.connection) {}

    /// The state must be Ready.
    void begin() { state_ = State::InTransaction; }
    /// Kafka: sendOffsetsToTransaction().
    void sendOffsets(const ClientContext& context, const ProducerConfig& config, OffsetCommitRequest offsets);
    /// A commit first sends all batches. An abort fails those that have not been sent.
    void end(TransactionResult result);

    void onRecordQueued(const ClientContext& context, TopicPartition partition);
    void onSendFailed(ErrorCode error);
    /// Sends the next request that is due. Returns whether batches may be sent.
    bool run(ClientContext& context, ProducerCore& core);
    void handle(ClientContext& context, ProducerCore& core, const Response& response);

    State state() const { return state_; }
    /// Set in the two error states.
    std::optional<ErrorCode> error() const { return error_; }
    std::optional<ErrorCode> fatalError() const {
        return state_ == State::FatalError ? error_ : std::nullopt;
    }

private:
    TransactionalProducer producerOf(const ProducerCore& core) const {
        return {id_, core.idempotence.producer()};
    }
    void send(ClientContext& context, ProducerCore& core, CoordinatorLink& link, auto request);
    void onSuccess(ProducerCore& core, const Response& response);
    void onError(ClientContext& context, ProducerCore& core, const Response& response, ErrorCode error);
    void onEnded();

    TransactionalId id_;
    CoordinatorLink coordinator_;
    /// Empty until the first offsets are sent.
    std::optional<CoordinatorLink> groupCoordinator_;
    State state_ = State::Initializing;
    std::optional<ErrorCode> error_;
    bool isAwaitingAnswer_ = false;
    Instant retryAt_;

    std::set<TopicPartition> partitions_;
    /// Under the older protocol, what the coordinator has yet to be told of.
    Partitions partitionsToAdd_;
    /// How many of those have been asked for. The coordinator may have them, so even an abort must add them.
    std::size_t partitionsBeingAdded_ = 0;
    std::optional<GroupId> groupToAdd_;
    std::optional<OffsetCommitRequest> offsets_;
    /// Whether the coordinator may know of the transaction. If not, there is nothing to end.
    bool hasStarted_ = false;
    /// A failed batch has left a gap in the sequence numbers, which only a new epoch closes.
    bool needsNewEpoch_ = false;
};

} // namespace lab
