#include "broker/kafka/share/share_partition_manager.h"

#include <functional>
#include <limits>

namespace lab {

namespace {

/// The whole batches that hold the records, each once.
std::vector<StoredBatch> batchesOf(const std::vector<AcquiredRecords>& acquired, const PartitionLog& log) {
    std::vector<StoredBatch> batches;
    for (const AcquiredRecords& records : acquired) {
        Offset next = batches.empty() ? records.from : std::max(records.from, batches.back().endOffset());
        // Each read ends with its segment.
        while (next < records.to) {
            const std::vector<StoredBatch> read =
                log.read(next, {records.to, std::numeric_limits<std::int64_t>::max()});
            next = read.empty() ? records.to : read.back().endOffset();
            batches.insert(batches.end(), read.begin(), read.end());
        }
    }
    return batches;
}

ShareAcknowledgeResponse acknowledgeResponseOf(const ShareFetchResponse& results) {
    ShareAcknowledgeResponse response{.lockDuration = results.lockDuration};
    for (const auto& [partition, result] : results.partitions) {
        response.partitions.push_back({partition, result.acknowledgeError});
    }
    return response;
}

} // namespace

void SharePartitionManager::handle(ShareContext& context, const ReplyTo& replyTo,
                                   const ShareFetchRequest& request) {
    if (const ErrorCode error = sessions_.admit(replyTo, request); error != ErrorCode::None) {
        context.reply(replyTo, ShareFetchResponse{.error = error});
        return;
    }
    HeldRequest& held = hold(context, replyTo, request.session);
    held.isFetch = true;
    if (request.session.epoch != kCloseSessionEpoch && request.limits.maxRecords > 0) {
        held.fetch = {request.limits, sessions_.partitionsInTurn(held.session),
                      context.now() + request.limits.maxWait};
        watch(context, held.fetch->deadline);
        tryFetch(context, held);
    }
    answerAllDone(context);
}

void SharePartitionManager::handle(ShareContext& context, const ReplyTo& replyTo,
                                   const ShareAcknowledgeRequest& request) {
    if (const ErrorCode error = sessions_.admit(request.session); error != ErrorCode::None) {
        context.reply(replyTo, ShareAcknowledgeResponse{.error = error});
        return;
    }
    hold(context, replyTo, request.session);
    answerAllDone(context);
}

void SharePartitionManager::onResult(ShareContext& context, const StatePersister::Result& result) {
    const auto* read = std::get_if<ReadShareStateRequest>(&result.request);
    const auto* write = std::get_if<WriteShareStateRequest>(&result.request);
    const SharePartitionKey& key = read != nullptr ? read->key : write->key;
    if (read != nullptr) {
        partitions_.onResult(context, *read, result);
    } else {
        partitions_.onResult(context, *write, result);
    }
    for (HeldRequest& request : held_) {
        if (request.writes.erase(result.id) > 0 && result.error != ErrorCode::None) {
            const bool isDeposed = result.error == ErrorCode::FencedLeaderEpoch;
            request.results[key.partition].acknowledgeError =
                isDeposed ? ErrorCode::NotLeaderOrFollower : ErrorCode::CoordinatorNotAvailable;
        }
    }
    if (!sessions_.hasAnyOf(key.group)) {
        partitions_.dropIdle(key.group);
    }
    if (result.error == ErrorCode::None) {
        onRecordsAvailable(context, {key.partition});
    } else {
        // A failed write leaves its records locked, perhaps beyond their time.
        watch(context, partitions_.nextLockEnd());
        answerAllDone(context);
    }
}

void SharePartitionManager::onClosedByClient(ShareContext& context, NodeId client, ConnectionId connection) {
    for (const ShareSessionId& session : sessions_.on(client, connection)) {
        closeSession(context, session);
    }
    answerAllDone(context);
}

void SharePartitionManager::onTimer(ShareContext& context) {
    if (!alarm_.rings(context.now())) {
        return;
    }
    onRecordsAvailable(context, partitions_.expireLocks(context));
    for (HeldRequest& request : held_) {
        if (request.fetch && request.fetch->deadline <= context.now()) {
            tryFetch(context, request);
        } else if (request.fetch) {
            watch(context, request.fetch->deadline);
        }
    }
    answerAllDone(context);
    watch(context, partitions_.nextLockEnd());
}

void SharePartitionManager::onMetadataChanged(ShareContext& context) {
    partitions_.dropDeposed(context);
    sessions_.forgetDeleted(context.image());
    for (HeldRequest& request : held_) {
        if (request.fetch) {
            tryFetch(context, request);
        }
    }
    answerAllDone(context);
}

void SharePartitionManager::onRecordsAvailable(ShareContext& context, const Partitions& partitions) {
    for (HeldRequest& request : held_) {
        if (request.fetch && std::ranges::find_first_of(request.fetch->partitions, partitions) !=
                                 request.fetch->partitions.end()) {
            tryFetch(context, request);
        }
    }
    answerAllDone(context);
}

SharePartitionManager::HeldRequest& SharePartitionManager::hold(ShareContext& context, const ReplyTo& replyTo,
                                                                const ShareSessionRequest& request) {
    HeldRequest& held = held_.emplace_back(HeldRequest{replyTo, request.id});
    for (const auto& [partition, acknowledgements] : request.acknowledgements) {
        acknowledge(context, held, partition, acknowledgements);
    }
    if (request.epoch == kCloseSessionEpoch) {
        closeSession(context, request.id);
    }
    return held;
}

void SharePartitionManager::acknowledge(ShareContext& context, HeldRequest& request, TopicPartition partition,
                                        const std::vector<Acknowledgement>& acknowledgements) {
    const SharePartitionKey key = context.keyOf(request.session.group, partition);
    SharePartition* shared = partitions_.find(key);
    ErrorCode& error = request.results[partition].acknowledgeError;
    if (shared == nullptr) {
        error = ErrorCode::NotLeaderOrFollower;
    } else if (!shared->areHeldBy(request.session.member, acknowledgements)) {
        error = ErrorCode::InvalidRecordState;
    } else {
        const Instant renewedUntil = context.now() + context.configOf(key.group).recordLockDuration;
        if (const std::optional<StateRequestId> write =
                partitions_.write(context, key, shared->acknowledge(acknowledgements, renewedUntil))) {
            request.writes[*write] = partition;
        }
    }
}

void SharePartitionManager::closeSession(ShareContext& context, const ShareSessionId& session) {
    sessions_.erase(session);
    for (HeldRequest& request : held_) {
        if (request.session == session) {
            request.fetch.reset();
        }
    }
    partitions_.releaseAllOf(context, session);
    if (!sessions_.hasAnyOf(session.group)) {
        partitions_.dropIdle(session.group);
    }
}

/// The wait is over as soon as any partition has records or an error, or at the deadline.
void SharePartitionManager::tryFetch(ShareContext& context, HeldRequest& request) {
    const GroupId& group = request.session.group;
    const RecordLock lock{request.session.member, request.replyTo.node,
                          context.now() + context.configOf(group).recordLockDuration};
    ShareFetchLimits limits = request.fetch->limits;
    // Even a limit of 0 lets the first batch through.
    limits.maxBytes = std::max<std::int64_t>(limits.maxBytes, 1);
    bool isOver = request.fetch->deadline <= context.now();
    const bool mayAcquire = isOver || hasMinBytes(context, request);
    for (const TopicPartition partition : request.fetch->partitions) {
        const Replica* leader = context.leaderOf(partition);
        if (leader == nullptr) {
            request.results[partition].error = ErrorCode::NotLeaderOrFollower;
            isOver = true;
            continue;
        }
        const SharePartitionKey key = context.keyOf(group, partition);
        SharePartition* shared = partitions_.open(context, key);
        std::vector<AcquiredRecords> acquired = shared != nullptr && mayAcquire && limits.maxBytes > 0
                                                    ? shared->acquire(*leader, lock, limits)
                                                    : std::vector<AcquiredRecords>();
        if (acquired.empty()) {
            continue;
        }
        for (const AcquiredRecords& records : acquired) {
            limits.maxRecords -= records.to - records.from;
            context.observer().onAcquired(key, records);
        }
        ShareFetchResponse::Partition& result = request.results[partition];
        result.batches = batchesOf(acquired, leader->log());
        result.acquired = std::move(acquired);
        for (const StoredBatch& stored : result.batches) {
            context.traffic().of(partition.topic).bytesToConsumers += stored.batch->sizeInBytes();
            limits.maxBytes -= stored.batch->sizeInBytes();
        }
        watch(context, lock.ends);
        isOver = true;
    }
    if (isOver) {
        request.fetch.reset();
    }
}

bool SharePartitionManager::hasMinBytes(ShareContext& context, const HeldRequest& request) const {
    const std::int64_t wanted = request.fetch->limits.minBytes;
    if (wanted <= 1) {
        return true;
    }
    std::int64_t bytes = 0;
    for (const TopicPartition partition : request.fetch->partitions) {
        if (const SharePartition* shared =
                partitions_.find(context.keyOf(request.session.group, partition))) {
            const Replica& leader = *context.leaderOf(partition);
            bytes += leader.log().bytesBetween(shared->firstAvailable(), leader.highWatermark(), wanted);
        }
    }
    return bytes >= wanted;
}

void SharePartitionManager::answerAllDone(ShareContext& context) {
    for (HeldRequest& request : held_) {
        if (request.isDone()) {
            ShareFetchResponse response{.lockDuration =
                                            context.configOf(request.session.group).recordLockDuration,
                                        .partitions = std::move(request.results)};
            context.reply(request.replyTo, request.isFetch ? ResponseBody(std::move(response))
                                                           : acknowledgeResponseOf(response));
        }
    }
    std::erase_if(held_, std::mem_fn(&HeldRequest::isDone));
}

void SharePartitionManager::watch(Context& context, Instant deadline) {
    if (alarm_.needsTimerFor(deadline)) {
        context.setTimer(deadline, timer::Share::CheckLocksAndFetches);
    }
}

} // namespace lab
