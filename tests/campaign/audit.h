#pragma once

#include "tests/campaign/invariant.h"
#include "tests/campaign/log_queries.h"
#include "tests/campaign/witness.h"

namespace lab::test {

/// Checks a world against the invariants, each only where its preconditions hold. A check that fails throws
/// Violation.
///
/// Each audit_*.cpp checks one subject: logs, offsets, owners, groups, share groups, transactions, crashes,
/// or the figures of the report.
class Audit {
public:
    Audit(const Scenario& scenario, const World& world, const Witness& witness, Judge& judge)
        : scenario_(scenario), world_(world), witness_(witness), judge_(judge) {}

    // These checks may run at any moment.
    void checkOwners() const;
    void checkLogs() const;
    void checkOffsets() const;
    void checkDeliveries() const;
    void checkCrashes() const;
    void checkReport() const;
    /// After the quiet time, a committed transaction must also have all its markers.
    void checkTransactions(bool isQuiet) const;

    // These checks may run only after the quiet time, in which the cluster recovers from all faults; see
    // quiet_time.h.
    void checkClusterHasHealed() const;
    void checkGroupsHaveSettled() const;
    void checkLostRecords() const;

private:
    using Progress = OffsetWitness::Progress;
    /// It has the partitions that keep their committed records, and have a leader.
    using Outcomes = std::map<TopicPartition, LogOutcomes>;

    std::string nameOf(TopicPartition partition) const { return world_.names().partition(partition); }
    Instant lastActionAt() const { return scenario_.actions.empty() ? kStart : scenario_.actions.back().at; }
    /// Whether the time is in the second half of the quiet time.
    bool isLateInQuietTime(Instant time) const { return time - lastActionAt() > world_.now() - time; }
    ConsumerConfig configOf(NodeId consumer) const;
    /// The leader's replica, or null unless that broker knows that it leads in the current leader epoch.
    const Replica* currentLeaderReplica(TopicPartition partition) const;
    /// Such a broker keeps its roles until it is missed, with logs that have lost their ends.
    bool isWithoutPower(BrokerId broker) const;
    /// Whether Kafka guarantees that the partition keeps its committed records. It does if all elections were
    /// clean, followers truncate by leader epoch, and power cuts, if any, were fewer than Kafka 4's minimum
    /// ISR.
    bool keepsCommittedRecords(TopicPartition partition) const;
    /// Whether retention can delete any of the topic's records within the run.
    bool mayExpire(TopicId topic) const;
    /// Whether neither retention nor compaction removes any.
    bool keepsEveryRecord(TopicId topic) const;
    bool readsFromEarliest(const GroupSpec& group) const;

    void checkElections() const;
    void checkAckedRecords(const Replica& leader) const;
    void checkDuplicates(const Replica& leader) const;
    bool mayBeRenumbered(TopicPartition partition, const ProducerSequence& first,
                         const ProducerSequence& again) const;
    void checkAgreement(const Replica& leader, BrokerId follower) const;

    void checkCommit(const GroupId& id, TopicPartition partition, const Progress& progress) const;
    void checkSkips(const GroupId& id, TopicPartition partition, const Progress& progress) const;

    void checkOwners(const CoordinatedGroup& group) const;
    void checkReaders(const GroupSpec& spec, const CoordinatedGroup& group) const;
    bool mayReadUnassigned(const CoordinatedGroup& group, NodeId member, TopicPartition partition) const;
    bool hasTakenAWithdrawnPartition(NodeId member, TopicPartition partition) const;
    bool hasMissedAGeneration(const CoordinatedGroup& group, NodeId member) const;
    bool isForgottenInAConversion(const CoordinatedGroup& group, NodeId member) const;
    bool isBackAfterRemoval(const CoordinatedGroup& group, NodeId member) const;
    bool mayHaveLoadedTwoHistories(const CoordinatedGroup& group) const;
    bool mayStillBeRevoking(const CoordinatedGroup& group, NodeId member, TopicPartition partition) const;
    void checkSharedRecords(const GroupSpec& group, TopicPartition partition) const;
    void checkShareGroupDrained(const GroupId& id, const std::vector<NodeId>& members) const;
    bool takesShareState(const GroupId& id, TopicPartition partition) const;
    bool isInLoopOfCrashes(NodeId consumer) const;
    bool takesCommits(const GroupId& id) const;
    bool isDeletedBetweenJoins(const GroupId& id, const std::vector<NodeId>& members) const;
    bool isHeldUpByItsCommits(NodeId member) const;
    bool isHeldUpByItsTransaction(NodeId member) const;
    void checkAbandoned(const GroupId& id) const;
    void checkSettled(const GroupId& id, const std::vector<NodeId>& members) const;
    bool wasAdded(TopicPartition partition) const;
    bool isLeftOutByMigration(const CoordinatedGroup& group, TopicPartition partition) const;
    bool hasLostItsRebalance(const CoordinatedGroup& group) const;
    bool mayHaveLostAnAssignment(const CoordinatedGroup& group) const;
    bool isLeftOutByStaticReturn(const CoordinatedGroup& group, TopicPartition partition) const;
    bool waitsForAHangingCommit(NodeId member) const;
    void checkDrained(NodeId member) const;

    bool keepsTransactionState() const;
    bool canEndTransactions() const;
    void checkWhole(const TransactionWitness::Transaction& transaction, const Outcomes& outcomes,
                    bool isQuiet) const;
    void checkHidden(const GroupSpec& group, const Outcomes& outcomes) const;
    void checkOutput(const GroupSpec& group, const Outcomes& outcomes) const;
    void checkNoGap(const GroupId& id, PartitionOffset commit, const LogOutcomes& inputs,
                    const std::set<std::pair<TopicPartition, Offset>>& withOutput) const;

    bool hasCause(const MemberWitness::Crash& crash) const;
    bool mayHaveBeenReplaced(const MemberWitness::Crash& crash, TopicPartition offsetsPartition) const;
    bool mayFindItsIdTaken(const MemberWitness::Crash& crash, TopicPartition offsetsPartition) const;
    Partitions partitionsSubscribedBy(NodeId consumer) const;
    bool mayLackACommit(const MemberWitness::Crash& crash) const;
    bool mayHaveLeftTheLog(const MemberWitness::Crash& crash) const;

    void checkElectionEvents() const;
    void checkLossEvents() const;
    void checkConsumption(const GroupSpec& group) const;
    std::optional<std::int64_t> skippedIn(const GroupId& id, TopicPartition partition,
                                          const Progress& progress) const;
    void checkOutputTotals(const GroupSpec& group) const;
    std::int64_t recordsLostBy(NodeId producer) const;

    const Scenario& scenario_;
    const World& world_;
    const Witness& witness_;
    Judge& judge_;
};

} // namespace lab::test
