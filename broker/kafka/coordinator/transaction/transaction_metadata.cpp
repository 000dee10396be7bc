#include "broker/kafka/coordinator/transaction/transaction_metadata.h"

#include "broker/core/enum_names.h"
#include "broker/core/sorted_partitions.h"

namespace lab {

std::string_view nameOf(TransactionState state) {
    return nameAmong(
        state, {"Empty", "Ongoing", "PrepareCommit", "PrepareAbort", "CompleteCommit", "CompleteAbort"});
}

std::optional<TransactionResult> TransactionMetadata::result() const {
    switch (state) {
    case TransactionState::PrepareCommit:
    case TransactionState::CompleteCommit:
        return TransactionResult::Commit;
    case TransactionState::PrepareAbort:
    case TransactionState::CompleteAbort:
        return TransactionResult::Abort;
    case TransactionState::Empty:
    case TransactionState::Ongoing:
        break;
    }
    return std::nullopt;
}

TransactionMetadata TransactionMetadata::withPartitions(const Partitions& added, Instant now) const {
    TransactionMetadata next = *this;
    next.state = TransactionState::Ongoing;
    next.startedAt = state == TransactionState::Ongoing ? startedAt : now;
    next.partitions = together(partitions, inOrder(added));
    return next;
}

TransactionMetadata TransactionMetadata::prepared(TransactionResult decision, Instant now) const {
    TransactionMetadata next = *this;
    next.state = decision == TransactionResult::Commit ? TransactionState::PrepareCommit
                                                       : TransactionState::PrepareAbort;
    next.startedAt = state == TransactionState::Ongoing ? startedAt : now;
    return next;
}

TransactionMetadata TransactionMetadata::completed() const {
    TransactionMetadata next = *this;
    next.state = result() == TransactionResult::Commit ? TransactionState::CompleteCommit
                                                       : TransactionState::CompleteAbort;
    next.partitions.clear();
    if (nextProducerId) {
        next.producer = {*std::exchange(next.nextProducerId, std::nullopt), 0};
    }
    return next;
}

} // namespace lab
