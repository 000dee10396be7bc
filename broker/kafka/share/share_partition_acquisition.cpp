#include "broker/kafka/share/share_partition.h"

namespace lab {

namespace {

/// Where a read that starts at `from` must end to stay within `maxBytes`. It ends at the high watermark if
/// all up to `wantedTo` fits.
Offset endOfRead(const Replica& leader, Offset from, Offset wantedTo, std::int64_t maxBytes) {
    const Offset highWatermark = leader.highWatermark();
    if (from >= highWatermark ||
        leader.log().bytesBetween(from, std::min(wantedTo, highWatermark), maxBytes) < maxBytes) {
        return highWatermark;
    }
    const std::vector<StoredBatch> batches = leader.log().read(from, {highWatermark, maxBytes, true});
    return batches.empty() ? highWatermark : batches.back().endOffset();
}

} // namespace

std::vector<AcquiredRecords> SharePartition::acquire(const Replica& leader, const RecordLock& lock,
                                                     const ShareFetchLimits& limits) {
    skipDeletedRecords(leader.log().startOffset());
    Acquisition acquisition{lock, limits};
    const Offset readEnd =
        endOfRead(leader, firstAvailable(), endOffset_ + limits.maxRecords, limits.maxBytes);
    for (auto batch = inFlight_.begin(); batch != inFlight_.end();
         batch = inFlight_.lower_bound(batch->second.batchTo)) {
        const bool isFull = acquisition.count >= limits.maxRecords ||
                            (acquisition.count > 0 && batch->second.batchTo > readEnd);
        if (isFull || !acquireAgain(batch, leader.highWatermark(), acquisition)) {
            return acquisition.records;
        }
    }
    acquireNew(leader.log(), readEnd, acquisition);
    return acquisition.records;
}

/// Retention does not wait for a share group.
void SharePartition::skipDeletedRecords(Offset logStart) {
    const auto kept = splitAt(logStart);
    for (auto entry = inFlight_.begin(); entry != kept; ++entry) {
        if (entry->second.state == DeliveryState::Available) {
            entry->second.state = DeliveryState::Archived;
        }
    }
    dropFinishedStart();
    if (endOffset_ < logStart) {
        append({endOffset_, logStart, DeliveryState::Archived});
        dropFinishedStart();
    }
}

/// A batch that keeps coming back may hold a record on which members fail. So from half the delivery limit
/// on, a fetch gets only half the batch, then a quarter, and nothing else. A record's last delivery goes
/// alone, so that it is not archived for a neighbour's fault.
bool SharePartition::acquireAgain(Position first, Offset highWatermark, Acquisition& acquisition) {
    const int suspectFrom = std::max(2, (deliveryLimit_ + 1) / 2);
    const Offset batchTo = first->second.batchTo;
    const std::int64_t batchSize = batchTo - first->second.batchFrom;
    const auto isSuspect = [suspectFrom](const auto& entry) {
        return entry.second.state == DeliveryState::Available && entry.second.deliveries >= suspectFrom;
    };
    const bool isThrottled = std::any_of(first, inFlight_.lower_bound(batchTo), isSuspect);
    if (isThrottled && acquisition.count > 0) {
        return false;
    }
    // The most records that the fetch may have after this batch.
    std::int64_t most =
        acquisition.limits.isStrict ? acquisition.limits.maxRecords : acquisition.count + batchSize;
    for (auto entry = first; entry != inFlight_.end() && entry->first < batchTo; ++entry) {
        InFlightRecords& records = entry->second;
        if (records.state != DeliveryState::Available) {
            continue;
        }
        if (deliveryLimit_ > 2 && records.deliveries >= deliveryLimit_ - 1) {
            most = 1;
        } else if (records.deliveries >= suspectFrom) {
            most = std::min(most,
                            std::max<std::int64_t>(batchSize >> (records.deliveries - suspectFrom + 1), 1));
        }
        // A new leader's high watermark may still be behind what its predecessor had handed out.
        if (acquisition.count >= most || records.from >= highWatermark) {
            return false;
        }
        splitAt(std::min({records.to, highWatermark, records.from + most - acquisition.count}));
        lock(records, acquisition);
    }
    return !isThrottled;
}

void SharePartition::acquireNew(const PartitionLog& log, Offset readEnd, Acquisition& acquisition) {
    const std::int64_t wanted =
        std::min({acquisition.limits.maxRecords - acquisition.count,
                  maxRecordLocks_ - (endOffset_ - startOffset()), readEnd - endOffset_});
    if (wanted <= 0) {
        return;
    }
    const StoredBatch* last =
        acquisition.limits.isStrict ? nullptr : log.batchHolding(endOffset_ + wanted - 1);
    lock(append({endOffset_, last != nullptr ? last->endOffset() : endOffset_ + wanted}), acquisition);
}

void SharePartition::lock(InFlightRecords& records, Acquisition& acquisition) {
    records.state = DeliveryState::Acquired;
    records.lock = acquisition.lock;
    ++records.deliveries;
    acquisition.records.push_back({records.from, records.to, records.deliveries});
    acquisition.count += records.to - records.from;
}

} // namespace lab
