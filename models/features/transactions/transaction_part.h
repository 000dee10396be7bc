#pragma once

#include "broker/kafka/storage/partition_log.h"

namespace lab {

/// What one offset of a log is to a transaction.
struct TransactionPart {
    /// A marker at or after `end` does not count, because the picture does not show it yet.
    static TransactionPart at(const PartitionLog& log, Offset offset, Offset end) {
        const StoredBatch* stored = log.batchHolding(offset);
        if (stored == nullptr || stored->batch->type() == BatchType::Plain) {
            return {};
        }
        const CompletedTransaction* completion = log.transactions().completionOf(*stored);
        const bool hasEnded = completion != nullptr && completion->markerOffset < end;
        return {hasEnded ? log.transactions().statusOf(*stored) : TransactionStatus::Open,
                stored->batch->isControl(), stored->batch->sequence().id};
    }

    /// For a marker, the result that it stands for.
    TransactionStatus status = TransactionStatus::None;
    bool isMarker = false;
    ProducerId producer;
};

} // namespace lab
