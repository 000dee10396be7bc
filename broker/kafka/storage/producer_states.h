#pragma once

#include "broker/kafka/storage/record_batch.h"

#include <map>
#include <optional>
#include <vector>

namespace lab {

/// What a log remembers of each idempotent producer, which Kafka keeps in .snapshot files. It outlasts the
/// batches, so a retry is recognised even after retention or compaction has removed the original.
/// Kafka: ProducerStateManager (KIP-98).
class ProducerStates {
public:
    struct Batch {
        ProducerSequence sequence;
        LeaderEpoch leaderEpoch;
        Offset baseOffset = 0;
        Offset endOffset = 0;
        Instant maxTimestamp;
    };

    struct Marker {
        std::int32_t producerEpoch = 0;
        LeaderEpoch coordinatorEpoch;
        Offset offset = 0;
    };

    /// A batch without a sequence changes nothing, nor does one that was added before.
    void add(const StoredBatch& stored);
    /// Forgets the batches that reach beyond `offset`.
    void truncateTo(Offset offset);

    std::vector<ProducerId> ids() const;
    /// Null for a producer that has written only markers, or nothing.
    const Batch* lastBatchOf(ProducerId producer) const;
    /// The sequence that would follow on from the producer's last batch. Empty for an unknown producer.
    std::optional<ProducerSequence> nextSequenceOf(ProducerId producer) const;
    /// Finds the batch with this first sequence and length. Null unless it is among the producer's last five,
    /// and has the producer's latest epoch.
    const Batch* find(const ProducerSequence& sequence, std::int32_t offsetCount) const;

    /// The producer's latest marker. Null if it has none.
    const Marker* lastMarkerOf(ProducerId producer) const;
    /// The highest epoch that the producer has had in this log, or -1.
    std::int32_t epochOf(ProducerId producer) const {
        return nextSequenceOf(producer).value_or(ProducerSequence()).epoch;
    }

private:
    /// Each producer's last batches, oldest first. No list is empty.
    std::map<ProducerId, std::vector<Batch>> recent_;
    std::map<ProducerId, Marker> markers_;
};

} // namespace lab
