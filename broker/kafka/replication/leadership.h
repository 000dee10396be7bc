#pragma once

#include "broker/core/time.h"
#include "broker/kafka/protocol/metadata_image.h"

#include <span>

namespace lab {

/// What a leader knows of its followers during one epoch, and what it concludes about the ISR.
class Leadership {
public:
    struct Follower {
        BrokerId broker;
        /// The offset of its last fetch; -1 before the first.
        Offset logEnd = -1;
        /// The last moment at which it is known to have had all that the leader had.
        Instant caughtUpAt;
        Instant fetchedAt;
        Offset leaderEndAtFetch = 0;
    };

    Leadership(const PartitionMetadata& state, Offset epochStart, Instant now);

    /// The controller has changed the replicas or the ISR.
    void update(const PartitionMetadata& state, Instant now);
    void onFetch(BrokerId broker, Offset offset, Offset logEnd, Instant now);
    /// A fetch names only the partitions that have changed, so an idle one has to be told of the fetches that
    /// passed it by. `lastFetches` is by BrokerId.
    void beforeAppend(Offset logEnd, std::span<const Instant> lastFetches);

    /// The lowest log end among the followers that must be waited for.
    Offset replicatedEnd(Offset logEnd, Instant lagLimit, const MetadataImage& cluster) const;

    // Each returns whether it has made a proposal. One is open at a time.
    bool proposeToAdd(BrokerId broker, Offset highWatermark, const MetadataImage& cluster);
    /// A follower lags if it is behind, and was last caught up before `lagLimit`.
    bool proposeToDropLaggards(Offset logEnd, Instant lagLimit);
    void withdrawProposal() { proposedIsr_.reset(); }

    const PartitionMetadata& state() const { return state_; }
    Offset epochStart() const { return epochStart_; }
    const std::optional<Brokers>& proposedIsr() const { return proposedIsr_; }
    /// Null for a broker that has no replica.
    const Follower* findFollower(BrokerId broker) const;

private:
    PartitionMetadata state_;
    Offset epochStart_;
    std::vector<Follower> followers_;
    std::optional<Brokers> proposedIsr_;
};

} // namespace lab
