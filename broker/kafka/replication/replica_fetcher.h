#pragma once

#include "broker/core/partition_lookup.h"
#include "broker/kafka/replication/replicas.h"
#include "broker/runtime/alarm.h"

namespace lab {

/// A follower's fetch loop for one leader. It keeps one fetch in flight for all the partitions that this
/// broker follows from that leader. Kafka: ReplicaFetcherThread (KIP-101).
class ReplicaFetcher {
public:
    explicit ReplicaFetcher(BrokerId leader) : leader_(leader) {}

    /// `throttle` is in bytes a second.
    void add(TopicPartition partition, LeaderEpoch epoch, std::optional<std::int64_t> throttle);
    void remove(TopicPartition partition);

    /// Sends the next fetch if one is due.
    void run(Context& context, const Replicas& replicas);
    void handle(Context& context, Replicas& replicas, CorrelationId request, FetchResponse& response);
    void onConnectionClosed(Context& context, ConnectionClosed closed);
    void onTimer(Context& context, const Replicas& replicas);

private:
    struct Followed {
        LeaderEpoch epoch;
        std::optional<std::int64_t> throttle;
        /// Whether a fetch with this epoch has been sent to the leader. Answers to earlier fetches are
        /// ignored.
        bool isInSession = false;
        std::optional<Instant> pausedUntil;
    };

    void take(Context& context, Replica& replica, Followed& followed, FetchResponse::Partition& fetched);
    void disconnect(Context& context);
    void resumeDue(Instant now);
    void send(Context& context, const Replicas& replicas);
    void watch(Context& context, Instant deadline);

    BrokerId leader_;
    PartitionLookup<Followed> followed_;
    /// The partitions that the next request has to name.
    Partitions changed_;
    std::multimap<Instant, TopicPartition> pauses_;
    /// Unlike a client, a follower does not send ApiVersions first: brokers agree on their protocol version
    /// in advance.
    std::optional<ConnectionId> connection_;
    bool hasSession_ = false;
    std::optional<CorrelationId> inFlight_;
    std::int64_t requestsSent_ = 0;
    /// When the fetch in flight times out. If none is in flight, it is when the next one may be sent.
    Instant deadline_;
    Alarm alarm_;
};

} // namespace lab
