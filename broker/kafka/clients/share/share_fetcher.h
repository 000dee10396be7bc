#pragma once

#include "broker/kafka/clients/common/retrying_request.h"
#include "broker/kafka/clients/consumer/consumer_core.h"

#include <deque>
#include <map>

namespace lab {

/// The records that the member may process, of the whole batches that the answer has.
std::vector<RecordRun> acquiredIn(TopicPartition partition, const ShareFetchResponse::Partition& fetched);

/// Acquires records from the partitions' leaders, and sends them the acknowledgements. It has one request in
/// flight to each broker, so an acknowledgement may have to wait for a fetch.
/// Kafka: ShareConsumeRequestManager and ShareFetchBuffer (KIP-932).
class ShareFetcher {
public:
    /// Takes the records for one poll(). It may go beyond max.poll.records, to finish a batch.
    std::vector<RecordRun> collect(const ConsumerCore& core);
    /// Records are locked from the moment that they are fetched, so this is called only when poll() has none.
    void sendFetches(ClientContext& context, ConsumerCore& core, const MemberId& member);

    void acknowledge(TopicPartition partition, Acknowledgement acknowledgement);
    /// Call it until it returns true: every acknowledgement has then been answered, or has failed.
    bool sendAcknowledgements(ClientContext& context, ConsumerCore& core, const MemberId& member);
    /// Call it until it returns true. A leader releases what a member still holds when its session closes.
    bool closeSessions(ClientContext& context, ConsumerCore& core, const MemberId& member);

    void handle(ClientContext& context, ConsumerCore& core, BrokerId from,
                const ShareFetchResponse& response);
    void handle(ClientContext& context, ConsumerCore& core, BrokerId from,
                const ShareAcknowledgeResponse& response);

    /// When each fetch in flight was sent.
    std::map<BrokerId, Instant> inFlight() const;
    const std::deque<RecordRun>& buffer() const { return buffer_; }

private:
    /// The client's copy of its share session with one broker. Kafka: ShareSessionHandler.
    struct Session {
        RetryingRequest request;
        std::int32_t epoch = kOpenSessionEpoch;
        Partitions partitions;
        bool isAcknowledging = false;
        /// Set while a ShareFetch is in flight.
        std::optional<Instant> fetchSentAt;
    };

    /// Starts the session's next request, with the acknowledgements for the partitions that the broker leads.
    ShareSessionRequest nextRequest(const ConsumerCore& core, const MemberId& member, BrokerId broker);
    void onAnswer(ClientContext& context, ConsumerCore& core, BrokerId from, ErrorCode error, bool succeeded);
    void addToBuffer(TopicPartition partition, const ShareFetchResponse::Partition& fetched);

    std::map<BrokerId, Session> sessions_;
    std::deque<RecordRun> buffer_;
    ShareSessionRequest::Acknowledgements unsent_;
};

} // namespace lab
