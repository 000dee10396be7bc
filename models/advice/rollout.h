#pragma once

#include "models/advice/remedy.h"
#include "models/run/progress.h"

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include <string>
#include <vector>

namespace lab {

/// How to bring a remedy into a running group, and what came of simulating that.
struct Rollout {
    QStringList steps;
    QString result;
};

/// Tries ways of rolling a remedy out, from the simplest on, until one leaves every member running.
class RolloutPlanner {
    Q_DECLARE_TR_FUNCTIONS(RolloutPlanner)

public:
    static Rollout plan(const Scenario& scenario, const GroupId& group, const Remedy& remedy,
                        const Progress& progress);

private:
    enum class Way {
        OneRoll,
        /// The first roll adds the new strategy to the old ones, and the second takes the old ones away.
        TwoRolls,
        FullStop,
    };

    RolloutPlanner(const Scenario& scenario, const GroupId& group, const Remedy& remedy);

    std::vector<Way> ways() const;
    /// `exited` are the consumers that fail under the old settings.
    Scenario scenarioFor(Way way, const std::vector<std::string>& exited) const;
    /// Returns when the roll is over.
    Instant addRoll(Scenario& scenario, Instant at, const ConfigChange& change, bool isFullStop) const;
    ConfigChange changeOfConsumers() const;
    std::string bothStrategies() const;
    QStringList stepsOutsideGroup() const;
    QStringList stepsFor(Way way) const;
    const GroupSpec& group() const { return quiet_.setup.groups.front(); }

    const Remedy& remedy_;
    /// It already has the changes that are not of clients.
    Scenario quiet_;
};

} // namespace lab
