#include "broker/kafka/storage/transaction_index.h"

#include "broker/core/enum_names.h"

#include <algorithm>

namespace lab {

std::string_view nameOf(TransactionStatus status) {
    return nameAmong(status, {"", "open", "committed", "aborted"});
}

void TransactionIndex::add(const StoredBatch& stored) {
    const ProducerId producer = stored.batch->sequence().id;
    if (stored.batch->type() == BatchType::Transactional) {
        open_.try_emplace(producer, stored.baseOffset);
    } else if (stored.batch->isControl()) {
        const auto ended = open_.extract(producer);
        completed_.append({
            .producer = producer,
            .firstOffset = ended ? ended.mapped() : stored.baseOffset,
            .markerOffset = stored.baseOffset,
            .result = TransactionMarker::in(*stored.batch).result,
            .lastStableOffset = firstOpenOr(stored.endOffset()),
        });
    }
}

void TransactionIndex::truncateTo(Offset end) {
    std::erase_if(open_, [end](const auto& entry) { return entry.second >= end; });
    const std::size_t kept = firstMarkerFrom(end);
    for (std::size_t index = kept; index < completed_.size(); ++index) {
        if (const CompletedTransaction& cut = completed_[index]; cut.firstOffset < end) {
            open_[cut.producer] = cut.firstOffset;
        }
    }
    keepCompleted(0, kept);
}

void TransactionIndex::forgetBefore(Offset logStart) {
    keepCompleted(firstMarkerFrom(logStart), completed_.size());
}

Offset TransactionIndex::lastStableOffset(Offset highWatermark) const {
    Offset stable = firstOpenOr(highWatermark);
    for (std::size_t index = firstMarkerFrom(highWatermark); index < completed_.size(); ++index) {
        stable = std::min(stable, completed_[index].firstOffset);
    }
    return stable;
}

std::vector<CompletedTransaction> TransactionIndex::abortedBetween(Offset from, Offset to) const {
    std::vector<CompletedTransaction> aborted;
    for (std::size_t index = firstMarkerFrom(from); index < completed_.size(); ++index) {
        const CompletedTransaction& transaction = completed_[index];
        if (transaction.hasAbortedRecords() && transaction.firstOffset < to) {
            aborted.push_back(transaction);
        }
        if (transaction.lastStableOffset >= to) {
            break;
        }
    }
    return aborted;
}

TransactionStatus TransactionIndex::statusOf(const StoredBatch& stored) const {
    if (stored.batch->type() == BatchType::Plain) {
        return TransactionStatus::None;
    }
    const CompletedTransaction* completion = completionOf(stored);
    if (completion == nullptr) {
        return TransactionStatus::Open;
    }
    return completion->result == TransactionResult::Commit ? TransactionStatus::Committed
                                                           : TransactionStatus::Aborted;
}

const CompletedTransaction* TransactionIndex::completionOf(const StoredBatch& stored) const {
    const ProducerId producer = stored.batch->sequence().id;
    const auto open = open_.find(producer);
    if (stored.batch->type() == BatchType::Plain ||
        (open != open_.end() && open->second <= stored.baseOffset)) {
        return nullptr;
    }
    for (std::size_t index = firstMarkerFrom(stored.baseOffset); index < completed_.size(); ++index) {
        if (completed_[index].producer == producer) {
            return &completed_[index];
        }
    }
    return nullptr;
}

std::size_t TransactionIndex::firstMarkerFrom(Offset offset) const {
    return completed_.partitionPoint(
        [offset](const CompletedTransaction& transaction) { return transaction.markerOffset < offset; });
}

/// The lower of `otherwise` and the first offset of the oldest open transaction.
Offset TransactionIndex::firstOpenOr(Offset otherwise) const {
    for (const auto& [producer, first] : open_) {
        otherwise = std::min(otherwise, first);
    }
    return otherwise;
}

void TransactionIndex::keepCompleted(std::size_t from, std::size_t to) {
    ChunkedList<CompletedTransaction> kept;
    for (std::size_t index = from; index < to; ++index) {
        kept.append(completed_[index]);
    }
    completed_ = std::move(kept);
}

} // namespace lab
