#pragma once

#include "models/findings/restart_counter.h"
#include "models/run/snapshot.h"

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <utility>

namespace lab {

/// Finds what the events of a run show about the members of one group.
class MemberFindings {
public:
    MemberFindings(const Snapshot& snapshot, const GroupView& group);

    /// Takes the group's own events and those of its consumers' processes, in order.
    void add(const Event& event);
    Findings findings() const;

private:
    struct Member {
        const ConsumerView* view = nullptr;

        /// The last way in which the process has been away, and when that ended.
        std::optional<ProcessState> absence;
        Instant backAt = kNever;
        Instant joinedAt;
        bool hasRestarted = false;
    };

    void onProcessChanged(Instant at, const event::ProcessChanged& change);
    void onRemoved(Instant at, const event::MemberRemoved& removal);
    void onError(Instant at, const event::ClientError& error);
    void onAssigned(Instant at, const event::CallbackRan& ran);
    void onCrash(Instant at, const event::ProcessingFailed& failure);
    /// Empty if nothing is known to have kept the member's heartbeats away.
    std::optional<Circumstance> silenceOf(const Member& member, Instant until) const;
    Circumstance conflictOf(const Member& member, ErrorCode error) const;
    void addPendingSessions(Finding& finding) const;
    Duration longestStallOf(const Finding& finding) const;
    bool hasTopicWithoutOwner(const Member& member) const;
    Finding& note(Cause cause, NodeId member, Instant at, Circumstance how = Circumstance::Unknown);

    const Snapshot& snapshot_;
    const GroupView& group_;
    std::map<NodeId, Member> members_;
    std::map<Cause, Finding> found_;
    std::map<std::pair<TopicPartition, Offset>, Finding> crashes_;
    std::set<TopicPartition> expired_;
    RestartCounter restarts_;
    std::int64_t failedCommits_ = 0;
};

} // namespace lab
