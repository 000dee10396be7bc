#pragma once

#include "broker/kafka/node/delivery.h"

#include <deque>
#include <map>

namespace lab {

/// A Produce request, and its answer once a leader has sent one.
struct ProduceExchange {
    Instant sentAt;
    BrokerId broker;
    /// Each process numbers its requests anew.
    Incarnation incarnation;
    CorrelationId correlation;
    Acks acks = Acks::All;
    std::vector<ProduceRequest::Partition> batches;
    std::optional<Instant> answeredAt;
    ProduceResponse answer;

    /// Null while there is no answer for that batch.
    const ProduceResponse::Partition* resultOf(TopicPartition partition) const;
    ErrorCode errorOf(TopicPartition partition) const;
};

/// Keeps the latest Produce requests of each client.
class ProduceRecorder {
public:
    static constexpr std::size_t kMostKept = 12;

    void onMessage(const Delivery& message, Instant now);

    /// Newest first.
    std::deque<ProduceExchange> latestOf(NodeId producer) const;

private:
    std::map<NodeId, std::deque<ProduceExchange>> latest_;
};

} // namespace lab
