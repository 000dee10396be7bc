#include "broker/sim/ledger/partition_history.h"

#include <limits>
#include <utility>

namespace lab {

std::vector<PartitionHistory::Loss> PartitionHistory::adopt(BrokerId leader, LeaderEpoch epoch,
                                                            const PartitionLog& log) {
    if (epoch < epoch_) {
        return {};
    }
    std::vector<Loss> losses;
    losses.reserve(acked_.size());
    for (const auto& [producer, range] : acked_) {
        losses.push_back({producer, -missingOf(range)});
    }
    leader_ = leader;
    epoch_ = epoch;
    epochs_ = log.epochsCompletedFrom(epochs_);
    keptFrom_.clear();
    for (const EpochStart& start : epochs_.entries()) {
        if (start.offset > 0 && log.recordAt(start.offset - 1)) {
            keptFrom_[start.epoch] = start.offset;
        }
    }
    for (std::size_t index = 0; index < acked_.size(); ++index) {
        losses[index].records += missingOf(acked_[index].range);
    }
    return losses;
}

void PartitionHistory::update(const PartitionLog& log) {
    logEnd_ = log.endOffset();
    recordCount_ = log.recordCount();
    if (std::exchange(logStart_, log.startOffset()) != log.startOffset()) {
        // Records that retention has deleted can no longer be lost, so their acknowledgements are forgotten.
        std::erase_if(acked_, [this](const Acked& acked) {
            return acked.range.to <= logStart_ && missingOf(acked.range) == 0;
        });
    }
}

void PartitionHistory::noteAcked(NodeId producer, WrittenRange range) {
    Acked* last = acked_.empty() ? nullptr : &acked_.back();
    if (last != nullptr && last->producer == producer && last->range.epoch == range.epoch &&
        last->range.to == range.from) {
        last->range.to = range.to;
    } else {
        acked_.push_back({producer, range});
    }
}

Offset PartitionHistory::keptUpTo(LeaderEpoch epoch) const {
    const std::optional<EpochEnd> end = epochs_.endOf(epoch, std::numeric_limits<Offset>::max());
    return end && end->epoch == epoch ? end->offset : 0;
}

Offset PartitionHistory::agreedUpTo(const LeaderEpochs& other, Offset otherEnd) const {
    for (const auto& [epoch, start] : other.entries()) {
        const Offset end = other.endOf(epoch, otherEnd)->offset;
        if (const Offset kept = std::max(keptUpTo(epoch), start); kept < end && end > logStart_) {
            return kept;
        }
    }
    return otherEnd;
}

std::int64_t PartitionHistory::missingOf(WrittenRange range) const {
    const Offset end = std::clamp(keptUpTo(range.epoch), range.from, range.to);
    const auto from = keptFrom_.find(range.epoch);
    const Offset start = from != keptFrom_.end() ? std::clamp(from->second, range.from, end) : range.from;
    return (range.to - range.from) - (end - start);
}

} // namespace lab
