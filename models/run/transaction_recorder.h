#pragma once

#include "broker/core/chunked_list.h"
#include "broker/sim/ledger/event.h"

#include <map>
#include <set>

namespace lab {

/// One transaction, from its first partition to its coordinator's decision.
struct TransactionSpan {
    Instant from;
    Instant to;
    NodeId client;
    /// Empty for a transaction that was committed.
    std::optional<AbortReason> abortReason;
};

/// What the decided transactions of one transactional id were.
struct TransactionHistory {
    ChunkedList<TransactionSpan> spans;
    std::set<TopicPartition> partitions;
    std::int64_t aborted = 0;

    std::int64_t committed() const { return std::ssize(spans) - aborted; }
};

/// Writes the history of each transactional id of a run.
class TransactionRecorder {
public:
    void onEvent(const Event& event);

    /// It has every id that a coordinator has given to a process.
    const std::map<TransactionalId, TransactionHistory>& histories() const { return histories_; }

private:
    std::map<TransactionalId, TransactionHistory> histories_;
};

} // namespace lab
