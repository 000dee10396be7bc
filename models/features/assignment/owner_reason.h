#pragma once

#include "broker/kafka/assignors/member_order.h"
#include "models/run/snapshot.h"

#include <QCoreApplication>

namespace lab {

/// Answers "why this owner?" with the numbers that the assignor had when it made the group's plan.
class OwnerReason {
    Q_DECLARE_TR_FUNCTIONS(OwnerReason)

public:
    static QString of(const Snapshot& snapshot, const GroupView& group, TopicPartition partition);

private:
    OwnerReason(const GroupView& group, const Names& names, TopicPartition partition);

    static QString inShareGroup(const GroupView& group, const PartitionView& partition);
    QString reason() const;
    QString byRange() const;
    QString byRoundRobin() const;
    QString byStickiness() const;
    QString byUniform() const;
    QString fate() const;
    bool areSubscriptionsEqual() const;
    QString quota() const;
    QString byPin() const;
    QString lineUp(const std::vector<MemberIndex>& line) const;
    QString nameOfMember(MemberIndex member) const;

    const GroupView& group_;
    const Names& names_;
    const AssignorResult& result_;
    TopicPartition partition_;
    /// The member that got the partition, and the member that claimed to own it already.
    std::optional<MemberIndex> taker_;
    std::optional<MemberIndex> claimant_;
};

} // namespace lab
