#pragma once

#include "tests/campaign/invariant.h"
#include "tests/campaign/witness.h"

namespace lab::test {

/// Holds a world to the invariants, each under its own preconditions. Every check throws Violation.
///
/// audit_logs.cpp looks at partitions, and audit_groups.cpp at consumer groups.
class Audit {
public:
    Audit(const Scenario& scenario, const World& world, const Witness& witness, Judge& judge)
        : scenario_(scenario), world_(world), witness_(witness), judge_(judge) {}

    // These hold at any moment.
    void checkOwners() const;
    void checkLogs() const;
    void checkOffsets() const;

    // These need a quiet time.
    void checkClusterHasHealed() const;
    void checkGroupsHaveSettled() const;

private:
    std::string nameOf(TopicPartition partition) const { return world_.names().partition(partition); }
    /// Null unless the leader knows of its latest election.
    const Replica* trueLeaderOf(TopicPartition partition) const;
    /// Given clean elections and truncation by epoch.
    bool keepsPromises(TopicPartition partition) const;
    /// The log's start, if retention can have moved it within the run, and else 0.
    Offset firstOwed(TopicPartition partition, Offset logStart) const;
    bool takesCommits(const GroupId& id) const;
    bool mayHaveKeptAGap(const CoordinatedGroup& group) const;
    bool mayOutdateAPlan() const;
    void checkAckedRecords(const Replica& leader) const;
    void checkDuplicates(const Replica& leader) const;
    void checkAgreement(const Replica& leader, BrokerId follower) const;

    void checkOwners(const CoordinatedGroup& group) const;
    void checkCommit(const Witness::GroupPartition& place, const std::vector<Witness::Commit>& commits) const;
    void checkSkips(const Witness::GroupPartition& place, const std::set<Offset>& processed) const;
    void checkSettled(const GroupId& id, const std::vector<NodeId>& members) const;
    void checkDrained(NodeId member) const;

    const Scenario& scenario_;
    const World& world_;
    const Witness& witness_;
    Judge& judge_;
};

} // namespace lab::test
