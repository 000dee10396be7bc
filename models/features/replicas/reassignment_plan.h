#pragma once

#include "models/run/snapshot.h"

#include <QCoreApplication>

#include <vector>

namespace lab {

/// What kafka-reassign-partitions does with --generate and --verify.
class ReassignmentPlan {
    Q_DECLARE_TR_FUNCTIONS(ReassignmentPlan)

public:
    /// Spreads every partition of the topic over these brokers. Throws InputError if they are too few.
    static std::vector<Reassign> generate(const Snapshot& snapshot, TopicId topic, const Brokers& brokers,
                                          std::int32_t replicationFactor);

    /// Moves one replica. If `to` has one already, the two change places in the order of preference.
    static Reassign move(const Snapshot& snapshot, TopicPartition partition, BrokerId from, BrokerId to);

    /// A throttle, in bytes per second, at which copying the topic's largest log is slow enough to watch, but
    /// still ends.
    static std::int64_t watchableThrottle(const Snapshot& snapshot, TopicId topic);

    /// "complete", "copying: B3 45%"
    static QString verify(const Snapshot& snapshot, const Reassign& move);
};

} // namespace lab
