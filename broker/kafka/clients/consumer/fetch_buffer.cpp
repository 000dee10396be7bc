#include "broker/kafka/clients/consumer/fetch_buffer.h"

#include <algorithm>

namespace lab {

namespace {

/// The run is empty if the next batch is one that the application must not see.
RecordRun takeRun(CompletedFetch& fetch, std::int64_t limit) {
    const StoredBatch& batch = fetch.fetched.batches[fetch.nextBatch];
    RecordRun rest{fetch.next.partition, std::max(fetch.next.offset, batch.baseOffset), batch.endOffset(),
                   batch};
    RecordRun taken =
        fetch.fetched.hides(batch) ? RecordRun{rest.partition, rest.to, rest.to, batch} : rest.take(limit);
    fetch.next = {taken.partition, taken.to, batch.leaderEpoch};
    if (taken.to == batch.endOffset()) {
        ++fetch.nextBatch;
    }
    return taken;
}

} // namespace

void FetchBuffer::add(CompletedFetch fetch) {
    if (partitions_.insert(fetch.next.partition).second) {
        fetches_.push_back(std::move(fetch));
    }
}

FetchBuffer::Collected FetchBuffer::collect(SubscriptionState& subscriptions, std::int64_t limit) {
    Collected collected;
    while (!fetches_.empty() && limit > 0) {
        CompletedFetch& fetch = fetches_.front();
        // The partition may have been revoked since, or revoked and given back at another offset.
        const bool isStillWanted = subscriptions.position(fetch.next.partition) == fetch.next;
        if (isStillWanted) {
            RecordRun run = takeRun(fetch, limit);
            subscriptions.advance(fetch.next);
            limit -= std::ssize(run.records());
            // Compaction may have left nothing in the rest of a batch.
            if (!run.records().empty()) {
                collected.records.push_back(std::move(run));
            }
        }
        if (!isStillWanted || fetch.nextBatch == fetch.fetched.batches.size()) {
            collected.drained.push_back(fetch.next.partition);
            partitions_.erase(fetch.next.partition);
            fetches_.pop_front();
        }
    }
    return collected;
}

std::int64_t FetchBuffer::recordCount() const {
    std::int64_t records = 0;
    for (const CompletedFetch& fetch : fetches_) {
        for (const StoredBatch& stored : std::span(fetch.fetched.batches).subspan(fetch.nextBatch)) {
            if (fetch.fetched.hides(stored)) {
                continue;
            }
            records += std::ssize(
                stored.recordsBetween(std::max(fetch.next.offset, stored.baseOffset), stored.endOffset()));
        }
    }
    return records;
}

} // namespace lab
