#include "tests/campaign/log_queries.h"

#include <algorithm>

namespace lab::test {

LogOutcomes::LogOutcomes(const PartitionLog& log) {
    std::map<ProducerId, TransactionStatus> nextMarkers;
    log.scanBackwards([&](const StoredBatch& stored) {
        const ProducerId producer = stored.batch->sequence().id;
        if (stored.batch->isControl()) {
            const bool commits = TransactionMarker::in(*stored.batch).result == TransactionResult::Commit;
            nextMarkers[producer] = commits ? TransactionStatus::Committed : TransactionStatus::Aborted;
            markers_.insert(stored.baseOffset);
        } else if (stored.batch->type() == BatchType::Transactional) {
            add(stored, nextMarkers.contains(producer) ? nextMarkers.at(producer) : TransactionStatus::Open);
        } else {
            add(stored, TransactionStatus::None);
        }
        return true;
    });
}

std::optional<TransactionStatus> LogOutcomes::of(const Record& record) const {
    const auto found = statuses_.find(identityOf(record));
    return found != statuses_.end() ? std::optional(found->second) : std::nullopt;
}

void LogOutcomes::add(const StoredBatch& stored, TransactionStatus status) {
    if (status == TransactionStatus::Open) {
        firstWithoutMarker_ = stored.baseOffset;
    }
    for (const Record& record : stored.batch->records()) {
        statuses_[identityOf(record)] = status;
        if (status == TransactionStatus::Aborted) {
            aborted_.insert(stored.offsetOf(record));
        }
        if (record.payload->madeFrom) {
            outputs_.emplace_back(*record.payload->madeFrom, status);
        }
    }
}

bool isAbortedAfter(const PartitionLog& log, ProducerId producer, Offset offset) {
    bool isAborted = false;
    log.scanBackwards([&](const StoredBatch& stored) {
        if (stored.batch->isControl() && stored.batch->sequence().id == producer &&
            stored.baseOffset > offset) {
            isAborted = TransactionMarker::in(*stored.batch).result == TransactionResult::Abort;
        }
        return stored.baseOffset > offset;
    });
    return isAborted;
}

bool isSuperseded(const PartitionLog& log, const Record& record, Offset offset) {
    bool isFound = false;
    log.scanBackwards([&](const StoredBatch& stored) {
        isFound = std::ranges::any_of(stored.recordsBetween(offset + 1, log.endOffset()),
                                      [&](const Record& later) { return later.key() == record.key(); });
        return !isFound && stored.baseOffset > offset;
    });
    return isFound;
}

std::optional<LeaderEpoch> epochSharedAfterDiverging(const PartitionLog& log, const PartitionLog& other) {
    bool hasDiverged = false;
    std::optional<LeaderEpoch> shared;
    log.scan(log.startOffset(), log.endOffset(), [&](const StoredBatch& own) {
        const StoredBatch* theirs = other.batchHolding(own.baseOffset);
        if (theirs == nullptr || shared) {
            return;
        }
        if (own.leaderEpoch != theirs->leaderEpoch) {
            hasDiverged = true;
        } else if (hasDiverged) {
            shared = own.leaderEpoch;
        }
    });
    return shared;
}

} // namespace lab::test
