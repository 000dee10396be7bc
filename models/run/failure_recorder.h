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
        /// Its partitions that have no new leader yet.
        std::set<TopicPartition> leaderless;
        /// Those of which no fresh record has been read since.
        std::set<TopicPartition> unread;
        bool isBack = false;
    };

    void begin(const World& world, NodeId node);
    void update(Open& open, const Event& event);
    void onReturn(NodeId node, Instant at, bool wasUnharmed);
    void onRead(const World& world, const Ledger::Read& read);

    std::vector<Failure> failures_;
    std::vector<Open> open_;
    std::int64_t seenLost_ = 0;
    /// A moment may be seen twice, and its reads must count once.
    Instant readsAt_;
    std::size_t seenReads_ = 0;
};

} // namespace lab
