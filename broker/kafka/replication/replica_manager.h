#pragma once

#include "broker/kafka/replication/fetch_sessions.h"
#include "broker/kafka/replication/pending_writes.h"
#include "broker/kafka/replication/replica_fetcher.h"

#include <set>

namespace lab {

/// One process's care of a broker's replicas: it leads and follows as the controller says, and serves the
/// requests that write and read them.
///
/// replica_manager.cpp serves requests, and replica_manager_upkeep.cpp follows the controller and the clock.
class ReplicaManager {
public:
    /// `replicas` are those that the broker's last process left on disk.
    ReplicaManager(Context& context, Replicas replicas);

    /// Returns the partitions whose state has changed.
    Partitions applyImage(Context& context, SharedImage image);
    void saveHighWatermarks();
    /// For the broker's next process.
    Replicas releaseReplicas() { return std::move(replicas_); }

    void handle(Context& context, const ReplyTo& replyTo, const ProduceRequest& request);
    /// An acks=all write of the broker's own. Its outcome comes through takeFinishedWrites().
    WriteId write(Context& context, TopicPartition partition, SharedBatch batch, Duration timeout);
    std::vector<PendingWrite> takeFinishedWrites(TopicId topic) { return pendingWrites_.takeFinished(topic); }
    void handle(Context& context, const ReplyTo& replyTo, const FetchRequest& request);
    void handle(Context& context, const ReplyTo& replyTo, const ListOffsetsRequest& request) const;
    void handle(Context& context, const ReplyTo& replyTo, const OffsetForLeaderEpochRequest& request) const;

    void handle(Context& context, BrokerId leader, CorrelationId request, FetchResponse& response);
    void handle(const AlterPartitionResponse& response);
    void handle(Context& context, timer::FetchWait timer);
    void handle(Context& context, timer::FollowerWake timer);
    void handle(Context& context, timer::Replication timer);
    void onConnectionClosed(Context& context, BrokerId leader, ConnectionClosed closed);

    const SharedImage& image() const { return image_; }
    const Replicas& replicas() const { return replicas_; }

private:
    ProduceResponse::Partition append(Context& context, const ProduceRequest::Partition& part, Acks acks);
    WriteId awaitReplication(Context& context, PendingWrite write);
    void noteProgress(Context& context, BrokerId follower,
                      const std::vector<FetchRequest::Partition>& positions);
    bool advanceHighWatermark(Context& context, Replica& replica);

    void dropDeleted(Context& context, const MetadataImage& before);
    void takeRole(Context& context, TopicPartition partition, std::optional<BrokerId> formerLeader);
    void checkIsrs(Context& context);
    /// Sends the open proposals of those replicas to the controller.
    void propose(Context& context, const Partitions& partitions);

    SharedImage image_ = std::make_shared<const MetadataImage>();
    Replicas replicas_;
    FetchSessions fetchSessions_;
    PendingWrites pendingWrites_;
    /// By the leader's BrokerId.
    std::vector<ReplicaFetcher> fetchers_;
    /// By the follower's BrokerId.
    std::vector<Instant> lastFetches_;
    /// The followers whose idle partitions have been considered for the ISR since the controller last spoke.
    std::set<BrokerId> reviewed_;
};

} // namespace lab
