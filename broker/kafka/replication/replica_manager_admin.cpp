#include "broker/kafka/replication/replica_manager.h"

namespace lab {

namespace {

DescribeProducersResponse::Producer describeProducer(const PartitionLog& log, ProducerId id) {
    const ProducerStates& states = log.producers();
    DescribeProducersResponse::Producer producer{{id, states.epochOf(id)}};
    Offset lastOffset = -1;
    if (const ProducerStates::Batch* last = states.lastBatchOf(id)) {
        producer.lastSequence = states.nextSequenceOf(id)->baseSequence - 1;
        lastOffset = last->baseOffset;
    }
    if (const ProducerStates::Marker* marker = states.lastMarkerOf(id)) {
        producer.coordinatorEpoch = marker->coordinatorEpoch;
        lastOffset = std::max(lastOffset, marker->offset);
    }
    if (const StoredBatch* stored = log.batchHolding(lastOffset)) {
        producer.lastTimestamp = stored->batch->maxTimestamp();
    }
    if (const auto open = log.transactions().open().find(id); open != log.transactions().open().end()) {
        producer.transactionStart = open->second;
    }
    return producer;
}

} // namespace

void ReplicaManager::handle(Context& context, const ReplyTo& replyTo, const DeleteRecordsRequest& request) {
    Replica* replica = replicas_.findLeader(request.partition);
    if (replica == nullptr) {
        context.reply(replyTo, DeleteRecordsResponse{ErrorCode::NotLeaderOrFollower});
        return;
    }
    context.reply(replyTo, replica->deleteRecords(context, request.before));
    // Every reader is told at once, as after a change of leader.
    fetchSessions_.notify(context, replicas_, request.partition, FetchSessions::Change::Leadership);
}

void ReplicaManager::handle(Context& context, const ReplyTo& replyTo,
                            const DescribeLogDirsRequest& /*request*/) const {
    DescribeLogDirsResponse response;
    for (const Replica& replica : replicas_) {
        response.logs.push_back({replica.partition(), replica.log().sizeInBytes()});
    }
    context.reply(replyTo, std::move(response));
}

void ReplicaManager::handle(Context& context, const ReplyTo& replyTo,
                            const DescribeProducersRequest& request) const {
    const Replica* replica = replicas_.find(request.partition);
    if (replica == nullptr) {
        context.reply(replyTo, DescribeProducersResponse{ErrorCode::NotLeaderOrFollower});
        return;
    }
    DescribeProducersResponse response;
    for (const ProducerId id : replica->log().producers().ids()) {
        response.producers.push_back(describeProducer(replica->log(), id));
    }
    context.reply(replyTo, std::move(response));
}

} // namespace lab
