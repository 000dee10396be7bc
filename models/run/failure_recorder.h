#pragma once

#include "broker/sim/world/world.h"
#include "models/run/cluster_history.h"

#include <set>
#include <vector>

namespace lab {

/// Times the phases of each failure, and attributes lost and repeated records to the failure that caused
/// them.
class FailureRecorder {
public:
    void onEvent(const World& world, const Event& event);
    /// Call it after the events of the same moment.
    void onRead(const World& world, const Ledger::Read& read);

    const std::vector<Failure>& failures() const { return failures_; }

private:
    /// A failure whose consequences are still unfolding.
    struct Open {
        std::size_t index = 0;
        /// The failed broker's partitions that have no new leader yet.
        std::set<TopicPartition> leaderless;
        /// The node's partitions from which no new record has been read since the failure.
        std::set<TopicPartition> unread;
        bool isBack = false;
        bool isRegisteredAgain = false;
        /// The process was killed or stopped. A restart then does not undo the failure, as the old process
        /// may still be found missing.
        bool hasEnded = false;
    };

    /// Records that were lost through one failure, or through none.
    struct AttributedLoss {
        std::optional<std::size_t> failure;
        std::int64_t records = 0;
    };

    void begin(const World& world, NodeId node, bool hasEnded);
    void update(const World& world, Open& open, const Event& event);
    void noteLeaders(const World& world, Open& open, const Event& event) const;
    void noteReturns(const World& world);
    void noteDeposals(const World& world, const event::LeadersChanged& leaders);
    /// The index of the broker's latest failure. Empty if it has not failed, or if `mustBeAway` is set and it
    /// has come back.
    std::optional<std::size_t> latestFailureOf(BrokerId broker, bool mustBeAway) const;
    void onLoss(const World& world, const event::RecordsLost& loss);
    void onRestored(const event::RecordsRestored& restored);

    std::vector<Failure> failures_;
    std::vector<Open> open_;
    /// The failure, if any, through which a broker last lost the lead of a partition.
    std::map<std::pair<TopicPartition, BrokerId>, std::optional<std::size_t>> deposals_;
    /// The losses of each partition that have not been restored, oldest first.
    std::map<TopicPartition, std::vector<AttributedLoss>> losses_;
};

} // namespace lab
