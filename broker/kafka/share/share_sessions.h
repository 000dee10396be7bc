#pragma once

#include "broker/kafka/protocol/messages.h"

#include <map>

namespace lab {

/// The sessions that members of share groups have with one broker. A session lasts until its member closes
/// it, or its connection. Kafka: ShareSessionCache.
class ShareSessions {
public:
    /// Opens the session, or moves it on by one request. Returns the error for a request that does not fit.
    ErrorCode admit(const ReplyTo& replyTo, const ShareFetchRequest& request);
    ErrorCode admit(const ShareSessionRequest& request);
    void erase(const ShareSessionId& id) { sessions_.erase(id); }
    /// A client cannot name a deleted topic to have it forgotten, as its id is no longer known.
    void forgetDeleted(const MetadataImage& image);

    /// The session's partitions. Each fetch starts with the next, so that none is starved.
    Partitions partitionsInTurn(const ShareSessionId& id) const;
    std::vector<ShareSessionId> on(NodeId client, ConnectionId connection) const;
    bool hasAnyOf(const GroupId& group) const;

private:
    struct Session {
        NodeId client;
        std::optional<ConnectionId> connection;
        std::int32_t nextEpoch = kOpenSessionEpoch;
        Partitions partitions;
        std::size_t fetches = 0;
    };

    std::map<ShareSessionId, Session> sessions_;
};

} // namespace lab
