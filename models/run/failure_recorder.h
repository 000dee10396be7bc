#pragma once

#include "broker/world/world.h"
#include "models/run/cluster_history.h"

#include <set>
#include <vector>

namespace lab {

/// Times the phases of each failure, and puts lost and repeated records down to one.
class FailureRecorder {
public:
    void onEvent(const World& world, const Event& event);
    /// Call it after each moment's events.
    void onMoment(const World& world);

    const std::vector<Failure>& failures() const { return failures_; }

private:
    /// A failure whose consequences are still unfolding.
    struct Open {
        std::size_t index = 0;
        /// What it led, if it is a broker.
        std::set<TopicPartition> led;
        /// Its partitions that have no new leader yet.
        std::set<TopicPartition> leaderless;
        /// Those of which no fresh record has been read since.
        std::set<TopicPartition> unread;
        bool isBack = false;
        bool isRegisteredAgain = false;
        /// A new process is not the old one, whose absence may still be noticed.
        bool hasEnded = false;
    };

    void begin(const World& world, NodeId node, bool hasEnded);
    void update(const World& world, Open& open, const Event& event);
    void noteLeaders(const World& world, Open& open, const Event& event) const;
    void noteReturns(const World& world);
    void onLoss(const Ledger::PartitionLoss& loss);
    void onRead(const World& world, const Ledger::Read& read);

    std::vector<Failure> failures_;
    std::vector<Open> open_;
    std::size_t seenLosses_ = 0;
    /// A moment may be seen twice, and its reads must count once.
    Instant readsAt_;
    std::size_t seenReads_ = 0;
};

} // namespace lab
