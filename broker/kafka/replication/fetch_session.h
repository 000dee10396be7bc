#pragma once

#include "broker/core/partition_lookup.h"
#include "broker/kafka/replication/replicas.h"
#include "broker/runtime/alarm.h"

namespace lab {

/// What a broker remembers of one reader, which is a consumer or a follower: its partitions, which of them
/// may have something new, and the fetch that waits for data. So an idle partition costs nothing.
/// Kafka: FetchSession (KIP-227) and DelayedFetch.
class FetchSession {
public:
    void setPosition(const FetchRequest::Partition& wanted);
    void forget(TopicPartition partition);
    void markChanged(TopicPartition partition);

    /// Answers at once if the fetch's minBytes are available. Otherwise it holds the fetch until they are, or
    /// until maxWait is over.
    void hold(Context& context, const Replicas& replicas, const ReplyTo& replyTo,
              const FetchRequest& request);
    void answerIfEnough(Context& context, const Replicas& replicas);
    void onTimer(Context& context, const Replicas& replicas);

    bool contains(TopicPartition partition) const { return cursors_.contains(partition); }
    bool isOfFollower() const { return isOfFollower_; }
    bool isHolding() const { return held_.has_value(); }
    std::vector<FetchRequest::Partition> positions() const;

private:
    struct Cursor {
        FetchRequest::Partition wanted;
        Offset sentHighWatermark = -1;
        Offset sentLogStart = 0;
        bool isCandidate = false;
    };

    Offset readableEnd(const Replica& replica) const;
    bool hasEnough(const Context& context, const Replicas& replicas) const;
    bool isOnOlderSegment(Offset position, const Replica& replica) const;
    void answer(Context& context, const Replicas& replicas);
    std::optional<FetchResponse::Partition> read(Context& context, const Replica* replica, Cursor& cursor,
                                                 std::int64_t& room);
    void watchDeadline(Context& context);

    PartitionLookup<Cursor> cursors_;
    /// The partitions that may have something new to send, the one that has waited longest first.
    Partitions candidates_;
    FetchLimits limits_;
    bool isOfFollower_ = false;
    /// The fetch is sessionless, so its answer lists every partition, even those with nothing new.
    bool isForOneFetch_ = false;
    std::optional<ReplyTo> held_;
    Instant deadline_;
    Alarm alarm_;
};

/// The error or the diverging epoch with which a broker answers a reader's position. Empty if the reader can
/// fetch from that position.
std::optional<FetchResponse::Partition> rejectionOf(const FetchRequest::Partition& wanted,
                                                    const Replica* replica, TruncationRule rule);

} // namespace lab
