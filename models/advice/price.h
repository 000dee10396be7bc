#pragma once

#include "models/advice/remedy.h"
#include "models/advice/trial.h"

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include <string>
#include <utility>
#include <vector>

namespace lab {

/// Measures what a remedy makes worse.
class Price {
    Q_DECLARE_TR_FUNCTIONS(Price)

public:
    /// Compares the scenario's own runs without the remedy and with it.
    static QString inOwnRun(const Trials& before, const Trials& after);
    /// Runs both against the troubles that such a remedy may make worse, and gives a sentence for each.
    static QStringList underStress(const Scenario& scenario, const GroupId& group, const Remedy& remedy,
                                   const Progress& progress);

private:
    /// Something that is done to a quiet scenario.
    struct Stress {
        Scenario appliedTo(Scenario quiet, Instant settled) const;

        QString description;
        /// Their times are counted from when the group has settled.
        std::vector<std::pair<Duration, Action>> actions;
        Duration length{};
        /// Elsewhere their number only follows from other differences.
        bool countsCommits = false;
    };

    static std::vector<Stress> stressesFor(const Scenario& before, const Scenario& after,
                                           const Remedy& remedy, const std::string& member);
    static void addStressesOfCluster(const Scenario& before, const Remedy& remedy,
                                     std::vector<Stress>& stresses);
    static QString differences(const Trials& before, const Trials& after, bool countsCommits);
};

} // namespace lab
