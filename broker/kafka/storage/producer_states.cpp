#include "broker/kafka/storage/producer_states.h"

#include "broker/kafka/storage/transaction_marker.h"

#include <algorithm>
#include <set>

namespace lab {

namespace {

/// This is why an idempotent producer may have no more than five requests in flight.
constexpr std::size_t kBatchesRemembered = 5;
/// After the highest int, sequences start again at 0.
constexpr std::int64_t kSequenceCount = std::int64_t{1} << 31;

} // namespace

void ProducerStates::add(const StoredBatch& stored) {
    const ProducerSequence& sequence = stored.batch->sequence();
    if (!sequence.isSet()) {
        return;
    }
    if (stored.batch->isControl()) {
        if (Marker& last = markers_[sequence.id]; last.offset <= stored.baseOffset) {
            last = {sequence.epoch, TransactionMarker::in(*stored.batch).coordinatorEpoch, stored.baseOffset};
        }
        return;
    }

    std::vector<Batch>& batches = recent_[sequence.id];
    const auto place = std::ranges::lower_bound(batches, stored.baseOffset, {}, &Batch::baseOffset);
    if (place == batches.end() || place->baseOffset != stored.baseOffset) {
        batches.insert(place, {sequence, stored.leaderEpoch, stored.baseOffset, stored.endOffset(),
                               stored.batch->maxTimestamp()});
    }
    if (batches.size() > kBatchesRemembered) {
        batches.erase(batches.begin());
    }
}

void ProducerStates::truncateTo(Offset offset) {
    for (auto& [producer, batches] : recent_) {
        std::erase_if(batches, [offset](const Batch& batch) { return batch.endOffset > offset; });
    }
    std::erase_if(recent_, [](const auto& entry) { return entry.second.empty(); });
    std::erase_if(markers_, [offset](const auto& entry) { return entry.second.offset >= offset; });
}

std::vector<ProducerId> ProducerStates::ids() const {
    std::set<ProducerId> known;
    for (const auto& [producer, batches] : recent_) {
        known.insert(producer);
    }
    for (const auto& [producer, marker] : markers_) {
        known.insert(producer);
    }
    return {known.begin(), known.end()};
}

const ProducerStates::Batch* ProducerStates::lastBatchOf(ProducerId producer) const {
    const auto found = recent_.find(producer);
    return found != recent_.end() ? &found->second.back() : nullptr;
}

std::optional<ProducerSequence> ProducerStates::nextSequenceOf(ProducerId producer) const {
    const auto found = recent_.find(producer);
    const Marker* marker = lastMarkerOf(producer);
    if (marker != nullptr &&
        (found == recent_.end() || marker->producerEpoch > found->second.back().sequence.epoch)) {
        return ProducerSequence{producer, marker->producerEpoch, 0};
    }
    if (found == recent_.end()) {
        return std::nullopt;
    }
    const Batch& last = found->second.back();
    const std::int64_t next = last.sequence.baseSequence + (last.endOffset - last.baseOffset);
    return ProducerSequence{producer, last.sequence.epoch, static_cast<std::int32_t>(next % kSequenceCount)};
}

const ProducerStates::Batch* ProducerStates::find(const ProducerSequence& sequence,
                                                  std::int32_t offsetCount) const {
    const auto found = recent_.find(sequence.id);
    if (found == recent_.end() || epochOf(sequence.id) != sequence.epoch) {
        return nullptr;
    }
    const auto batch = std::ranges::find_if(found->second, [&](const Batch& recent) {
        return recent.sequence == sequence && recent.endOffset - recent.baseOffset == offsetCount;
    });
    return batch != found->second.end() ? &*batch : nullptr;
}

const ProducerStates::Marker* ProducerStates::lastMarkerOf(ProducerId producer) const {
    const auto found = markers_.find(producer);
    return found != markers_.end() ? &found->second : nullptr;
}

} // namespace lab
