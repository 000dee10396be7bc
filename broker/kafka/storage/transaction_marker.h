#pragma once

#include "broker/kafka/storage/record_batch.h"

namespace lab {

/// The numbers are those in a marker's key.
enum class TransactionResult : std::uint8_t {
    Abort,
    Commit,
};

/// What ends a transaction in each of its partitions. It takes an offset, like a record.
/// Kafka: EndTransactionMarker (KIP-98).
struct TransactionMarker {
    /// The batch must be a control batch.
    static TransactionMarker in(const RecordBatch& batch);
    SharedBatch toBatch(Instant timestamp) const;

    ProducerIdAndEpoch producer;
    TransactionResult result = TransactionResult::Abort;
    /// The leader epoch of the coordinator's partition, by which a leader tells a replaced coordinator.
    LeaderEpoch coordinatorEpoch;
};

/// "ABORT" or "COMMIT", as kafka-dump-log prints it.
std::string_view nameOf(TransactionResult result);

} // namespace lab
