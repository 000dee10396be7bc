#pragma once

#include "broker/kafka/replication/fetch_session.h"

namespace lab {

/// A broker's readers, consumers and followers alike, and which of them to wake for each partition.
class FetchSessions {
public:
    enum class Change {
        LogEnd,
        HighWatermark,
        Leadership,
    };

    /// Brings the reader's session up to date. Null if the request goes on with one that this process never
    /// had.
    FetchSession* open(NodeId reader, const FetchRequest& request);
    FetchSession& openForOneFetch(const FetchRequest& request);
    void notify(Context& context, const Replicas& replicas, TopicPartition partition, Change change);
    void onTimer(Context& context, const Replicas& replicas, NodeId reader);

private:
    /// By the reader's NodeId.
    std::vector<std::optional<FetchSession>> sessions_;
    PartitionMap<std::vector<NodeId>> watchers_;
    /// Those of real clients, of which one node may stand for many.
    std::vector<FetchSession> singleFetches_;
};

} // namespace lab
