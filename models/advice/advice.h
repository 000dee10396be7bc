#pragma once

#include "models/advice/goal.h"
#include "models/advice/rollout.h"
#include "models/advice/thinning.h"

#include <QCoreApplication>
#include <QStringList>

#include <cstdint>
#include <optional>
#include <vector>

namespace lab {

struct AdviceRequest {
    static constexpr std::int32_t kMostSeeds = 50;

    Scenario scenario;
    /// If it is empty, that of the most harmful finding is taken.
    std::optional<GroupId> group;
    /// If there are none, the findings suggest some.
    std::vector<Goal> goals;
    std::int32_t seeds = 5;
    /// Also try more consumers, and other handling of errors.
    bool mayChangeApplication = false;
    /// Simulate every record, however long that takes.
    bool isExact = false;
};

/// A remedy, or the scenario as it is, and how it has fared.
struct AdviceOption {
    Remedy remedy;
    Trials trials;
    /// Every goal is met on every seed.
    bool meetsGoals = false;
    /// It misses the goals by noticeably less than the scenario as it is.
    bool comesCloser = false;
    /// It makes members fail, or leaves much work undone, whatever the goals say.
    bool isHarmful = false;
    QStringList price;
    Rollout rollout;
};

struct Advice {
    /// Throws InputError if the scenario has no group with a consumer.
    static Advice find(const AdviceRequest& request, const Progress& progress);

    /// The best option. Null if no change is needed, or if none helps without doing harm.
    const AdviceOption* recommended() const {
        const bool helps = !options.empty() && options.front().comesCloser && !options.front().isHarmful;
        return helps ? &options.front() : nullptr;
    }
    /// The scenario with an option's changes.
    Scenario scenarioWith(const AdviceOption& option) const {
        return option.remedy.appliedTo(scenario, group);
    }

    /// The scenario with that remedy, as it is run: delayed and thinned.
    Scenario scenarioToTry(const Remedy& remedy) const;

    Scenario scenario;
    /// How much later the actions come in those runs, so that the group has formed under every option.
    Duration delay{};
    GroupId group;
    std::vector<Goal> goals;
    bool areGoalsSuggested = false;
    Thinning thinning = Thinning::none();
    AdviceOption baseline;
    /// The best first: those that meet the goals, by the number of their changes, and then the others, by how
    /// close they come.
    std::vector<AdviceOption> options;

    Q_DECLARE_TR_FUNCTIONS(Advice)
};

} // namespace lab
