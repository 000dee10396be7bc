#pragma once

#include "broker/kafka/coordinator/runtime/coordinator_context.h"
#include "broker/kafka/coordinator/runtime/deferred_answers.h"
#include "broker/kafka/coordinator/share/share_state_records.h"

#include <map>

namespace lab {

/// The states whose records are in one partition of __share_group_state. It only keeps what the leaders of
/// the shared partitions tell it, for their successors. Kafka: ShareCoordinatorShard (KIP-932).
class ShareCoordinatorShard {
public:
    // CoordinatorRuntime calls these three.
    void load(CoordinatorContext& context, const PartitionLog& log);
    void onWriteFinished(CoordinatorContext& context, WriteId write, ErrorCode error);
    void unload(CoordinatorContext& context) { answers_.unload(context); }

    void handle(CoordinatorContext& context, const ReplyTo& replyTo,
                const InitializeShareStateRequest& request);
    void handle(CoordinatorContext& context, const ReplyTo& replyTo, const ReadShareStateRequest& request);
    void handle(CoordinatorContext& context, const ReplyTo& replyTo, const ReadShareSummaryRequest& request);
    void handle(CoordinatorContext& context, const ReplyTo& replyTo, const WriteShareStateRequest& request);
    void handle(CoordinatorContext& context, const ReplyTo& replyTo, const DeleteShareStateRequest& request);

    /// Null if there is no state for the key.
    const ShareState* find(const SharePartitionKey& key) const;

private:
    struct Stored {
        LeaderEpoch leaderEpoch = kNoEpoch;
        ShareState state;
    };

    /// Whether a later leader than the one with that epoch has read the state.
    bool isFenced(const SharePartitionKey& key, LeaderEpoch epoch) const;
    /// Returns the error for the request that wanted the record, if it cannot be written.
    ErrorCode write(CoordinatorContext& context, const ShareStateRecord& record);
    void answerWhenReplicated(CoordinatorContext& context, const ReplyTo& replyTo, ResponseBody response);
    void apply(const ShareStateRecord& record);

    std::map<SharePartitionKey, Stored> states_;
    std::map<WriteId, ShareStateRecord> unreplicated_;
    DeferredAnswers answers_;
};

} // namespace lab
