#pragma once

#include "broker/sim/ledger/event.h"

#include <QCoreApplication>
#include <QString>

namespace lab {

/// Puts what happens to brokers and replicas into words.
class ClusterEventText {
    Q_DECLARE_TR_FUNCTIONS(ClusterEventText)

public:
    explicit ClusterEventText(const Names& names) : names_(names) {}

    static QString tell(const event::CoordinatorLoaded& loaded);
    static QString tell(const event::BrokerStatusChanged& change);
    static QString tell(const event::RegistrationRefused& refusal);
    static QString tell(const event::ControllerChanged& change);
    QString tell(const event::LeadersChanged& leaders) const;
    QString tell(const event::IsrsChanged& isrs) const;
    QString tell(const event::ElrsChanged& elrs) const;
    QString tell(const event::ReassignmentChanged& change) const;
    QString tell(const event::PartitionsCreated& growth) const;
    QString tell(const event::TopicNotCreated& refusal) const;
    QString tell(const event::TopicDeleted& deletion) const;
    QString tell(const event::Truncated& cut) const;
    QString tell(const event::RecordsLost& loss) const;
    QString tell(const event::RecordsRestored& restored) const;
    QString tell(const event::SegmentsDeleted& deletion) const;
    QString tell(const event::Compacted& pass) const;

private:
    /// In both patterns, %1 is a broker and %2 its partitions.
    QString tellComingsAndGoings(const auto& changes, const QString& joins, const QString& leaves) const;

    const Names& names_;
};

} // namespace lab
