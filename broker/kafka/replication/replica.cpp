#include "broker/kafka/replication/replica.h"

#include "broker/kafka/storage/compaction.h"
#include "broker/kafka/storage/retention.h"

namespace lab {

namespace {

ErrorCode checkBatch(const RecordBatch& batch, const TopicConfig& config) {
    if (batch.sizeInBytes() > config.maxBatchBytes) {
        return ErrorCode::MessageTooLarge;
    }
    if (config.isCompacted && !std::ranges::all_of(batch.records(), &Record::hasKey)) {
        return ErrorCode::InvalidRecord;
    }
    return batch.sizeInBytes() > config.segmentBytes ? ErrorCode::RecordListTooLarge : ErrorCode::None;
}

/// A producer that the log does not know may start at any sequence number.
ErrorCode checkSequence(const PartitionLog& log, const ProducerSequence& sequence) {
    const std::optional<ProducerSequence> expected = log.producers().nextSequenceOf(sequence.id);
    if (!expected || sequence == *expected ||
        (sequence.epoch > expected->epoch && sequence.baseSequence == 0)) {
        return ErrorCode::None;
    }
    return sequence.epoch < expected->epoch ? ErrorCode::InvalidProducerEpoch
                                            : ErrorCode::OutOfOrderSequenceNumber;
}

WrittenRange rangeOf(const StoredBatch& stored) {
    return {stored.leaderEpoch, stored.baseOffset, stored.endOffset()};
}

} // namespace

void Replica::recover() {
    highWatermark_ = std::clamp(savedHighWatermark_, log_.startOffset(), log_.endOffset());
    leaderEpoch_ = kNoEpoch;
    followed_.reset();
    leadership_.reset();
}

void Replica::loseUnflushed(Context& context, Instant flushedUntil) {
    Offset flushedEnd = log_.endOffset();
    log_.scanBackwards([&](const StoredBatch& stored) {
        const bool isUnflushed = stored.appendedAt > flushedUntil;
        flushedEnd = isUnflushed ? stored.baseOffset : flushedEnd;
        return isUnflushed;
    });
    truncateTo(context, flushedEnd, true);
}

void Replica::lead(Context& context, const PartitionMetadata& state) {
    if (std::exchange(leaderEpoch_, state.leaderEpoch) == state.leaderEpoch) {
        leadership_->update(state, context.now());
        return;
    }
    followed_.reset();
    log_.startEpoch(leaderEpoch_);
    leadership_.emplace(state, log_.endOffset(), context.now());
    context.observer().onLeading(partition_, brokerAt(context.self()), leaderEpoch_, log_);
}

void Replica::follow(Context& context, const PartitionMetadata& state) {
    leadership_.reset();
    leaderEpoch_ = state.leaderEpoch;
    const bool isNewLeader = std::exchange(followed_, state.leader) != state.leader;
    if (isNewLeader && state.leader && context.cluster().truncation == TruncationRule::ToHighWatermark) {
        truncateTo(context, highWatermark_);
    }
}

ProduceResponse::Partition Replica::appendAsLeader(Context& context, const SharedBatch& batch, Acks acks) {
    const TopicConfig& config = *config_;
    if (acks == Acks::All && isUnderMinIsr(config)) {
        return {partition_, ErrorCode::NotEnoughReplicas};
    }
    if (const ErrorCode error = checkBatch(*batch, config); error != ErrorCode::None) {
        return {partition_, error};
    }
    if (const std::optional<ProduceResponse::Partition> answer = checkProducer(*batch)) {
        return *answer;
    }

    const StoredBatch stored{.baseOffset = log_.endOffset(),
                             .leaderEpoch = leaderEpoch_,
                             .batch = batch,
                             .appendedAt = context.now()};
    log_.append(stored, config);
    context.observer().onLogChanged(partition_, brokerAt(context.self()), log_);
    if (!batch->isControl()) {
        context.traffic().of(partition_.topic).in.add(batch->records());
    }
    context.traffic().of(partition_.topic).appendedBytes += batch->sizeInBytes();
    return {.partition = partition_, .written = rangeOf(stored), .logStart = log_.startOffset()};
}

ErrorCode Replica::checkMarker(const TransactionMarker& marker, TransactionVersion version) const {
    const auto [producer, epoch] = marker.producer;
    // Under version 2 a marker has a higher epoch than its records. So an open transaction of the marker's
    // own epoch is the next one (KIP-1228).
    const std::int32_t known = log_.producers().epochOf(producer);
    const bool isNextOpen =
        version == TransactionVersion::Two && epoch == known && log_.transactions().open().contains(producer);
    if (epoch < known || isNextOpen) {
        return ErrorCode::InvalidProducerEpoch;
    }
    const ProducerStates::Marker* last = log_.producers().lastMarkerOf(producer);
    return last != nullptr && last->coordinatorEpoch > marker.coordinatorEpoch
               ? ErrorCode::TransactionCoordinatorFenced
               : ErrorCode::None;
}

bool Replica::advanceHighWatermark(Context& context, const MetadataImage& cluster) {
    if (highWatermark_ == log_.endOffset() || isUnderMinIsr(*config_)) {
        return false;
    }
    const Instant lagLimit = context.now() - context.cluster().replication.maxLag;
    const Offset replicated = leadership_->replicatedEnd(log_.endOffset(), lagLimit, cluster);
    if (replicated <= highWatermark_) {
        return false;
    }
    highWatermark_ = replicated;
    context.observer().onHighWatermark(partition_, brokerAt(context.self()), log_, highWatermark_);
    return true;
}

bool Replica::applyFetched(Context& context, FetchResponse::Partition& fetched) {
    // After DeleteRecords the leader's log may start inside a batch, and a follower needs the whole batch.
    if (!fetched.batches.empty() && fetched.batches.front().baseOffset < log_.startOffset()) {
        log_.restartAt(fetched.batches.front().baseOffset);
    }
    if (fetched.diverging) {
        // This log may never have had the epoch that the leader names. Its own latest epoch before that one
        // may then end earlier, so the lower of the two ends counts (KIP-279).
        const std::optional<EpochEnd> own = log_.epochs().endOf(fetched.diverging->epoch, log_.endOffset());
        truncateTo(context, std::min(fetched.diverging->offset, own ? own->offset : log_.endOffset()));
    } else if (fetched.error == ErrorCode::OffsetOutOfRange && log_.endOffset() < fetched.logStart) {
        log_.restartAt(fetched.logStart);
        highWatermark_ = fetched.logStart;
    } else if (fetched.error == ErrorCode::OffsetOutOfRange) {
        truncateTo(context, fetched.logEnd);
    } else if (fetched.error != ErrorCode::None) {
        return false;
    } else if (!fetched.batches.empty() && fetched.batches.front().baseOffset < log_.endOffset()) {
        // When replicas truncate to the high watermark, their logs can differ unnoticed until their batches
        // no longer line up.
        truncateTo(context, fetched.batches.front().baseOffset);
    } else {
        for (StoredBatch& stored : fetched.batches) {
            stored.appendedAt = context.now();
            log_.append(std::move(stored), *config_);
        }
        // The follower deletes the records that the leader has deleted, or they would come back after a
        // failover.
        if (fetched.logStart > log_.startOffset()) {
            log_.deleteBefore(fetched.logStart);
        }
        highWatermark_ = std::clamp(fetched.highWatermark, log_.startOffset(), log_.endOffset());
    }
    return true;
}

DeleteRecordsResponse Replica::deleteRecords(Context& context, Offset before) {
    if (isInternal(partition_.topic)) {
        return {ErrorCode::InvalidTopicException};
    }
    if (!config_->isDeleted) {
        return {ErrorCode::PolicyViolation};
    }
    const Offset start = before == DeleteRecordsRequest::kHighWatermark ? highWatermark_ : before;
    if (start < 0 || start > highWatermark_) {
        return {ErrorCode::OffsetOutOfRange};
    }
    log_.deleteBefore(start);
    context.observer().onLogChanged(partition_, brokerAt(context.self()), log_);
    return {.lowWatermark = log_.startOffset()};
}

void Replica::enforceRetention(Context& context) {
    const ExpiredSegments expired = findExpired(log_, *config_, highWatermark_, context.now());
    if (expired.count() > 0) {
        log_.deleteOldest(expired.count());
        const auto count = static_cast<std::int64_t>(expired.count());
        onOldRecordsRemoved(context, event::SegmentsDeleted{partition_, count, log_.startOffset(),
                                                            expired.bySize > expired.byTime});
    }
}

void Replica::compactIfDue(Context& context) {
    const TopicConfig& config = *config_;
    if (!config.isCompacted) {
        return;
    }
    if (const LogToClean survey = surveyForCompaction(log_, config, highWatermark_, context.now());
        survey.isDue) {
        const std::int64_t before = log_.recordCount();
        compact(log_, survey.segments, config, context.now());
        onOldRecordsRemoved(context, event::Compacted{partition_, before - log_.recordCount()});
    }
}

ErrorCode Replica::checkLeaderEpoch(LeaderEpoch believed) const {
    if (believed == leaderEpoch_ || believed == kNoEpoch) {
        return ErrorCode::None;
    }
    return believed < leaderEpoch_ ? ErrorCode::FencedLeaderEpoch : ErrorCode::UnknownLeaderEpoch;
}

bool Replica::isUnderMinIsr(const TopicConfig& config) const {
    return leadership_->state().isUnderMinIsr(config.minInsyncReplicas);
}

std::optional<ProduceResponse::Partition> Replica::checkProducer(const RecordBatch& batch) const {
    const ProducerSequence& sequence = batch.sequence();
    // What coordinators write has an epoch, but no sequence numbers.
    if (batch.isControl() || isInternal(partition_.topic)) {
        if (sequence.epoch < log_.producers().epochOf(sequence.id)) {
            return {{partition_, ErrorCode::InvalidProducerEpoch}};
        }
        return std::nullopt;
    }
    if (batch.type() == BatchType::Plain && log_.transactions().open().contains(sequence.id)) {
        return {{partition_, ErrorCode::InvalidTxnState}};
    }

    const ErrorCode error = checkSequence(log_, sequence);
    if (error == ErrorCode::None) {
        return std::nullopt;
    }
    const ProducerStates::Batch* original = log_.producers().find(sequence, batch.offsetCount());
    if (original == nullptr) {
        return {{partition_, error}};
    }
    return {{.partition = partition_,
             .written = {original->leaderEpoch, original->baseOffset, original->endOffset},
             .isTakenForRetry = batch.baseTimestamp() > original->maxTimestamp}};
}

void Replica::truncateTo(Context& context, Offset offset, bool isByPowerCut) {
    const Offset before = log_.endOffset();
    log_.truncateTo(offset);
    highWatermark_ = std::min(highWatermark_, log_.endOffset());
    savedHighWatermark_ = std::min(savedHighWatermark_, highWatermark_);
    if (log_.endOffset() < before) {
        context.report(
            event::Truncated{partition_, brokerAt(context.self()), before, log_.endOffset(), isByPowerCut});
    }
}

void Replica::onOldRecordsRemoved(Context& context, NodeEvent event) {
    if (leadership_) {
        context.observer().onLogChanged(partition_, brokerAt(context.self()), log_);
        context.report(std::move(event));
    }
}

} // namespace lab
