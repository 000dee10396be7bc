#pragma once

#include "models/run/snapshot.h"

#include <cstdint>

namespace lab {

/// What a run has cost one group.
struct RunFigures {
    /// Counts from `since`, except where a field says otherwise.
    static RunFigures of(const GroupFocus& run, Instant since);

    GroupFocus run;
    /// The time without a reader, summed over the partitions.
    Duration unread{};
    /// The longest stretch of time in which some partition had no reader.
    Duration recovery{};
    /// New generations, or under KIP-848 new group epochs.
    std::int64_t rebalances = 0;
    /// How often a partition went to another consumer than its last.
    std::int64_t moved = 0;
    /// How often a member that was not closing gave up a partition, if only to get it back.
    std::int64_t revoked = 0;
    std::int64_t commits = 0;
    // The peaks of the three kinds of lag in a LagSample.
    std::int64_t peakLag = 0;
    std::int64_t peakUnprocessed = 0;
    Duration longestWait{};
    // These are counted from the start of the run.
    std::int64_t processed = 0;
    std::int64_t duplicates = 0;
    /// It is 0 if all were skipped before `since`, as they are by a new group under auto.offset.reset=latest.
    std::int64_t skipped = 0;
    /// Records that a producer believes to be written but that the logs lack.
    std::int64_t lost = 0;
    /// The group had not finished forming at `since`, so that counts against it after all.
    bool isFormingAtFirst = false;
};

/// The time of the first action or late-starting consumer, or the start of the run if there is none by `now`.
/// Costs are counted from there, so that no group is charged for how it forms.
Instant firstDisturbance(const Scenario& scenario, Instant now);

} // namespace lab
