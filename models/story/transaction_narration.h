#pragma once

#include "models/run/snapshot.h"

#include <QCoreApplication>

namespace lab {

/// Says what transactions are doing to a run, why, and which setting is responsible. Each text is empty
/// unless the run is in that situation.
class TransactionNarration {
    Q_DECLARE_TR_FUNCTIONS(TransactionNarration)

public:
    explicit TransactionNarration(const Snapshot& snapshot)
        : snapshot_(snapshot), transactions_(snapshot.transactions) {}

    /// Why no transaction can begin.
    QString missingStateTopic() const;
    /// Why the group cannot read on: it waits for somebody's open transaction.
    QString stall(const GroupView& group) const;
    /// Why the client has exited, if that was for an error of its transactions.
    QString exitOf(NodeId client) const;
    /// A process that has lately been fenced, or is about to be.
    QString fencing() const;
    QString lastAbort() const;
    /// That the group's lag is only offsets at which it has nothing to process.
    QString markerLag(const GroupView& group) const;
    /// How transactions shape the group's reading while nothing is wrong.
    QString routine(const GroupView& group) const;
    /// What is unusual about the watched id.
    QString newsOfWatched() const;
    /// How things stand with the watched id. Empty only in a run without transactional ids.
    QString ofWatched() const;

private:
    QString heldBack(const GroupView& group) const;
    QString pendingOffsets(const GroupView& group) const;

    using Story = QString (TransactionNarration::*)(const TransactionalIdView&) const;
    QString ofFirstId(Story story) const;
    QString fencingOf(const TransactionalIdView& id) const;
    QString exitOf(const TransactionalIdView& id, const TransactionalProcess& process) const;
    QString lastAbortOf(const TransactionalIdView& id) const;
    /// Whether the id's transaction has been open for longer than a reader would fail to notice.
    bool isStuck(const TransactionalIdView& id) const;
    QString openTransaction(const TransactionalIdView& id) const;
    QString howItEnds(const TransactionalIdView& id, std::optional<TopicPartition> partition) const;

    const Snapshot& snapshot_;
    const TransactionsView& transactions_;
};

} // namespace lab
