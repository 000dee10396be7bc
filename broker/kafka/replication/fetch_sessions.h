#pragma once

#include "broker/kafka/replication/fetch_session.h"

namespace lab {

/// The fetch sessions of a broker's readers, consumers and followers alike, and which of them to wake when a
/// partition changes. Kafka: FetchManager and FetchSessionCache (KIP-227).
class FetchSessions {
public:
    enum class Change {
        LogEnd,
        HighWatermark,
        Leadership,
    };

    /// Starts or updates the reader's session. Null if the request continues a session that this broker
    /// process does not have.
    FetchSession* open(NodeId reader, const FetchRequest& request);
    FetchSession& openForOneFetch(const FetchRequest& request);
    void notify(Context& context, const Replicas& replicas, TopicPartition partition, Change change);
    void onTimer(Context& context, const Replicas& replicas, NodeId reader);

private:
    /// Indexed by the reader's NodeId.
    std::vector<std::optional<FetchSession>> sessions_;
    PartitionMap<std::vector<NodeId>> watchers_;
    /// The sessionless fetches of real clients. They cannot be indexed by NodeId, as one node may stand for
    /// many real clients.
    std::vector<FetchSession> singleFetches_;
};

} // namespace lab
