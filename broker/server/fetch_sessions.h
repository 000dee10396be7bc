#pragma once

#include "broker/runtime/context.h"
#include "broker/server/replica.h"

#include <map>
#include <optional>
#include <vector>

namespace lab {

/// Answers fetches, at once or as a long poll. A session remembers each client's partitions and which of
/// them may have news, so an idle partition costs nothing.
class FetchSessions {
public:
    void fetch(Context& context, const Replicas& replicas, const ReplyTo& replyTo,
               const FetchRequest& request);
    void onHighWatermarkAdvanced(Context& context, const Replicas& replicas, TopicPartition partition);
    void onWaitOver(Context& context, const Replicas& replicas, const ReplyTo& fetch);

private:
    struct Cursor {
        Offset offset = 0;
        bool isCandidate = false;
    };

    struct Session {
        std::map<TopicPartition, Cursor> cursors;
        /// The partitions that may have news, the one that has waited longest first.
        Partitions candidates;
        FetchLimits limits;
        std::optional<ReplyTo> waiting;

        void addCandidate(TopicPartition partition);
        bool hasEnough(const Replicas& replicas) const;
        FetchResponse read(const Replicas& replicas);
        void answer(Context& context, const Replicas& replicas);
    };

    void watch(NodeId client, Session& session, PartitionOffset wanted);
    void forget(NodeId client, Session& session, TopicPartition partition);

    /// By the client's NodeId.
    std::vector<Session> sessions_;
    std::map<TopicPartition, std::vector<NodeId>> watchers_;
};

} // namespace lab
