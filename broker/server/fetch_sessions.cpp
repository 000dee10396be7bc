#include "broker/server/fetch_sessions.h"

#include <algorithm>
#include <utility>

namespace lab {

namespace {

const Replica* find(const Replicas& replicas, TopicPartition partition) {
    const auto found = replicas.find(partition);
    return found == replicas.end() ? nullptr : &found->second;
}

ErrorCode checkOffset(const Replica* replica, Offset offset) {
    if (replica == nullptr) {
        return ErrorCode::NotLeaderOrFollower;
    }
    const bool inRange = offset >= replica->log().startOffset() && offset <= replica->log().endOffset();
    return inRange ? ErrorCode::None : ErrorCode::OffsetOutOfRange;
}

} // namespace

void FetchSessions::fetch(Context& context, const Replicas& replicas, const ReplyTo& replyTo,
                          const FetchRequest& request) {
    const NodeId client = replyTo.node;
    sessions_.resize(std::max(sessions_.size(), indexOf(client) + 1));
    Session& session = sessions_[indexOf(client)];
    if (request.startsSession) {
        session.candidates.clear();
        while (!session.cursors.empty()) {
            forget(client, session, session.cursors.begin()->first);
        }
    }
    for (const TopicPartition partition : request.forgotten) {
        forget(client, session, partition);
    }
    for (const PartitionOffset wanted : request.partitions) {
        watch(client, session, wanted);
    }
    session.limits = request.limits;
    session.waiting = replyTo;
    if (session.hasEnough(replicas)) {
        session.answer(context, replicas);
    } else {
        context.setTimer(context.now() + request.limits.maxWait, timer::FetchWaitOver{replyTo});
    }
}

void FetchSessions::onHighWatermarkAdvanced(Context& context, const Replicas& replicas,
                                            TopicPartition partition) {
    const auto watchers = watchers_.find(partition);
    if (watchers == watchers_.end()) {
        return;
    }
    for (const NodeId client : watchers->second) {
        Session& session = sessions_[indexOf(client)];
        session.addCandidate(partition);
        if (session.waiting && session.hasEnough(replicas)) {
            session.answer(context, replicas);
        }
    }
}

void FetchSessions::onWaitOver(Context& context, const Replicas& replicas, const ReplyTo& fetch) {
    Session& session = sessions_[indexOf(fetch.node)];
    if (session.waiting == fetch) {
        session.answer(context, replicas);
    }
}

void FetchSessions::watch(NodeId client, Session& session, PartitionOffset wanted) {
    const auto [entry, isNew] = session.cursors.try_emplace(wanted.partition);
    if (isNew) {
        watchers_[wanted.partition].push_back(client);
    }
    entry->second.offset = wanted.offset;
    session.addCandidate(wanted.partition);
}

void FetchSessions::forget(NodeId client, Session& session, TopicPartition partition) {
    session.cursors.erase(partition);
    std::erase(session.candidates, partition);
    std::erase(watchers_[partition], client);
}

void FetchSessions::Session::addCandidate(TopicPartition partition) {
    if (!std::exchange(cursors.at(partition).isCandidate, true)) {
        candidates.push_back(partition);
    }
}

bool FetchSessions::Session::hasEnough(const Replicas& replicas) const {
    std::int64_t bytes = 0;
    for (const TopicPartition partition : candidates) {
        const Replica* replica = find(replicas, partition);
        const Offset offset = cursors.at(partition).offset;
        if (checkOffset(replica, offset) != ErrorCode::None) {
            return true;
        }
        const std::int64_t available = replica->log().bytesBetween(offset, replica->highWatermark());
        bytes += std::min(available, std::max<std::int64_t>(limits.partitionMaxBytes, 1));
    }
    return bytes >= limits.minBytes;
}

FetchResponse FetchSessions::Session::read(const Replicas& replicas) {
    FetchResponse response;
    std::int64_t room = limits.maxBytes;
    for (const TopicPartition partition : std::exchange(candidates, {})) {
        const Replica* replica = find(replicas, partition);
        Cursor& cursor = cursors.at(partition);
        cursor.isCandidate = false;
        if (const ErrorCode error = checkOffset(replica, cursor.offset); error != ErrorCode::None) {
            response.partitions.push_back({.partition = partition, .error = error});
            continue;
        }
        const PartitionLog::ReadLimit limit{
            .before = replica->highWatermark(),
            .bytes = std::min(room, limits.partitionMaxBytes),
            .atLeastOneBatch = room == limits.maxBytes,
        };
        std::vector<StoredBatch> batches = replica->log().read(cursor.offset, limit);
        if (!batches.empty()) {
            room -= replica->log().bytesBetween(cursor.offset, batches.back().endOffset());
            response.partitions.push_back({.partition = partition, .batches = std::move(batches)});
        } else if (cursor.offset < replica->highWatermark()) {
            // There was no room for it, so it goes ahead of the others next time.
            addCandidate(partition);
        }
    }
    return response;
}

void FetchSessions::Session::answer(Context& context, const Replicas& replicas) {
    if (const std::optional<ReplyTo> replyTo = std::exchange(waiting, std::nullopt)) {
        context.reply(*replyTo, read(replicas));
    }
}

} // namespace lab
