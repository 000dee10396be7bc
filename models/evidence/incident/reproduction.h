#pragma once

#include "models/evidence/incident/incident.h"
#include "models/run/progress.h"

#include <QCoreApplication>
#include <QString>
#include <QStringList>

namespace lab {

/// A scenario with the settings and events of an incident.
class Reproduction {
    Q_DECLARE_TR_FUNCTIONS(Reproduction)

public:
    /// Of logs, only `group` is reproduced. It may be null. Throws InputError.
    Reproduction(const Incident& incident, const LoggedGroup* group);

    const Scenario& scenario() const { return scenario_; }
    const QStringList& assumptions() const { return assumptions_; }
    /// Runs the scenario, and says whether it shows the findings of the incident.
    QString verdict(const Progress& progress) const;

private:
    void buildFromToolOutput(const Incident& incident);
    void buildFromLogs(const Incident& incident, const LoggedGroup* logged);
    void chooseVersion(const Incident& incident, const LoggedGroup* logged);
    void addTopics(const Incident& incident, const LoggedGroup* logged, GroupSpec& group);
    void addConsumers(const Incident& incident, const LoggedGroup* logged, GroupSpec& group);
    void applySettings(const Incident& incident, GroupSpec& group);
    void applyLoggedSettings(const LoggedGroup& logged, GroupSpec& group);

    Scenario scenario_;
    QStringList assumptions_;
    /// The findings that the scenario is meant to show.
    Findings wanted_;
};

} // namespace lab
