#pragma once

#include "broker/kafka/protocol/transaction_messages.h"

namespace lab {

/// The numbers are those that Kafka stores in __transaction_state. Kafka: TransactionState.
enum class TransactionState : std::int8_t {
    Empty,
    Ongoing,
    /// The decision is stored, and markers are being written.
    PrepareCommit,
    PrepareAbort,
    CompleteCommit,
    CompleteAbort,
};

std::string_view nameOf(TransactionState state);

/// What a coordinator knows of one transactional id. Each step of a transaction makes a new value, which
/// takes effect once it is replicated. Kafka: TransactionMetadata and TxnTransitMetadata.
struct TransactionMetadata {
    /// An epoch is a Java short, and the highest is kept for the marker that fences a producer.
    static constexpr std::int32_t kLastEpoch = 32766;

    ProducerIdAndEpoch producer;
    Duration timeout{};
    TransactionState state = TransactionState::Empty;
    /// Sorted.
    Partitions partitions;
    /// When the first partition was added. Empty before the id's first transaction, and after each new
    /// process.
    std::optional<Instant> startedAt;
    Instant updatedAt;
    TransactionVersion version = TransactionVersion::Older;
    /// What the same process had before it was given `producer`, by which its retry is told from a zombie's
    /// request. It is not stored, so a new coordinator lacks it.
    ProducerIdAndEpoch previous;
    /// The producer id that takes over once the markers are written, because the epochs are used up.
    std::optional<ProducerId> nextProducerId;

    bool isPreparing() const {
        return state == TransactionState::PrepareCommit || state == TransactionState::PrepareAbort;
    }
    /// Empty until the transaction is decided.
    std::optional<TransactionResult> result() const;

    TransactionMetadata withPartitions(const Partitions& added, Instant now) const;
    TransactionMetadata prepared(TransactionResult decision, Instant now) const;
    TransactionMetadata completed() const;
};

} // namespace lab
