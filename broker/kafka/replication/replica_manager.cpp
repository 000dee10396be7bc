#include "broker/kafka/replication/replica_manager.h"

#include "broker/kafka/replication/offset_queries.h"

namespace lab {

void ReplicaManager::handle(Context& context, const ReplyTo& replyTo, const ProduceRequest& request,
                            const std::map<TopicPartition, ErrorCode>& refused) {
    ProduceResponse response;
    for (const ProduceRequest::Partition& part : request.partitions) {
        ProduceResponse::Partition& result =
            response.partitions.emplace_back(ProduceResponse::Partition{part.partition});
        if (isInternal(part.partition.topic)) {
            result.error = ErrorCode::InvalidTopicException;
        } else if (const auto refusal = refused.find(part.partition); refusal != refused.end()) {
            result.error = refusal->second;
        } else {
            result = append(context, part, request.acks);
        }

        if (request.acks == Acks::None && result.error == ErrorCode::None) {
            context.observer().onWritten(replyTo.node, brokerAt(context.self()), part.partition,
                                         result.written);
        } else if (request.acks == Acks::None) {
            // With acks=0 there is no answer to put the error in. Closing the connection makes the producer
            // refresh its metadata.
            context.closeConnection(replyTo);
            context.observer().onRefusedWithoutAcks(replyTo.node, brokerAt(context.self()), part);
        }
    }
    if (request.acks == Acks::All) {
        awaitReplication(
            context,
            {.replyTo = replyTo, .result = std::move(response), .deadline = context.now() + request.timeout});
        return;
    }
    if (request.acks == Acks::Leader) {
        context.reply(replyTo, std::move(response));
    }
    pendingWrites_.reviewIfDue(context, replicas_);
}

void ReplicaManager::handle(Context& context, const ReplyTo& replyTo, const WriteTxnMarkersRequest& request) {
    // A broker's request.timeout.ms.
    constexpr Duration kMarkerTimeout = std::chrono::seconds(30);
    const SharedBatch batch = request.marker.toBatch(context.now());
    PendingWrite write{
        .replyTo = replyTo, .deadline = context.now() + kMarkerTimeout, .marker = request.marker};
    for (const TopicPartition partition : request.partitions) {
        const Replica* replica = replicas_.findLeader(partition);
        const ErrorCode error = replica != nullptr ? replica->checkMarker(request.marker, request.version)
                                                   : ErrorCode::NotLeaderOrFollower;
        write.result.partitions.push_back(error == ErrorCode::None
                                              ? append(context, {partition, batch}, Acks::All)
                                              : ProduceResponse::Partition{partition, error});
    }
    awaitReplication(context, std::move(write));
}

WriteId ReplicaManager::write(Context& context, TopicPartition partition, SharedBatch batch,
                              Duration timeout) {
    ProduceResponse result{.partitions = {append(context, {partition, std::move(batch)}, Acks::All)}};
    return awaitReplication(context, {.result = std::move(result), .deadline = context.now() + timeout});
}

WriteId ReplicaManager::awaitLogEnd(Context& context, TopicPartition partition, Duration timeout) {
    const Offset end = replicas_.findLeader(partition)->log().endOffset();
    ProduceResponse result{.partitions = {{.partition = partition, .written = {.from = end, .to = end}}}};
    return awaitReplication(context, {.result = std::move(result), .deadline = context.now() + timeout});
}

void ReplicaManager::handle(Context& context, const ReplyTo& replyTo, const FetchRequest& request) {
    FetchSession* session = request.isSessionless ? &fetchSessions_.openForOneFetch(request)
                                                  : fetchSessions_.open(replyTo.node, request);
    if (session == nullptr) {
        context.reply(replyTo, FetchResponse{.error = ErrorCode::FetchSessionIdNotFound});
        return;
    }
    if (request.isFromFollower) {
        const BrokerId follower = brokerAt(replyTo.node);
        lastFetches_[indexOf(follower)] = context.now();
        if (consideredForIsr_.insert(follower).second) {
            noteProgress(context, follower, session->positions());
        } else {
            noteProgress(context, follower, request.partitions);
        }
    }
    session->hold(context, replicas_, replyTo, request);
}

void ReplicaManager::handle(Context& context, const ReplyTo& replyTo,
                            const ListOffsetsRequest& request) const {
    context.reply(replyTo, listOffsets(replicas_, request));
}

void ReplicaManager::handle(Context& context, const ReplyTo& replyTo,
                            const OffsetForLeaderEpochRequest& request) const {
    context.reply(replyTo, findEpochEnd(replicas_, request));
}

void ReplicaManager::handle(Context& context, BrokerId leader, CorrelationId request,
                            FetchResponse& response) {
    fetchers_[indexOf(leader)].handle(context, replicas_, request, response);
}

void ReplicaManager::handle(Context& context, timer::FetchWait timer) {
    fetchSessions_.onTimer(context, replicas_, timer.reader);
}

void ReplicaManager::handle(Context& context, timer::FollowerWake timer) {
    fetchers_[indexOf(timer.leader)].onTimer(context, replicas_);
}

void ReplicaManager::onConnectionClosed(Context& context, BrokerId leader, ConnectionClosed closed) {
    fetchers_[indexOf(leader)].onConnectionClosed(context, closed);
}

ProduceResponse::Partition ReplicaManager::append(Context& context, const ProduceRequest::Partition& part,
                                                  Acks acks) {
    Replica* replica = replicas_.findLeader(part.partition);
    if (replica == nullptr) {
        return {part.partition, ErrorCode::NotLeaderOrFollower};
    }
    replica->leadership()->beforeAppend(replica->log().endOffset(), lastFetches_);
    const ProduceResponse::Partition result = replica->appendAsLeader(context, part.batch, acks);
    advanceHighWatermark(context, *replica);
    fetchSessions_.notify(context, replicas_, part.partition, FetchSessions::Change::LogEnd);
    return result;
}

WriteId ReplicaManager::awaitReplication(Context& context, PendingWrite write) {
    for (std::size_t index = 0; index < write.result.partitions.size(); ++index) {
        if (write.result.partitions[index].error == ErrorCode::None) {
            write.waiting.push_back(index);
        }
    }
    return pendingWrites_.add(context, replicas_, std::move(write));
}

void ReplicaManager::noteProgress(Context& context, BrokerId follower,
                                  const std::vector<FetchRequest::Partition>& positions) {
    Partitions growing;
    for (const FetchRequest::Partition& wanted : positions) {
        Replica* replica = replicas_.find(wanted.position.partition);
        if (rejectionOf(wanted, replica, context.cluster().truncation)) {
            continue;
        }
        Leadership& leadership = *replica->leadership();
        leadership.onFetch(follower, wanted.position.offset, replica->log().endOffset(), context.now());
        if (leadership.proposeToAdd(follower, replica->highWatermark(), *image_)) {
            growing.push_back(replica->partition());
        }
        advanceHighWatermark(context, *replica);
    }
    propose(context, growing);
    pendingWrites_.reviewIfDue(context, replicas_);
}

void ReplicaManager::advanceHighWatermark(Context& context, Replica& replica) {
    if (replica.advanceHighWatermark(context, *image_)) {
        pendingWrites_.onHighWatermarkRisen();
        fetchSessions_.notify(context, replicas_, replica.partition(), FetchSessions::Change::HighWatermark);
        if (context.cluster().share) {
            advanced_.push_back(replica.partition());
        }
    }
}

} // namespace lab
