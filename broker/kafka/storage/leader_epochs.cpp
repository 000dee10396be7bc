#include "broker/kafka/storage/leader_epochs.h"

#include <algorithm>

namespace lab {

void LeaderEpochs::assign(LeaderEpoch epoch, Offset start) {
    while (!entries_.empty() && entries_.back().epoch != epoch &&
           (entries_.back().epoch > epoch || entries_.back().offset >= start)) {
        entries_.pop_back();
    }
    if (entries_.empty() || entries_.back().epoch != epoch) {
        entries_.push_back({epoch, start});
    }
}

void LeaderEpochs::truncateTo(Offset end) {
    std::erase_if(entries_, [end](const EpochStart& entry) { return entry.offset >= end; });
}

std::optional<EpochEnd> LeaderEpochs::endOf(LeaderEpoch epoch, Offset logEnd) const {
    if (entries_.empty() || epoch > entries_.back().epoch) {
        return std::nullopt;
    }
    const auto next = std::ranges::upper_bound(entries_, epoch, {}, &EpochStart::epoch);
    return EpochEnd{
        .epoch = next == entries_.begin() ? epoch : std::prev(next)->epoch,
        .offset = next == entries_.end() ? logEnd : next->offset,
    };
}

LeaderEpoch LeaderEpochs::epochAt(Offset offset) const {
    const auto next = std::ranges::upper_bound(entries_, offset, {}, &EpochStart::offset);
    return next == entries_.begin() ? kNoEpoch : std::prev(next)->epoch;
}

} // namespace lab
