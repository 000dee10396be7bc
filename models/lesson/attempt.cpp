#include "models/lesson/attempt.h"

#include "broker/sim/world/world.h"
#include "models/io/errors.h"
#include "models/run/exception_text.h"
#include "models/run/parallel_work.h"
#include "models/text/words.h"

#include <algorithm>
#include <utility>

namespace lab {

namespace {

/// The left side of the first comparison that does not hold.
QString readingOf(const Expression& condition, const FactSource& factSource) {
    if (condition.operation == Expression::Operator::And) {
        return readingOf(condition.operands[condition.operands[0].holds(factSource) ? 1 : 0], factSource);
    }
    return condition.operands[0].evaluate(factSource).text;
}

} // namespace

Attempt Attempt::of(SharedChallenge challenge, Solution solution, const Progress& progress) {
    const auto seeds = static_cast<std::size_t>(challenge->seeds);
    const std::vector<std::optional<Miss>> none(challenge->goals.size());
    std::vector byRun(challenge->cases.size() * seeds, none);
    const auto runOne = [&](std::size_t run, const Progress& part) {
        Scenario scenario = challenge->scenarioWith(solution, run / seeds);
        scenario.setup.seed += run % seeds;
        const Scene end{.data = {.snapshot = snapshotAt(scenario, kStart + scenario.duration, part)}};
        for (std::size_t goal = 0; goal < none.size(); ++goal) {
            if (const Expression& condition = challenge->goals[goal].condition; !condition.holds({end, {}})) {
                byRun[run][goal] = {run / seeds, scenario.setup.seed, readingOf(condition, {end, {}})};
            }
        }
    };
    try {
        doInParallel(byRun.size(), runOne, progress);
    } catch (const WorldFull& full) {
        throw InputError(ExceptionText::of(full));
    }

    Attempt attempt{std::move(challenge), std::move(solution), none};
    for (const std::vector<std::optional<Miss>>& ofRun : byRun) {
        for (std::size_t goal = 0; goal < none.size(); ++goal) {
            attempt.misses[goal] = attempt.misses[goal] ? attempt.misses[goal] : ofRun[goal];
        }
    }
    return attempt;
}

bool Attempt::isSolved() const {
    return std::ranges::none_of(misses, &std::optional<Miss>::has_value);
}

Scenario Attempt::runToShow() const {
    const auto missed = std::ranges::find_if(misses, &std::optional<Miss>::has_value);
    if (missed == misses.end()) {
        return challenge->scenarioWith(solution);
    }
    Scenario scenario = challenge->scenarioWith(solution, (*missed)->caseIndex);
    scenario.setup.seed = (*missed)->seed;
    return scenario;
}

QString Attempt::verdict() const {
    return isSolved() ? filled(tr("Solved. Runs: %1, and each met every goal."),
                               std::ssize(challenge->cases) * challenge->seeds)
                      : tr("Not solved yet.");
}

QString Attempt::describeMiss(std::size_t goal) const {
    const std::optional<Miss>& miss = misses[goal];
    if (!miss) {
        return {};
    }
    const Localized<QString>& name = challenge->cases[miss->caseIndex].name;
    return name.isEmpty()
               ? filled(tr("The run with seed %1 gave %2."), miss->seed, miss->reading)
               : filled(tr("%1: the run with seed %2 gave %3."), name.current(), miss->seed, miss->reading);
}

} // namespace lab
