#include "broker/server/replica_manager.h"

namespace lab {

ReplicaManager::ReplicaManager(BrokerId broker, SharedImage image) : broker_(broker) {
    applyImage(std::move(image));
}

void ReplicaManager::applyImage(SharedImage image) {
    image_ = std::move(image);
    for (std::size_t index = 0; index < image_->topics.size(); ++index) {
        for (const TopicPartition partition : image_->partitionsOf({idAt<TopicId>(index)})) {
            if (image_->leaderOf(partition) == broker_) {
                replicas_.try_emplace(partition);
            }
        }
    }
}

const Replica* ReplicaManager::leaderReplica(TopicPartition partition) const {
    const auto found = replicas_.find(partition);
    return found == replicas_.end() ? nullptr : &found->second;
}

ErrorCode ReplicaManager::append(Context& context, TopicPartition partition, const SharedBatch& batch) {
    const auto found = replicas_.find(partition);
    if (found == replicas_.end()) {
        return ErrorCode::NotLeaderOrFollower;
    }
    Replica& replica = found->second;
    const Offset endBefore = replica.log().endOffset();
    const ErrorCode error = replica.appendAsLeader(batch);
    context.ledger().noteStored(replica.log().endOffset() - endBefore);
    fetchSessions_.onHighWatermarkAdvanced(context, replicas_, partition);
    return error;
}

void ReplicaManager::produce(Context& context, const ReplyTo& replyTo, const ProduceRequest& request) {
    ProduceResponse response;
    for (const auto& [partition, batch] : request.partitions) {
        response.partitions.push_back({partition, append(context, partition, batch)});
    }
    if (request.acks != Acks::None) {
        context.reply(replyTo, std::move(response));
    }
}

void ReplicaManager::fetch(Context& context, const ReplyTo& replyTo, const FetchRequest& request) {
    fetchSessions_.fetch(context, replicas_, replyTo, request);
}

void ReplicaManager::onFetchWaitOver(Context& context, const ReplyTo& fetch) {
    fetchSessions_.onWaitOver(context, replicas_, fetch);
}

ListOffsetsResponse ReplicaManager::listOffsets(const ListOffsetsRequest& request) const {
    ListOffsetsResponse response;
    for (const TopicPartition partition : request.partitions) {
        if (const Replica* replica = leaderReplica(partition)) {
            const bool earliest = request.end == LogEnd::Earliest;
            response.offsets.push_back(
                {partition, earliest ? replica->log().startOffset() : replica->highWatermark()});
        } else {
            response.error = ErrorCode::NotLeaderOrFollower;
        }
    }
    return response;
}

} // namespace lab
