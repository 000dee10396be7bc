#include "broker/kafka/storage/compaction.h"

#include <unordered_map>

namespace lab {

namespace {

/// One pass of the cleaner over one log.
class Compaction {
public:
    Compaction(const PartitionLog& log, std::size_t segments, const TopicConfig& config, Instant now)
        : transactions_(log.transactions()), now_(now), deleteHorizon_(now + config.tombstoneRetention) {
        for (std::size_t index = log.segmentHolding(log.firstDirtyOffset()); index < segments; ++index) {
            for (const StoredBatch& stored : log.segment(index).batches()) {
                if (stored.batch->isControl() || isAborted(stored)) {
                    continue;
                }
                for (const Record& record : stored.batch->records()) {
                    latestOffsets_[record.key().value_or("")] = stored.offsetOf(record);
                }
            }
        }
    }

    void copySurvivors(const Segment& from, Segment& to) const {
        for (const StoredBatch& stored : from.batches()) {
            if (SharedBatch batch = survivorsOf(stored)) {
                to.append({.baseOffset = stored.baseOffset,
                           .leaderEpoch = stored.leaderEpoch,
                           .batch = std::move(batch)});
            }
        }
    }

private:
    bool isAborted(const StoredBatch& stored) const {
        return transactions_.statusOf(stored) == TransactionStatus::Aborted;
    }

    bool survives(const StoredBatch& stored, const Record& record) const {
        const auto latest = latestOffsets_.find(record.key().value_or(""));
        if (latest != latestOffsets_.end() && latest->second > stored.offsetOf(record)) {
            return false;
        }
        // A tombstone stays for delete.retention.ms, so that a consumer that has read the key also sees its
        // deletion.
        return !record.isTombstone() || now_ < stored.batch->deleteHorizon().value_or(kNever);
    }

    /// The batch with only the records that survive compaction. Null if none do.
    SharedBatch survivorsOf(const StoredBatch& stored) const {
        const RecordBatch& batch = *stored.batch;
        if (batch.isControl()) {
            return stored.batch;
        }
        if (isAborted(stored)) {
            return nullptr;
        }
        std::vector<Record> kept;
        std::ranges::copy_if(batch.records(), std::back_inserter(kept),
                             [&](const Record& record) { return survives(stored, record); });
        if (kept.empty()) {
            return nullptr;
        }
        const bool needsHorizon = !batch.deleteHorizon() && std::ranges::any_of(kept, &Record::isTombstone);
        if (std::ssize(kept) == batch.recordCount() && !needsHorizon) {
            return stored.batch;
        }
        RecordBatch rewritten(kept, batch.offsetCount(),
                              needsHorizon ? deleteHorizon_ : batch.deleteHorizon());
        rewritten.setSequence(batch.sequence());
        rewritten.setType(batch.type());
        return std::make_shared<const RecordBatch>(std::move(rewritten));
    }

    const TransactionIndex& transactions_;
    Instant now_;
    Instant deleteHorizon_;
    std::unordered_map<std::string, Offset> latestOffsets_;
};

} // namespace

LogToClean surveyForCompaction(const PartitionLog& log, const TopicConfig& config, Offset highWatermark,
                               Instant now) {
    LogToClean survey;
    std::int64_t bytes = 0;
    std::int64_t dirtyBytes = 0;
    bool isOverdue = false;
    const Offset stableEnd = log.lastStableOffset(highWatermark);
    for (; survey.segments + 1 < log.segmentCount(); ++survey.segments) {
        const Segment& segment = log.segment(survey.segments);
        if (log.segmentEnd(survey.segments) > stableEnd ||
            now - segment.maxTimestamp() < config.minCompactionLag) {
            break;
        }
        bytes += segment.sizeInBytes();
        if (segment.baseOffset() >= log.firstDirtyOffset() && !segment.empty()) {
            dirtyBytes += segment.sizeInBytes();
            isOverdue = isOverdue || now - segment.firstTimestamp() > config.maxCompactionLag;
        }
    }
    survey.dirtyRatio = bytes > 0 ? static_cast<double>(dirtyBytes) / static_cast<double>(bytes) : 0;
    survey.isDue = isOverdue || survey.dirtyRatio > config.minDirtyRatio;
    return survey;
}

void compact(PartitionLog& log, std::size_t segments, const TopicConfig& config, Instant now) {
    const Compaction compaction(log, segments, config, now);
    std::vector<Segment> compacted;
    // Segments are merged by their sizes before compaction, as the sizes afterwards are not known in advance.
    std::int64_t mergedBytes = 0;
    for (std::size_t index = 0; index < segments; ++index) {
        const Segment& segment = log.segment(index);
        mergedBytes += segment.sizeInBytes();
        if (compacted.empty() || mergedBytes > config.segmentBytes) {
            compacted.emplace_back(segment.baseOffset());
            mergedBytes = segment.sizeInBytes();
        }
        compaction.copySurvivors(segment, compacted.back());
    }
    log.replaceOldest(segments, std::move(compacted));
}

} // namespace lab
