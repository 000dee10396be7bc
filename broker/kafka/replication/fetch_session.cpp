#include "broker/kafka/replication/fetch_session.h"

#include <algorithm>

namespace lab {

namespace {

FetchResponse::Partition answerFrom(const Replica& replica, ErrorCode error) {
    return {.partition = replica.partition(),
            .error = error,
            .logStart = replica.log().startOffset(),
            .highWatermark = replica.highWatermark(),
            .logEnd = replica.log().endOffset(),
            .lastStableOffset = replica.lastStableOffset()};
}

} // namespace

std::optional<FetchResponse::Partition> rejectionOf(const FetchRequest::Partition& wanted,
                                                    const Replica* replica, TruncationRule rule) {
    const PartitionOffset& position = wanted.position;
    if (replica == nullptr || replica->leadership() == nullptr) {
        return FetchResponse::Partition{position.partition, ErrorCode::NotLeaderOrFollower};
    }
    if (const ErrorCode error = replica->checkLeaderEpoch(wanted.leaderEpoch); error != ErrorCode::None) {
        return answerFrom(*replica, error);
    }
    if (position.lastEpoch > replica->leaderEpoch()) {
        return answerFrom(*replica, ErrorCode::UnknownLeaderEpoch);
    }
    const PartitionLog& log = replica->log();
    if (rule == TruncationRule::ByLeaderEpoch && position.lastEpoch != kNoEpoch &&
        position.offset >= log.startOffset()) {
        const std::optional<EpochEnd> end = log.epochs().endOf(position.lastEpoch, log.endOffset());
        if (end && (end->epoch < position.lastEpoch || end->offset < position.offset)) {
            FetchResponse::Partition answer = answerFrom(*replica, ErrorCode::None);
            answer.diverging = end;
            return answer;
        }
    }
    if (position.offset < log.startOffset() || position.offset > log.endOffset()) {
        return answerFrom(*replica, ErrorCode::OffsetOutOfRange);
    }
    return std::nullopt;
}

void FetchSession::setPosition(const FetchRequest::Partition& wanted) {
    cursors_[wanted.position.partition].wanted = wanted;
    markChanged(wanted.position.partition);
}

void FetchSession::forget(TopicPartition partition) {
    if (const Cursor* cursor = cursors_.find(partition); cursor != nullptr && cursor->isCandidate) {
        std::erase(candidates_, partition);
    }
    cursors_.erase(partition);
}

void FetchSession::markChanged(TopicPartition partition) {
    if (!std::exchange(cursors_.at(partition).isCandidate, true)) {
        candidates_.push_back(partition);
    }
}

void FetchSession::hold(Context& context, const Replicas& replicas, const ReplyTo& replyTo,
                        const FetchRequest& request) {
    limits_ = request.limits;
    isOfFollower_ = request.isFromFollower;
    isForOneFetch_ = request.isSessionless;
    held_ = replyTo;
    deadline_ = context.now() + limits_.maxWait;
    answerIfEnough(context, replicas);
    watchDeadline(context);
}

void FetchSession::answerIfEnough(Context& context, const Replicas& replicas) {
    if (held_ && hasEnough(context, replicas)) {
        answer(context, replicas);
    }
}

void FetchSession::onTimer(Context& context, const Replicas& replicas) {
    if (!alarm_.rings(context.now())) {
        return;
    }
    if (held_ && deadline_ <= context.now()) {
        answer(context, replicas);
    }
    watchDeadline(context);
}

std::vector<FetchRequest::Partition> FetchSession::positions() const {
    std::vector<FetchRequest::Partition> positions;
    for (const TopicPartition partition : cursors_.partitions()) {
        positions.push_back(cursors_.at(partition).wanted);
    }
    return positions;
}

Offset FetchSession::readableEnd(const Replica& replica) const {
    return isOfFollower_ ? replica.log().endOffset() : replica.readableEnd(limits_.isolation);
}

/// Whether the held fetch can be answered now. A new high watermark alone is not enough, so an idle follower
/// hears of it only when its wait is over.
bool FetchSession::hasEnough(const Context& context, const Replicas& replicas) const {
    std::int64_t bytes = 0;
    for (const TopicPartition partition : candidates_) {
        const Replica* replica = replicas.find(partition);
        const FetchRequest::Partition& wanted = cursors_.at(partition).wanted;
        if (rejectionOf(wanted, replica, context.cluster().truncation)) {
            return true;
        }
        const std::int64_t enough =
            std::min(limits_.minBytes, std::max<std::int64_t>(limits_.partitionMaxBytes, 1));
        bytes += replica->log().bytesBetween(wanted.position.offset, readableEnd(*replica), enough);
        if (bytes >= limits_.minBytes || isOnOlderSegment(wanted.position.offset, *replica)) {
            return true;
        }
    }
    return bytes >= limits_.minBytes;
}

/// A fetch reads from only one segment, so a reader that is still on an older segment gains nothing by
/// waiting.
bool FetchSession::isOnOlderSegment(Offset position, const Replica& replica) const {
    const Offset end = readableEnd(replica);
    return position < end && replica.log().segmentHolding(position) < replica.log().segmentHolding(end);
}

void FetchSession::answer(Context& context, const Replicas& replicas) {
    FetchResponse response;
    std::int64_t room = limits_.maxBytes;
    const auto served = static_cast<std::ptrdiff_t>(candidates_.size());
    for (std::ptrdiff_t index = 0; index < served; ++index) {
        const TopicPartition partition = candidates_[static_cast<std::size_t>(index)];
        if (auto news = read(context, replicas.find(partition), cursors_.at(partition), room)) {
            response.partitions.push_back(std::move(*news));
        }
    }
    candidates_.erase(candidates_.begin(), candidates_.begin() + served);
    context.reply(*held_, std::move(response));
    held_.reset();
}

/// Reads one partition for the answer, and takes the bytes off `room`. Empty if the partition has nothing new
/// to report.
std::optional<FetchResponse::Partition> FetchSession::read(Context& context, const Replica* replica,
                                                           Cursor& cursor, std::int64_t& room) {
    cursor.isCandidate = false;
    if (auto rejection = rejectionOf(cursor.wanted, replica, context.cluster().truncation)) {
        return rejection;
    }
    const Offset from = cursor.wanted.position.offset;
    const PartitionLog::ReadLimit limit{
        .before = readableEnd(*replica),
        .bytes = std::min(room, cursor.wanted.maxBytes.value_or(limits_.partitionMaxBytes)),
        .atLeastOneBatch = room == limits_.maxBytes,
    };
    FetchResponse::Partition news = answerFrom(*replica, ErrorCode::None);
    if (from < limit.before) {
        news.batches = replica->log().read(from, limit);
    }
    if (limits_.isolation == IsolationLevel::ReadCommitted && !news.batches.empty()) {
        news.aborted = replica->log().transactions().abortedBetween(from, news.batches.back().endOffset());
    }
    TopicTraffic& traffic = context.traffic().of(replica->partition().topic);
    for (const StoredBatch& stored : news.batches) {
        room -= stored.batch->sizeInBytes();
        (isOfFollower_ ? traffic.bytesToFollowers : traffic.bytesToConsumers) += stored.batch->sizeInBytes();
    }
    if (isForOneFetch_) {
        return news;
    }
    if (news.batches.empty() && from < limit.before) {
        // The answer had no room for this partition's records, so the partition goes first in the next
        // answer.
        markChanged(replica->partition());
        return std::nullopt;
    }
    const bool hasNewMark = std::exchange(cursor.sentHighWatermark, news.highWatermark) != news.highWatermark;
    const bool hasNewStart = std::exchange(cursor.sentLogStart, news.logStart) != news.logStart;
    return !news.batches.empty() || (isOfFollower_ && (hasNewMark || hasNewStart))
               ? std::optional(std::move(news))
               : std::nullopt;
}

void FetchSession::watchDeadline(Context& context) {
    if (held_ && alarm_.needsTimerFor(deadline_)) {
        context.setTimer(deadline_, timer::FetchWait{held_->node});
    }
}

} // namespace lab
