#include "broker/kafka/share/share_partition.h"

#include <ranges>

namespace lab {

SharePartition::SharePartition(const ShareState& stored, const PartitionLog& log, const ShareConfig& config)
    : deliveryLimit_(config.deliveryLimit),
      maxRecordLocks_(config.maxRecordLocks),
      endOffset_(*stored.startOffset) {
    for (const StateBatch& batch : stored.batches) {
        // The records between two stored batches never had an outcome. Whoever held them, they are available.
        while (endOffset_ < batch.from) {
            const StoredBatch* holder = log.batchHolding(endOffset_);
            append({endOffset_, holder != nullptr ? std::min(holder->endOffset(), batch.from) : batch.from});
        }
        append(batch);
    }
    dropFinishedStart();
}

bool SharePartition::areHeldBy(const MemberId& member,
                               const std::vector<Acknowledgement>& acknowledgements) const {
    const auto isHeld = [&](const Acknowledgement& acknowledged) {
        if (acknowledged.from < startOffset() || acknowledged.to > endOffset_ ||
            acknowledged.from >= acknowledged.to) {
            return false;
        }
        return std::all_of(std::prev(inFlight_.upper_bound(acknowledged.from)),
                           inFlight_.lower_bound(acknowledged.to),
                           [&member](const auto& entry) { return entry.second.isHeldBy(member); });
    };
    return std::ranges::all_of(acknowledgements, isHeld);
}

std::vector<StateBatch> SharePartition::acknowledge(const std::vector<Acknowledgement>& acknowledgements,
                                                    Instant renewedUntil) {
    std::vector<StateBatch> outcomes;
    for (const auto& [from, to, type] : acknowledgements) {
        const auto end = splitAt(to);
        for (InFlightRecords& records : std::ranges::subrange(splitAt(from), end) | std::views::values) {
            if (type == AcknowledgeType::Renew) {
                records.lock.ends = renewedUntil;
            } else if (type == AcknowledgeType::Release || type == AcknowledgeType::Reject) {
                const auto cause =
                    type == AcknowledgeType::Release ? DeliveryFailure::Released : DeliveryFailure::Rejected;
                outcomes.push_back(begin(records, outcomeOfFailure(records, cause)));
            } else {
                outcomes.push_back(begin(records, {DeliveryState::Acknowledged}));
            }
        }
    }
    return outcomes;
}

std::vector<StateBatch> SharePartition::releaseAllOf(const MemberId& member) {
    std::vector<StateBatch> outcomes;
    for (auto& [from, records] : inFlight_) {
        if (records.isHeldBy(member)) {
            outcomes.push_back(begin(records, outcomeOfFailure(records, DeliveryFailure::SessionClosed)));
        }
    }
    return outcomes;
}

std::vector<InFlightRecords> SharePartition::onWritten(const std::vector<StateBatch>& outcomes,
                                                       bool hasSucceeded) {
    std::vector<InFlightRecords> ended;
    for (const StateBatch& outcome : outcomes) {
        for (auto entry = inFlight_.lower_bound(outcome.from); entry != inFlight_.lower_bound(outcome.to);
             ++entry) {
            if (hasSucceeded && entry->second.outcome) {
                ended.push_back(complete(entry->second));
            }
            entry->second.outcome.reset();
        }
    }
    dropFinishedStart();
    return ended;
}

std::vector<InFlightRecords> SharePartition::expireLocks(Instant now) {
    std::vector<InFlightRecords> ended;
    for (auto& [from, records] : inFlight_) {
        if (records.isLocked() && records.lock.ends <= now) {
            begin(records, outcomeOfFailure(records, DeliveryFailure::LockExpired));
            ended.push_back(complete(records));
        }
    }
    dropFinishedStart();
    return ended;
}

Offset SharePartition::firstAvailable() const {
    const auto found = std::ranges::find(inFlight_, DeliveryState::Available,
                                         [](const auto& entry) { return entry.second.state; });
    return found != inFlight_.end() ? found->first : endOffset_;
}

std::int64_t SharePartition::unfinishedBelow(Offset highWatermark) const {
    std::int64_t count = highWatermark - startOffset();
    for (const auto& [from, records] : inFlight_) {
        count -= isFinished(records.state) ? records.to - from : 0;
    }
    return std::max<std::int64_t>(count, 0);
}

Instant SharePartition::nextLockEnd() const {
    Instant next = kNever;
    for (const auto& [from, records] : inFlight_) {
        next = records.isLocked() ? std::min(next, records.lock.ends) : next;
    }
    return next;
}

InFlightRecords& SharePartition::append(const StateBatch& records) {
    InFlightRecords& added = inFlight_[records.from] = {records};
    added.batchFrom = records.from;
    added.batchTo = endOffset_ = records.to;
    return added;
}

SharePartition::Position SharePartition::splitAt(Offset offset) {
    const auto next = inFlight_.lower_bound(offset);
    if (next == inFlight_.begin() || std::prev(next)->second.to <= offset) {
        return next;
    }
    InFlightRecords rest = std::prev(next)->second;
    rest.from = std::prev(next)->second.to = offset;
    return inFlight_.emplace_hint(next, offset, std::move(rest));
}

InFlightRecords::Outcome SharePartition::outcomeOfFailure(const InFlightRecords& records,
                                                          DeliveryFailure cause) const {
    const bool isLast = cause == DeliveryFailure::Rejected || records.deliveries >= deliveryLimit_;
    return {isLast ? DeliveryState::Archived : DeliveryState::Available, cause};
}

StateBatch SharePartition::begin(InFlightRecords& records, InFlightRecords::Outcome outcome) {
    records.outcome = outcome;
    return {records.from, records.to, outcome.state, records.deliveries};
}

InFlightRecords SharePartition::complete(InFlightRecords& records) {
    records.state = records.outcome->state;
    InFlightRecords ended = records;
    records.outcome.reset();
    return ended;
}

void SharePartition::dropFinishedStart() {
    while (!inFlight_.empty() && isFinished(inFlight_.begin()->second.state)) {
        inFlight_.erase(inFlight_.begin());
    }
}

} // namespace lab
