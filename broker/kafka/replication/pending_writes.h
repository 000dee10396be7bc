#pragma once

#include "broker/kafka/replication/replicas.h"
#include "broker/runtime/alarm.h"

namespace lab {

using WriteId = Id<struct WriteTag, std::int64_t>;

struct PendingWrite {
    WriteId id;
    /// Empty for a write of this broker's own coordinator.
    std::optional<ReplyTo> producer;
    ProduceResponse result;
    Instant deadline;
    /// Which of the result's partitions are not replicated yet.
    std::vector<std::size_t> waiting;
};

/// The acks=all writes that wait for the high watermark to pass them. Kafka calls this its purgatory.
class PendingWrites {
public:
    WriteId add(Context& context, PendingWrite write);
    /// Call it when a high watermark or a leadership has changed.
    void review(Context& context, const Replicas& replicas);
    void onTimer(Context& context);

    /// The broker's own writes to that topic that have succeeded or failed since the last call.
    std::vector<PendingWrite> takeFinished(TopicId topic);

private:
    void finishAllDone(Context& context);
    void watch(Context& context, Instant deadline);

    std::vector<PendingWrite> writes_;
    std::vector<PendingWrite> finished_;
    WriteId nextId_;
    Alarm alarm_;
};

} // namespace lab
