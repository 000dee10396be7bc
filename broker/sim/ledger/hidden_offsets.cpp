#include "broker/sim/ledger/hidden_offsets.h"

namespace lab {

std::vector<CompletedTransaction> HiddenOffsets::update(const PartitionLog& log) {
    const TransactionIndex& index = log.transactions();
    std::vector<CompletedTransaction> news;
    for (std::size_t next = index.firstMarkerFrom(seenUpTo_); next < index.completed().size(); ++next) {
        const CompletedTransaction& transaction = news.emplace_back(index.completed()[next]);
        all_.add(transaction.markerOffset, transaction.markerOffset + 1);
        lastMarkers_[transaction.producer] = transaction.markerOffset;
        if (!transaction.hasAbortedRecords()) {
            continue;
        }
        log.scan(transaction.firstOffset, transaction.markerOffset, [&](const StoredBatch& stored) {
            if (stored.batch->sequence().id == transaction.producer) {
                all_.add(stored.baseOffset, stored.endOffset());
                aborted_.add(stored.baseOffset, stored.endOffset());
            }
        });
    }
    seenUpTo_ = log.endOffset();
    return news;
}

void HiddenOffsets::eraseFrom(Offset offset) {
    all_.eraseFrom(offset);
    aborted_.eraseFrom(offset);
    seenUpTo_ = std::min(seenUpTo_, offset);
}

bool HiddenOffsets::isOpen(const StoredBatch& stored) const {
    if (stored.batch->type() != BatchType::Transactional) {
        return false;
    }
    const auto marker = lastMarkers_.find(stored.batch->sequence().id);
    return marker == lastMarkers_.end() || marker->second < stored.baseOffset;
}

} // namespace lab
