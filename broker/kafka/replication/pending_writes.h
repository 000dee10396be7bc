#pragma once

#include "broker/kafka/replication/replicas.h"
#include "broker/runtime/alarm.h"

namespace lab {

using WriteId = Id<struct WriteTag, std::int64_t>;

struct PendingWrite {
    WriteId id;
    /// Where to send the answer. Empty for a write by this broker's own coordinator.
    std::optional<ReplyTo> replyTo;
    ProduceResponse result;
    Instant deadline;
    /// The indexes into `result.partitions` of the partitions that are not replicated yet.
    std::vector<std::size_t> waiting;
    /// Set if the write is of this marker, from the transaction's coordinator.
    std::optional<TransactionMarker> marker;
};

/// The acks=all writes that wait for the high watermark to pass them.
/// Kafka: DelayedProduce, in a DelayedOperationPurgatory.
class PendingWrites {
public:
    /// The write is finished at once if it has nothing to wait for.
    WriteId add(Context& context, const Replicas& replicas, PendingWrite write);
    /// Waiting writes may now be replicated, so the next reviewIfDue() checks them.
    void onHighWatermarkRisen() { isReviewDue_ = true; }
    /// Checks every waiting write. Call it when a leadership has changed.
    void review(Context& context, const Replicas& replicas);
    void reviewIfDue(Context& context, const Replicas& replicas);
    void onTimer(Context& context);

    bool hasFinished() const { return !finished_.empty() || !finishedMarkers_.empty(); }
    /// The broker's own writes to that topic that have succeeded or failed since the last call.
    std::vector<PendingWrite> takeFinished(TopicId topic);
    /// The writes of markers that have been answered since the last call.
    std::vector<PendingWrite> takeFinishedMarkers() { return std::exchange(finishedMarkers_, {}); }

private:
    void finish(Context& context, PendingWrite& write);
    void finishAllDone(Context& context);
    void watch(Context& context, Instant deadline);

    std::vector<PendingWrite> writes_;
    std::vector<PendingWrite> finished_;
    std::vector<PendingWrite> finishedMarkers_;
    bool isReviewDue_ = false;
    WriteId nextId_;
    Alarm alarm_;
};

} // namespace lab
