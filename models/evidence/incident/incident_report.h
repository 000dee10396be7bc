#pragma once

#include "models/evidence/incident/incident.h"
#include "models/run/snapshot.h"

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include <string>

namespace lab {

/// An incident in words, and as JSON.
class IncidentReport {
    Q_DECLARE_TR_FUNCTIONS(IncidentReport)

public:
    /// All that the terminal shows before the findings.
    static QString text(const Incident& incident);
    static std::string json(const Incident& incident);
    /// A run's findings, in the JSON form of an incident.
    static std::string json(const Snapshot& snapshot, const Findings& findings);

    /// How much was read and understood.
    static QString summary(const Incident& incident);
    /// A line for each set of settings that may be the group's. Without a group, all are listed.
    static QStringList settings(const Incident& incident, const std::optional<GroupId>& group);
    /// Every problem in the settings, and the notes on reading.
    static QStringList problems(const Incident& incident);
    /// "Group billing · 3 members · generations 4 to 6"
    static QString headingOf(const LoggedGroup& group);
    /// "generation 4: reader-1 polls too late"
    static QString describe(const LoggedGroup& group, const LoggedRebalance& rebalance);
    /// "reader-1 polls too late"
    static QString describe(const std::string& member, Departure departure);

    /// Short enough for a mark on the timeline. Empty if no line says why.
    static QString shortReasonFor(const LoggedGroup& group, const LoggedRebalance& rebalance);

private:
    static QString describe(const Incident::File& file);
    static QString reasonFor(const LoggedGroup& group, const LoggedRebalance& rebalance);
    static QStringList course(const LoggedGroup& group, const LoggedHistory& history);
};

} // namespace lab
