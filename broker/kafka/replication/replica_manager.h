#pragma once

#include "broker/kafka/replication/fetch_sessions.h"
#include "broker/kafka/replication/pending_writes.h"
#include "broker/kafka/replication/replica_fetcher.h"

#include <set>

namespace lab {

/// Manages a broker's replicas for the life of one process: it leads and follows partitions as the controller
/// says, and serves the requests that write and read them. Kafka: ReplicaManager.
///
/// replica_manager.cpp serves clients and followers, replica_manager_admin.cpp serves administrators, and
/// replica_manager_upkeep.cpp applies new metadata and runs the periodic tasks.
class ReplicaManager {
public:
    /// `replicas` are those that the broker's last process left on disk.
    ReplicaManager(Context& context, Replicas replicas);

    /// Returns the partitions whose state has changed.
    Partitions applyImage(Context& context, SharedImage image);
    void saveHighWatermarks();
    void loseUnflushed(Context& context, Instant flushedUntil);
    /// Hands over the replicas, which stand for the broker's disk, to the broker's next process.
    Replicas releaseReplicas() { return std::move(replicas_); }

    /// The batches for the partitions in `refused` are not written, and get those errors.
    void handle(Context& context, const ReplyTo& replyTo, const ProduceRequest& request,
                const std::map<TopicPartition, ErrorCode>& refused = {});
    void handle(Context& context, const ReplyTo& replyTo, const WriteTxnMarkersRequest& request);
    std::vector<PendingWrite> takeFinishedMarkers() { return pendingWrites_.takeFinishedMarkers(); }
    /// Appends with acks=all on behalf of this broker's coordinator. The outcome comes through
    /// takeFinishedWrites().
    WriteId write(Context& context, TopicPartition partition, SharedBatch batch, Duration timeout);
    /// Like write(), but it appends nothing, and waits for what the log has by now.
    WriteId awaitLogEnd(Context& context, TopicPartition partition, Duration timeout);
    bool hasFinishedWrites() const { return pendingWrites_.hasFinished(); }
    std::vector<PendingWrite> takeFinishedWrites(TopicId topic) { return pendingWrites_.takeFinished(topic); }
    void handle(Context& context, const ReplyTo& replyTo, const FetchRequest& request);
    void handle(Context& context, const ReplyTo& replyTo, const ListOffsetsRequest& request) const;
    void handle(Context& context, const ReplyTo& replyTo, const OffsetForLeaderEpochRequest& request) const;

    void handle(Context& context, const ReplyTo& replyTo, const DeleteRecordsRequest& request);
    void handle(Context& context, const ReplyTo& replyTo, const DescribeLogDirsRequest& request) const;
    void handle(Context& context, const ReplyTo& replyTo, const DescribeProducersRequest& request) const;
    void handle(Context& context, BrokerId leader, CorrelationId request, FetchResponse& response);
    void handle(const AlterPartitionResponse& response);
    void handle(Context& context, timer::FetchWait timer);
    void handle(Context& context, timer::FollowerWake timer);
    void handle(Context& context, timer::Replication timer);
    void onConnectionClosed(Context& context, BrokerId leader, ConnectionClosed closed);

    /// The partitions whose high watermark has risen since the last call. They are noted only for the sake of
    /// share groups, so only in a version that has them.
    Partitions takeAdvanced() { return std::exchange(advanced_, {}); }

    const SharedImage& image() const { return image_; }
    const Replicas& replicas() const { return replicas_; }

private:
    ProduceResponse::Partition append(Context& context, const ProduceRequest::Partition& part, Acks acks);
    WriteId awaitReplication(Context& context, PendingWrite write);
    void noteProgress(Context& context, BrokerId follower,
                      const std::vector<FetchRequest::Partition>& positions);
    void advanceHighWatermark(Context& context, Replica& replica);

    void dropDeleted(Context& context, const MetadataImage& before);
    void takeRole(Context& context, TopicPartition partition, std::optional<BrokerId> formerLeader);
    void applySettings(Context& context);
    void applyThrottles(const Context& context);
    void fetchFromLeader(const Context& context, TopicPartition partition);
    void checkIsrs(Context& context);
    /// Sends the pending ISR proposals of these partitions to the controller.
    void propose(Context& context, const Partitions& partitions);

    SharedImage image_ = std::make_shared<const MetadataImage>();
    Replicas replicas_;
    FetchSessions fetchSessions_;
    PendingWrites pendingWrites_;
    Partitions advanced_;
    /// The limits that the brokers' and the topics' settings put on this broker's copying.
    std::map<TopicPartition, std::int64_t> throttles_;
    /// Indexed by the leader's BrokerId.
    std::vector<ReplicaFetcher> fetchers_;
    /// When each follower last fetched from this broker, indexed by its BrokerId.
    std::vector<Instant> lastFetches_;
    /// The followers for which all partitions, even idle ones, have been considered for the ISR since the
    /// controller last sent an image or refused a proposal.
    std::set<BrokerId> consideredForIsr_;
};

} // namespace lab
