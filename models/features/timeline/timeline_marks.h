#pragma once

#include "models/run/snapshot.h"

#include <QCoreApplication>

#include <vector>

namespace lab {

/// A labelled line across the timeline.
struct TimelineMark {
    Instant at;
    QString text;
    bool isTrouble = false;
    bool isInFuture = false;
    /// The end of an action that takes time, as a rolling restart does.
    std::optional<Instant> until;
};

class TimelineMarks {
    Q_DECLARE_TR_FUNCTIONS(TimelineMarks)

public:
    /// The marks in order of time: past and future actions that concern the brokers or the group, and
    /// sessions that have expired or are about to. `group` may be null.
    static std::vector<TimelineMark> between(const Snapshot& snapshot, const GroupView* group, Instant first,
                                             Instant last);

    /// The last moment at which the session of a silent member or broker will end; `now` if nobody is silent.
    static Instant horizon(const Snapshot& snapshot, const GroupView* group);

private:
    static std::optional<TimelineMark> markOf(const Snapshot& snapshot, const GroupView* group,
                                              const Event& event);
    static std::vector<TimelineMark> comingSessionEnds(const Snapshot& snapshot, const GroupView* group);
};

} // namespace lab
