#pragma once

#include "broker/server/fetch_sessions.h"

namespace lab {

/// A broker's partitions, and the requests that write and read them.
class ReplicaManager {
public:
    ReplicaManager(BrokerId broker, SharedImage image);

    void applyImage(SharedImage image);
    const SharedImage& image() const { return image_; }

    /// Null unless this broker leads the partition.
    const Replica* leaderReplica(TopicPartition partition) const;

    ErrorCode append(Context& context, TopicPartition partition, const SharedBatch& batch);

    void produce(Context& context, const ReplyTo& replyTo, const ProduceRequest& request);
    void fetch(Context& context, const ReplyTo& replyTo, const FetchRequest& request);
    void onFetchWaitOver(Context& context, const ReplyTo& fetch);
    ListOffsetsResponse listOffsets(const ListOffsetsRequest& request) const;

private:
    BrokerId broker_;
    SharedImage image_;
    Replicas replicas_;
    FetchSessions fetchSessions_;
};

} // namespace lab
