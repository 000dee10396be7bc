#pragma once

#include "models/lesson/challenge.h"
#include "models/run/progress.h"

#include <QCoreApplication>
#include <QString>

#include <cstdint>
#include <optional>
#include <vector>

namespace lab {

/// How a solution has fared in all of a challenge's runs.
struct Attempt {
    /// The first run in which a goal is missed.
    struct Miss {
        std::size_t caseIndex = 0;
        std::uint64_t seed = 0;
        /// What the run gave for the goal's fact.
        QString reading;
    };

    /// Runs every case with every seed. Throws InputError.
    static Attempt of(SharedChallenge challenge, Solution solution, const Progress& progress);

    bool isSolved() const;
    /// The first run that has missed a goal, or else the first run.
    Scenario runToShow() const;
    /// Whether it is solved, in words.
    QString verdict() const;
    /// Where and how that goal was missed. Empty if it was met.
    QString describeMiss(std::size_t goal) const;

    SharedChallenge challenge;
    Solution solution;
    /// One entry for each goal, which is empty if the goal was met in every run.
    std::vector<std::optional<Miss>> misses;

    Q_DECLARE_TR_FUNCTIONS(Attempt)
};

} // namespace lab
