#include "broker/kafka/coordinator/share/share_coordinator_shard.h"

namespace lab {

void ShareCoordinatorShard::load(CoordinatorContext& /*context*/, const PartitionLog& log) {
    for (std::size_t segment = 0; segment < log.segmentCount(); ++segment) {
        for (const StoredBatch& stored : log.segment(segment).batches()) {
            for (const Record& record : stored.batch->records()) {
                apply(ShareStateRecord::decode(record));
            }
        }
    }
}

void ShareCoordinatorShard::onWriteFinished(CoordinatorContext& context, WriteId write, ErrorCode error) {
    answers_.onWriteFinished(context, write, error);
    const auto written = unreplicated_.extract(write);
    if (!written || error != ErrorCode::None || !written.mapped().state) {
        return;
    }
    for (const StateBatch& batch : written.mapped().state->batches) {
        if (batch.state == DeliveryState::Archived) {
            context.observer().onArchived(written.mapped().key, batch);
        }
    }
}

void ShareCoordinatorShard::handle(CoordinatorContext& context, const ReplyTo& replyTo,
                                   const InitializeShareStateRequest& request) {
    // If the start offset stays open, the partition's leader chooses it at the group's first fetch.
    const ErrorCode error =
        states_.contains(request.key) && !request.startOffset
            ? ErrorCode::None
            : write(context, {.key = request.key, .state = ShareState{request.startOffset}});
    answerWhenReplicated(context, replyTo, InitializeShareStateResponse{error});
}

void ShareCoordinatorShard::handle(CoordinatorContext& context, const ReplyTo& replyTo,
                                   const ReadShareSummaryRequest& request) {
    const ShareState* state = find(request.key);
    answerWhenReplicated(context, replyTo,
                         ReadShareSummaryResponse{.state = state != nullptr ? *state : ShareState()});
}

void ShareCoordinatorShard::handle(CoordinatorContext& context, const ReplyTo& replyTo,
                                   const ReadShareStateRequest& request) {
    const auto found = states_.find(request.key);
    const Stored stored = found != states_.end() ? found->second : Stored();
    ErrorCode error =
        isFenced(request.key, request.leaderEpoch) ? ErrorCode::FencedLeaderEpoch : ErrorCode::None;
    if (request.leaderEpoch > stored.leaderEpoch) {
        error =
            write(context, {.key = request.key, .leaderEpoch = request.leaderEpoch, .state = stored.state});
    }
    answerWhenReplicated(context, replyTo, ReadShareStateResponse{error, stored.state});
}

void ShareCoordinatorShard::handle(CoordinatorContext& context, const ReplyTo& replyTo,
                                   const WriteShareStateRequest& request) {
    const ErrorCode error = isFenced(request.key, request.leaderEpoch)
                                ? ErrorCode::FencedLeaderEpoch
                                : write(context, {ShareStateRecord::Kind::Update, request.key,
                                                  request.leaderEpoch, request.update});
    answerWhenReplicated(context, replyTo, WriteShareStateResponse{error});
}

void ShareCoordinatorShard::handle(CoordinatorContext& context, const ReplyTo& replyTo,
                                   const DeleteShareStateRequest& request) {
    const ErrorCode error = write(context, {.key = request.key});
    answerWhenReplicated(context, replyTo, DeleteShareStateResponse{error});
}

const ShareState* ShareCoordinatorShard::find(const SharePartitionKey& key) const {
    const auto found = states_.find(key);
    return found != states_.end() ? &found->second.state : nullptr;
}

bool ShareCoordinatorShard::isFenced(const SharePartitionKey& key, LeaderEpoch epoch) const {
    const auto found = states_.find(key);
    return found != states_.end() && found->second.leaderEpoch > epoch;
}

void ShareCoordinatorShard::answerWhenReplicated(CoordinatorContext& context, const ReplyTo& replyTo,
                                                 ResponseBody response) {
    if (answers_.needsNewWait()) {
        answers_.onWriteStarted(context.awaitEarlierWrites(context.cluster().share->writeTimeout));
    }
    answers_.answer(context, replyTo, std::move(response));
}

ErrorCode ShareCoordinatorShard::write(CoordinatorContext& context, const ShareStateRecord& record) {
    if (!context.canWrite()) {
        return ErrorCode::CoordinatorNotAvailable;
    }
    const ClusterConfig& cluster = context.cluster();
    const WriteId id =
        context.write({record.encode(context.now() + cluster.unixTimeAtStart)}, cluster.share->writeTimeout);
    answers_.onWriteStarted(id);
    unreplicated_.emplace(id, record);
    apply(record);
    return ErrorCode::None;
}

void ShareCoordinatorShard::apply(const ShareStateRecord& record) {
    if (record.kind == ShareStateRecord::Kind::Snapshot) {
        states_.erase(record.key);
    }
    if (record.state) {
        Stored& stored = states_[record.key];
        stored.leaderEpoch = record.leaderEpoch;
        stored.state.merge(*record.state);
    }
}

} // namespace lab
