#pragma once

#include "models/evidence/logs/logged_group.h"

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

namespace lab {

/// Why a member was out of its group.
enum class Departure {
    Closed,
    /// It left, and no line says why.
    Left,
    /// It closed as a static member, and so kept its place.
    ClosedAsStaticMember,
    LatePoll,
    MissedRebalance,
    Silence,
    Fenced,
    /// It had no strategy in common with the group, and never got in.
    Refused,
};

/// A time in which one process was a member.
struct Stay {
    struct Owned {
        LogTime from;
        std::set<PartitionName> partitions;
    };

    LogTime from;
    /// For a stay without a departure, this is the end of the log that shows it.
    LogTime until;
    /// A line shows the member coming. If not, it may have been there before the logs begin.
    bool isArrival = false;
    /// A line shows a new process starting.
    bool isNewProcess = false;
    std::optional<Departure> departure;
    /// The indexes of the entries that show the departure.
    std::vector<std::size_t> evidence;
    /// Empty if no line says what it owned.
    std::vector<Owned> owned;
};

struct LoggedRebalance {
    LogTime from;
    LogTime until;
    std::int32_t generation = 0;
    bool isEpoch = false;
    bool hasEmptiedGroup = false;
    /// The index of the entry that best shows why it began, or else of the one that ended it.
    std::size_t entry = 0;
    /// The member that caused it by its departure, or else by its arrival.
    std::optional<std::size_t> member;
    std::optional<Departure> departure;
    /// How many more members have departed on the way to it.
    std::int64_t otherDepartures = 0;
};

/// The course of events in one group, as far as its entries show it. No gap is filled.
struct LoggedHistory {
    static LoggedHistory of(const LoggedGroup& group, const Logs& logs);

    /// For each member, in order of time.
    std::vector<std::vector<Stay>> stays;
    std::vector<LoggedRebalance> rebalances;
    LogTime from;
    LogTime until;
};

} // namespace lab
