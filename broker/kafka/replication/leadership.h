#pragma once

#include "broker/core/time.h"
#include "broker/kafka/protocol/metadata_image.h"

#include <span>

namespace lab {

/// What a leader knows of its followers during one epoch, and what it concludes about the ISR.
/// Kafka: the ISR handling in Partition, with the follower state in Replica.
class Leadership {
public:
    struct Follower {
        BrokerId broker;
        /// The follower's log end offset, known from its last fetch; -1 before its first fetch.
        Offset logEnd = -1;
        /// The last moment at which the follower is known to have had all the leader's records.
        Instant caughtUpAt;
        Instant fetchedAt;
        Offset leaderEndAtFetch = 0;
    };

    Leadership(const PartitionMetadata& state, Offset epochStart, Instant now);

    /// The controller has changed the replicas or the ISR.
    void update(const PartitionMetadata& state, Instant now);
    void onFetch(BrokerId broker, Offset offset, Offset logEnd, Instant now);
    /// Call it before each append. An incremental fetch names only the partitions that have changed, so
    /// onFetch() is not called for an idle one. This credits each caught-up follower with its latest fetch
    /// instead. `lastFetches` is indexed by BrokerId.
    void beforeAppend(Offset logEnd, std::span<const Instant> lastFetches);

    /// The offset up to which the high watermark may advance: the lowest log end of the leader and of the
    /// followers that it must wait for.
    Offset replicatedEnd(Offset logEnd, Instant lagLimit, const MetadataImage& cluster) const;

    // Both functions return whether they have proposed a new ISR. Only one proposal can be pending at a time.
    bool proposeToAdd(BrokerId broker, Offset highWatermark, const MetadataImage& cluster);
    /// A follower lags if it is behind, and was last caught up before `lagLimit`.
    bool proposeToDropLaggards(Offset logEnd, Instant lagLimit);
    void withdrawProposal() { proposedIsr_.reset(); }

    const PartitionMetadata& state() const { return state_; }
    Offset epochStart() const { return epochStart_; }
    const std::optional<Brokers>& proposedIsr() const { return proposedIsr_; }
    /// Null if the broker is not a follower of this partition.
    const Follower* findFollower(BrokerId broker) const;

private:
    PartitionMetadata state_;
    Offset epochStart_;
    std::vector<Follower> followers_;
    std::optional<Brokers> proposedIsr_;
};

} // namespace lab
