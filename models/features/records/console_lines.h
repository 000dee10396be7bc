#pragma once

#include "models/run/snapshot.h"

#include <QCoreApplication>

namespace lab {

/// One line of what a consumer would print in its terminal.
struct ConsoleLine {
    enum class Kind {
        Record,
        TypedRecord,
        RepeatedRecord,
        /// A rebalance, or the start or end of the process.
        Notice,
    };

    Instant at;
    Kind kind = Kind::Record;
    /// The partition and the offset, as in "first-3@41". Empty for a notice.
    QString place;
    QString text;
};

class ConsoleLines {
    Q_DECLARE_TR_FUNCTIONS(ConsoleLines)

public:
    /// The last `count` lines of a consumer whose console the snapshot has, oldest first. What the transits
    /// bring is left out until they land. Repeated records stay at the top for a while, because a new owner
    /// catches up at once.
    static std::vector<ConsoleLine> of(const Snapshot& snapshot, NodeId consumer, const Transits& transits,
                                       std::size_t count);

    /// How many records the consumer has processed that its group had processed before.
    static std::int64_t repeatsOf(const Snapshot& snapshot, NodeId consumer, const Transits& transits);

private:
    static void keepOnView(std::vector<ConsoleLine>& lines, const std::vector<ConsoleLine>& repeats);
    static QString noticeOf(const Snapshot& snapshot, const Event& event, NodeId consumer,
                            const Transits& transits);
};

} // namespace lab
