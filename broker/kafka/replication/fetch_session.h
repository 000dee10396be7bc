#pragma once

#include "broker/core/partition_lookup.h"
#include "broker/kafka/replication/replicas.h"
#include "broker/runtime/alarm.h"

namespace lab {

/// What a broker remembers of one reader: its partitions, which of them may have news, and the fetch that is
/// being held. So an idle partition costs nothing.
class FetchSession {
public:
    void setPosition(const FetchRequest::Partition& wanted);
    void forget(TopicPartition partition);
    void markNews(TopicPartition partition);

    /// Answers at once if there is enough, and otherwise holds the fetch.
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
    /// The partitions that may have news, the one that has waited longest first.
    Partitions candidates_;
    FetchLimits limits_;
    bool isOfFollower_ = false;
    /// Then the answer has every partition, with news or without.
    bool isForOneFetch_ = false;
    std::optional<ReplyTo> held_;
    Instant deadline_;
    Alarm alarm_;
};

/// The error or the divergence with which a broker answers a reader's position. Empty if that is fine.
std::optional<FetchResponse::Partition> rejectionOf(const FetchRequest::Partition& wanted,
                                                    const Replica* replica, TruncationRule rule);

} // namespace lab
