#pragma once

#include "broker/kafka/storage/record_batch.h"

#include <map>
#include <optional>
#include <vector>

namespace lab {

/// What a log remembers of each idempotent producer, and Kafka keeps in .snapshot files. It outlasts the
/// batches themselves, so that a retry is known even after retention or compaction has taken the original.
class ProducerStates {
public:
    struct Batch {
        ProducerSequence sequence;
        LeaderEpoch leaderEpoch;
        Offset baseOffset = 0;
        Offset endOffset = 0;
    };

    /// A batch without a sequence changes nothing, nor does one that was added before.
    void add(const StoredBatch& stored);
    /// Forgets the batches that reach beyond `offset`.
    void truncateTo(Offset offset);

    /// The sequence that would follow on from the producer's last batch. Empty for an unknown producer.
    std::optional<ProducerSequence> nextSequenceOf(ProducerId producer) const;
    /// Null unless it is one of the producer's last few, and of its latest epoch.
    const Batch* find(const ProducerSequence& sequence) const;

private:
    /// Oldest first, and never empty.
    std::map<ProducerId, std::vector<Batch>> recent_;
};

} // namespace lab
