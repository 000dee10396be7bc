#pragma once

#include "broker/core/ids.h"
#include "broker/core/time.h"

namespace lab {

/// How a group can come to pass over records that nobody has processed.
enum class SkipCause {
    /// The group had no commit, so auto.offset.reset chose where to start.
    NoCommit,
    /// The position was outside the log, so auto.offset.reset chose another.
    OutOfRange,
    /// Somebody who is not a member has set the group's commits.
    OffsetsReset,
    /// A member committed records before it had processed them.
    EarlyCommit,
    /// The records were no longer in the log, as after compaction.
    Removed,
    /// An application has passed over a poison record.
    Poison,
};

/// When and where a group last passed over records for one cause.
struct Skip {
    Instant at;
    TopicPartition partition;
};

} // namespace lab
