#pragma once

#include "broker/kafka/share/share_partition_cache.h"
#include "broker/kafka/share/share_sessions.h"

#include <map>
#include <vector>

namespace lab {

/// Serves the fetches and acknowledgements of share groups, for the partitions that the broker leads.
/// Kafka: SharePartitionManager and DelayedShareFetch (KIP-932).
class SharePartitionManager {
public:
    void handle(ShareContext& context, const ReplyTo& replyTo, const ShareFetchRequest& request);
    void handle(ShareContext& context, const ReplyTo& replyTo, const ShareAcknowledgeRequest& request);
    /// Takes the result of a read or a write.
    void onResult(ShareContext& context, const StatePersister::Result& result);
    void onClosedByClient(ShareContext& context, NodeId client, ConnectionId connection);
    void onTimer(ShareContext& context);
    void onMetadataChanged(ShareContext& context);
    /// Serves the fetches that wait for one of these partitions, the oldest first.
    void onRecordsAvailable(ShareContext& context, const Partitions& partitions);

    /// For observers. Null unless the broker has read the partition's state.
    const SharePartition* find(const SharePartitionKey& key) const { return partitions_.find(key); }

private:
    /// A request that waits for records, or for its acknowledgements to be written, or for both.
    struct HeldRequest {
        struct Fetch {
            ShareFetchLimits limits;
            Partitions partitions;
            Instant deadline;
        };

        ReplyTo replyTo;
        ShareSessionId session;
        bool isFetch = false;
        /// Empty once the request no longer waits for records.
        std::optional<Fetch> fetch;
        std::map<StateRequestId, TopicPartition> writes;
        std::map<TopicPartition, ShareFetchResponse::Partition> results;

        bool isDone() const { return !fetch && writes.empty(); }
    };

    /// Starts to write the request's acknowledgements, and closes its session if it asks for that.
    HeldRequest& hold(ShareContext& context, const ReplyTo& replyTo, const ShareSessionRequest& request);
    void acknowledge(ShareContext& context, HeldRequest& request, TopicPartition partition,
                     const std::vector<Acknowledgement>& acknowledgements);
    void closeSession(ShareContext& context, const ShareSessionId& session);
    void tryFetch(ShareContext& context, HeldRequest& request);
    bool hasMinBytes(ShareContext& context, const HeldRequest& request) const;
    void answerAllDone(ShareContext& context);
    void watch(Context& context, Instant deadline);

    ShareSessions sessions_;
    SharePartitionCache partitions_;
    /// The oldest first.
    std::vector<HeldRequest> held_;
    Alarm alarm_;
};

} // namespace lab
