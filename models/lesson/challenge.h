#pragma once

#include "models/lesson/expression.h"
#include "models/text/language.h"
#include "models/view/view_type.h"

#include <QCoreApplication>
#include <QString>

#include <cstdint>
#include <map>
#include <memory>
#include <utility>
#include <vector>

namespace lab {

/// Values, as somebody has typed them, by the keys that a challenge lets them change.
using Solution = std::map<QString, QString>;

/// A scenario that misses its goals, and what may be changed to meet them.
struct Challenge {
    struct Goal {
        Localized<QString> text;
        /// It must hold at the end of every run.
        Expression condition;
    };

    /// One course of events that a solution has to withstand.
    struct Case {
        /// Empty if there is only one.
        Localized<QString> name;
        Scenario scenario;
    };

    /// The case's scenario with those values, and the starting values of the other keys. Throws InputError.
    Scenario scenarioWith(const Solution& solution, std::size_t caseIndex = 0) const;

    /// The challenge's id if it is part of the course, or else the path of its file.
    QString name;
    bool isBuiltIn = false;
    Localized<QString> title;
    Localized<QString> summary;
    Localized<QString> task;
    /// The chart in which the trouble is best seen.
    const ViewType* view = viewType("flow");
    /// What may be changed, with the values at the start.
    std::vector<std::pair<QString, QString>> start;
    std::vector<Case> cases;
    std::vector<Goal> goals;
    std::int32_t seeds = 3;
    std::vector<Localized<QString>> hints;

    Q_DECLARE_TR_FUNCTIONS(Challenge)
};

using SharedChallenge = std::shared_ptr<const Challenge>;

} // namespace lab
