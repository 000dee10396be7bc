#pragma once

#include "broker/kafka/clients/consumer/subscription_state.h"
#include "broker/kafka/protocol/data_messages.h"
#include "broker/kafka/storage/record_batch.h"

#include <deque>
#include <set>
#include <vector>

namespace lab {

/// What one fetch brought for one partition. Kafka: CompletedFetch.
struct CompletedFetch {
    /// The first offset that poll() has not returned. It may lie inside a batch.
    PartitionOffset next;
    FetchResponse::Partition fetched;
    std::size_t nextBatch = 0;
};

/// The completed fetches from which poll() serves records, oldest first.
/// Kafka: FetchBuffer and FetchCollector.
class FetchBuffer {
public:
    struct Collected {
        std::vector<RecordRun> records;
        /// The partitions that now have nothing left in the buffer, and so can be fetched again.
        Partitions drained;
    };

    void add(CompletedFetch fetch);
    /// Takes up to `limit` records, and moves the positions past them. A position passes a marker or an
    /// aborted record only while the search for another record goes on.
    Collected collect(SubscriptionState& subscriptions, std::int64_t limit);

    bool holds(TopicPartition partition) const { return partitions_.contains(partition); }
    const std::set<TopicPartition>& partitions() const { return partitions_; }
    std::size_t size() const { return fetches_.size(); }
    std::int64_t recordCount() const;

private:
    std::deque<CompletedFetch> fetches_;
    std::set<TopicPartition> partitions_;
};

} // namespace lab
