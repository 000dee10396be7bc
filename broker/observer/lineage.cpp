#include "broker/observer/lineage.h"

#include <utility>

namespace lab {

bool Lineage::adopt(BrokerId leader, LeaderEpoch epoch, const PartitionLog& log) {
    if (epoch < epoch_) {
        return false;
    }
    leader_ = leader;
    epoch_ = epoch;
    epochs_ = log.epochs();
    return true;
}

void Lineage::update(const PartitionLog& log) {
    logEnd_ = log.endOffset();
    recordCount_ = log.recordCount();
    if (std::exchange(logStart_, log.startOffset()) != log.startOffset()) {
        // What retention has deleted can no longer be lost.
        std::erase_if(acked_, [this](const Acked& acked) {
            return acked.range.to <= logStart_ && missingOf(acked.range) == 0;
        });
    }
}

void Lineage::noteAcked(NodeId producer, WrittenRange range) {
    Acked* last = acked_.empty() ? nullptr : &acked_.back();
    if (last != nullptr && last->producer == producer && last->range.epoch == range.epoch &&
        last->range.to == range.from) {
        last->range.to = range.to;
    } else {
        acked_.push_back({producer, range});
    }
}

std::int64_t Lineage::missingOf(WrittenRange range) const {
    const std::optional<EpochEnd> end = epochs_.endOf(range.epoch, range.to);
    const Offset keptUpTo = end && end->epoch == range.epoch ? end->offset : range.from;
    return range.to - std::clamp(keptUpTo, range.from, range.to);
}

std::map<NodeId, std::int64_t> Lineage::missingAcked() const {
    std::map<NodeId, std::int64_t> missing;
    for (const auto& [producer, range] : acked_) {
        missing[producer] += missingOf(range);
    }
    return missing;
}

} // namespace lab
