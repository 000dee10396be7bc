#pragma once

#include "broker/core/partition_lookup.h"
#include "broker/kafka/clients/consumer/consumer_core.h"
#include "broker/kafka/clients/consumer/fetch_buffer.h"

#include <map>
#include <vector>

namespace lab {

/// Keeps one fetch in flight to each broker, for the partitions that have nothing left in the buffer.
/// Kafka: Fetcher.
class Fetcher {
public:
    Fetcher(const ConnectionConfig& config, std::int32_t brokerCount);

    /// Takes the records for one poll() from the buffer.
    std::vector<RecordRun> collect(ConsumerCore& core);
    void sendFetches(ClientContext& context, ConsumerCore& core);
    void handle(ClientContext& context, ConsumerCore& core, BrokerId from, FetchResponse& response);

    const FetchBuffer& buffer() const { return buffer_; }
    /// When each fetch in flight was sent. One that still waits for its connection is not in flight.
    std::map<BrokerId, Instant> inFlight(const NetworkClient& network) const;

private:
    /// The client's copy of its fetch session with one broker. Kafka: FetchSessionHandler (KIP-227).
    struct Session {
        RetryingRequest request;
        bool isEstablished = false;
        /// Empty unless a fetch is in flight.
        std::optional<Instant> sentAt;
        /// The partitions in the session as of the last request. They do not change while a request is in
        /// flight.
        PartitionLookup<FetchRequest::Partition> asked;
        /// The partitions to look at again before the next request.
        Partitions changed;
    };

    void reconsider(ConsumerCore& core, TopicPartition partition);
    void reconsiderAll(ConsumerCore& core);
    FetchRequest applyChanges(const ConsumerCore& core, BrokerId broker);
    /// Whether the broker must not be fetched from, because one of its partitions has buffered records.
    bool mustWaitForBuffer(const ClientContext& context, const ConsumerCore& core, BrokerId broker) const;
    void sendFetch(ClientContext& context, ConsumerCore& core, BrokerId broker);

    /// Indexed by BrokerId.
    std::vector<Session> sessions_;
    /// The brokers that may be due a fetch, sorted. Mostly a fetch is in flight to all but one of them.
    Brokers due_;
    FetchBuffer buffer_;
    /// The versions of the subscription state and the metadata that the sessions reflect.
    std::pair<std::int64_t, std::int64_t> versions_;
};

} // namespace lab
