#pragma once

#include "broker/core/group_type.h"
#include "broker/core/names.h"
#include "broker/core/time.h"
#include "models/findings/cause.h"

#include <QString>

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace lab {

/// A moment of a run or of a watched cluster, or a line of a file.
struct Evidence {
    /// Empty for a line.
    std::optional<Instant> at;
    QString file;
    std::int64_t line = 0;

    bool operator==(const Evidence&) const = default;
};

/// How a cause came about, as far as the evidence shows.
enum class Circumstance {
    Unknown,
    // Why heartbeats stopped.
    ProcessEnded,
    Frozen,
    CutOff,
    StaticMemberClosed,
    /// The process lived on, so it was one of those two.
    PausedOrCutOff,
    /// The member missed a rebalance, and nothing shows which of the two it was.
    SlowOrDead,
    /// Members left without a word on why.
    NoReasonGiven,
    /// The members are known to have closed.
    Closed,
    // What is wrong with the group's partition of __consumer_offsets.
    TopicMissing,
    Offline,
    BelowMinIsr,
    /// The brokers have answered every search for a coordinator with an error.
    NoneOffered,
    /// The members kept losing their connection to it.
    Unreachable,
    /// A client has reached the cluster, and has never reported a coordinator.
    NeverFound,
    // Why an offset was reset.
    OutOfRange,
    Expired,
    /// A replica outside the ISR was elected.
    UncleanElection,
    /// Only commits and log ends can be seen, and not what members do.
    SeenByLagAlone,
    /// KIP-848 refuses a second process for as long as the first has a session, whether or not that still
    /// runs.
    InstanceIdUnreleased,
    /// No other process had the instance id, so the coordinator held it for another join of the same one.
    OwnInstanceId,
};

/// What a trouble has cost. A figure that was not measured is 0.
struct Cost {
    /// The longest time for which partitions had to wait.
    Duration stall{};
    /// All of the group's since the first occurrence.
    std::int64_t rebalances = 0;
    std::int64_t failedCommits = 0;
    /// These two are the group's totals, to which other troubles may have added.
    std::int64_t duplicates = 0;
    std::int64_t skipped = 0;
    std::int64_t lost = 0;
    std::int64_t lag = 0;

    bool operator==(const Cost&) const = default;
};

/// One kind of trouble in one group or in the cluster, however often it came. It has facts, which FindingText
/// puts into words.
struct Finding {
    /// A finding points at no more than its first few occurrences.
    static constexpr std::size_t kMostEvidence = 20;

    /// Counts one more occurrence. If its circumstance differs from the earlier ones', that becomes unknown.
    void addOccurrence(Evidence place, Circumstance how = Circumstance::Unknown);
    void addEvidence(Evidence place);
    std::vector<std::string> settings() const;

    Cause cause = Cause::SessionTimeout;
    /// Empty for a trouble of the cluster, and where the evidence does not name the group.
    std::optional<GroupId> group;
    GroupType groupType = GroupType::Classic;
    /// Client ids.
    std::set<std::string> members;
    std::set<PartitionName> partitions;
    std::int64_t times = 0;
    /// Under poll-timeout and session-timeout, in how many of them a rebalance stopped waiting for the
    /// member.
    std::int64_t missedRebalances = 0;
    Circumstance circumstance = Circumstance::Unknown;
    /// Under session-timeout, the member has yet to be removed.
    bool isPending = false;
    /// The session timeout or the poll interval that ran out, if it is known.
    std::optional<Duration> limit;
    /// Under hot-partition, the percentage that is in `partitions`. Under skew, the difference of loads.
    /// Under idle-members, their number. Under crash-loop, the record's offset.
    std::int64_t amount = 0;
    Cost cost;
    std::vector<Evidence> evidence;

    bool operator==(const Finding&) const = default;
};

using Findings = std::vector<Finding>;

/// Drops the findings that never occurred, and puts the most harmful first.
Findings ranked(Findings findings);
bool hasCause(const Findings& findings, Cause cause);

} // namespace lab
