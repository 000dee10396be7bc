#include "broker/clients/consumer/fetch_buffer.h"

#include <algorithm>

namespace lab {

namespace {

RecordRun takeRun(CompletedFetch& fetch, std::int64_t limit) {
    const StoredBatch& batch = fetch.batches[fetch.nextBatch];
    const Offset from = std::max(fetch.nextOffset, batch.baseOffset);
    fetch.nextOffset = std::min(batch.endOffset(), from + limit);
    if (fetch.nextOffset == batch.endOffset()) {
        ++fetch.nextBatch;
    }
    return {.partition = fetch.partition, .from = from, .to = fetch.nextOffset, .source = batch};
}

} // namespace

void FetchBuffer::add(CompletedFetch fetch) {
    if (partitions_.insert(fetch.partition).second) {
        fetches_.push_back(std::move(fetch));
    }
}

FetchBuffer::Collected FetchBuffer::collect(SubscriptionState& subscriptions, std::int64_t limit) {
    Collected collected;
    while (!fetches_.empty() && limit > 0) {
        CompletedFetch& fetch = fetches_.front();
        // The partition may have been revoked since, or revoked and given back at another offset.
        const bool isStillWanted = subscriptions.position(fetch.partition) == fetch.nextOffset;
        if (isStillWanted) {
            collected.records.push_back(takeRun(fetch, limit));
            limit -= collected.records.back().size();
            subscriptions.advance(fetch.partition, fetch.nextOffset);
        }
        if (!isStillWanted || fetch.nextBatch == fetch.batches.size()) {
            collected.drained.push_back(fetch.partition);
            partitions_.erase(fetch.partition);
            fetches_.pop_front();
        }
    }
    return collected;
}

} // namespace lab
