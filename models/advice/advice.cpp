#include "models/advice/advice.h"

#include "models/advice/candidates.h"
#include "models/advice/price.h"
#include "models/advice/quiet_scenario.h"
#include "models/findings/run_findings.h"
#include "models/io/errors.h"
#include "models/run/parallel_work.h"
#include "models/scenario/part.h"

#include <algorithm>
#include <iterator>
#include <limits>
#include <ranges>
#include <string>
#include <tuple>
#include <utility>

namespace lab {

namespace {

/// The search for one Advice.
class RemedySearch {
public:
    RemedySearch(const AdviceRequest& request, const Progress& progress)
        : request_(request),
          progress_(progress),
          advice_{.scenario = request.scenario, .goals = request.goals} {
        advice_.scenario.journal.reset();
    }

    Advice run() {
        chooseGroup();
        chooseDelay();
        advice_.baseline = std::move(measure({Remedy()}, 0.04, 0.16).front());
        std::vector<Remedy> alone = candidates();
        if (smallestBatchWith(alone) < advice_.thinning.factor()) {
            thin(alone);
            advice_.baseline = std::move(measure({Remedy()}, 0.16, 0.2).front());
        }
        advice_.areGoalsSuggested = advice_.goals.empty();
        advice_.goals =
            advice_.areGoalsSuggested ? Goal::suggestedBy(advice_.baseline.trials) : advice_.goals;
        judge(advice_.baseline);
        add(measure(alone, 0.2, 0.55));
        add(measure(combinations(), 0.55, 0.8));
        addPricesAndRollouts();

        return std::move(advice_);
    }

private:
    const GroupSpec& group() const { return *findGroup(advice_.scenario.setup, advice_.group.value); }

    void chooseGroup() {
        std::vector<GroupId> ids;
        for (const GroupSpec& any : advice_.scenario.setup.groups) {
            if (!any.consumers.empty() && request_.group.value_or(any.id) == any.id) {
                ids.push_back(any.id);
            }
        }
        if (ids.empty()) {
            throw InputError(
                Advice::tr("a remedy needs a group that the scenario lists, with at least one consumer"));
        }
        advice_.group = ids.front();
        thin({});
        if (ids.size() > 1) {
            const Findings findings =
                findingsOf(*snapshotAt(advice_.thinning.appliedTo(advice_.scenario),
                                       kStart + advice_.scenario.duration, partOf(progress_, 0, 0.04)));
            const auto worst = std::ranges::find_if(findings, [&ids](const Finding& finding) {
                return finding.group && contains(ids, *finding.group);
            });
            advice_.group = worst != findings.end() ? *worst->group : ids.front();
        }
    }

    /// Slow callbacks make a group take minutes to form under KIP-848, which says nothing about the trouble.
    void chooseDelay() {
        const Scenario& scenario = advice_.scenario;
        const Scenario quiet = quietScenarioOf(scenario, advice_.group);
        const Instant first = firstDisturbance(scenario, kStart + scenario.duration);
        if (callbackTimeIn(quiet) > Duration() && !scenario.actions.empty() && first > kStart &&
            first == scenario.actions.front().at) {
            advice_.delay =
                std::clamp<Duration>(std::chrono::ceil<std::chrono::seconds>(settledIn(quiet) - first),
                                     Duration(), std::chrono::minutes(10));
        }
    }

    /// A thinned record must not be more than a whole batch.
    std::int64_t smallestBatchWith(const std::vector<Remedy>& remedies) const {
        std::int64_t smallest = std::numeric_limits<std::int64_t>::max();
        for (const GroupSpec& any : advice_.scenario.setup.groups) {
            for (const ConsumerSpec& consumer : any.consumers) {
                smallest = std::min(smallest, withGroupDefaults(consumer, any)
                                                  .configUnder(*advice_.scenario.setup.cluster.kafka)
                                                  .maxPollRecords);
            }
        }
        for (const Remedy& remedy : remedies) {
            if (const SettingChange* batch = remedy.find("max.poll.records")) {
                smallest = std::min<std::int64_t>(smallest, std::stoll(batch->value));
            }
        }
        return smallest;
    }

    void thin(const std::vector<Remedy>& remedies) {
        advice_.thinning =
            request_.isExact ? Thinning::none() : Thinning::of(advice_.scenario, smallestBatchWith(remedies));
    }

    std::vector<Remedy> candidates() const {
        Findings findings;
        for (const Trial& trial : advice_.baseline.trials.bySeed) {
            std::ranges::copy(trial.findings, std::back_inserter(findings));
        }
        return Candidates::of(advice_.scenario, group(), ranked(std::move(findings)),
                              request_.mayChangeApplication);
    }

    /// Pairs of the best few options that help alone, and all of those together.
    std::vector<Remedy> combinations() const {
        constexpr std::size_t kMostCombined = 3;
        std::vector<Remedy> parts;
        for (const AdviceOption& option : advice_.options) {
            const auto isAlternative = [&option](const Remedy& part) {
                return part.find(option.remedy.changes.front().key) != nullptr ||
                       option.remedy.find(part.changes.front().key) != nullptr;
            };
            const bool helps = option.comesCloser || harmOf(option) < harmOf(advice_.baseline);
            if (parts.size() < kMostCombined && !option.isHarmful && helps &&
                std::ranges::none_of(parts, isAlternative)) {
                parts.push_back(option.remedy);
            }
        }
        std::vector<Remedy> all;
        for (const Remedy& part : parts) {
            for (const Remedy& earlier : std::vector(all)) {
                if (std::optional<Remedy> both = earlier.with(part)) {
                    all.push_back(std::move(*both));
                }
            }
            all.push_back(part);
        }
        std::erase_if(all, [this](const Remedy& remedy) {
            return std::ranges::count(advice_.options, remedy, &AdviceOption::remedy) > 0;
        });
        return all;
    }

    /// Leaves out the remedies that the scenario cannot have, such as a static member of a share group.
    std::vector<AdviceOption> measure(const std::vector<Remedy>& remedies, double from, double to) const {
        const auto seeds = static_cast<std::size_t>(request_.seeds);
        std::vector<AdviceOption> options;
        std::vector<Scenario> scenarios;
        for (const Remedy& remedy : remedies) {
            try {
                scenarios.push_back(advice_.scenarioToTry(remedy));
                options.push_back({remedy, {std::vector<Trial>(seeds)}});
            } catch (const InputError&) {
                if (remedy.changes.empty()) {
                    throw;
                }
            }
        }
        const auto tryOne = [&](std::size_t index, const Progress& progress) {
            Scenario scenario = scenarios[index / seeds];
            scenario.setup.seed += index % seeds;
            options[index / seeds].trials.bySeed[index % seeds] =
                Trial::of(std::move(scenario), advice_.group, progress, advice_.thinning.factor());
        };
        doInParallel(options.size() * seeds, tryOne, partOf(progress_, from, to));
        return options;
    }

    void judge(AdviceOption& option) const {
        const auto workDone = [](const Trial& trial) {
            return trial.figure("processed") - trial.figure("duplicates");
        };
        option.meetsGoals = std::ranges::all_of(
            advice_.goals, [&option](const Goal& goal) { return goal.shortfallOf(option.trials) == 0; });
        constexpr double kLeastGain = 0.05;
        const double gain = shortfallOf(advice_.baseline) - shortfallOf(option);
        option.comesCloser = gain > (option.meetsGoals ? 0 : kLeastGain);
        for (std::size_t seed = 0; seed < option.trials.bySeed.size(); ++seed) {
            const Trial& own = option.trials.bySeed[seed];
            const Trial& before = advice_.baseline.trials.bySeed[seed];
            option.isHarmful = option.isHarmful ||
                               own.failedConsumers.size() > before.failedConsumers.size() ||
                               workDone(own) < workDone(before) / 2;
        }
    }

    void add(std::vector<AdviceOption> options) {
        for (AdviceOption& option : options) {
            judge(option);
            advice_.options.push_back(std::move(option));
        }
        std::ranges::stable_sort(advice_.options, {}, [this](const AdviceOption& option) {
            return std::tuple(option.isHarmful, !option.meetsGoals,
                              option.meetsGoals ? option.remedy.changes.size() : 0, shortfallOf(option),
                              harmOf(option), option.remedy.changes.size());
        });
    }

    /// Each goal counts by how much of the baseline's miss is left.
    double shortfallOf(const AdviceOption& option) const {
        double sum = 0;
        for (const Goal& goal : advice_.goals) {
            sum += goal.shortfallOf(option.trials) / std::max(goal.shortfallOf(advice_.baseline.trials), 1.0);
        }
        return sum;
    }

    /// The usual figures and the number of findings, each as a multiple of the baseline's. A second is added
    /// to times, so that milliseconds do not decide.
    double harmOf(const AdviceOption& option) const {
        const auto findingsOf = [](const AdviceOption& any) {
            return static_cast<double>(any.trials.bySeed.front().findings.size());
        };
        double sum = findingsOf(option) / (findingsOf(advice_.baseline) + 1);
        for (const char* name : {"unread_ms", "wait_ms", "duplicates", "lost", "skipped"}) {
            const FigureKind& kind = FigureKind::named(name);
            const std::int64_t floor = kind.isTime() ? 1000 : 10 * advice_.thinning.factor();
            sum += static_cast<double>(option.trials.median(kind) + floor) /
                   static_cast<double>(advice_.baseline.trials.median(kind) + floor);
        }
        return sum;
    }

    void addPricesAndRollouts() {
        const auto complete = [this](std::size_t index, const Progress& progress) {
            AdviceOption& option = advice_.options[index];
            // Several short runs follow each other, so they only get the chance to be cancelled.
            option.price << Price::inOwnRun(advice_.baseline.trials, option.trials)
                         << Price::underStress(advice_.scenario, advice_.group, option.remedy,
                                               partOf(progress, 0, 0));
            option.rollout = RolloutPlanner::plan(advice_.scenario, advice_.group, option.remedy,
                                                  partOf(progress, 0.3, 0.3));
        };
        doInParallel(advice_.options.size(), complete, partOf(progress_, 0.8, 1));
    }

    const AdviceRequest& request_;
    const Progress& progress_;
    Advice advice_;
};

} // namespace

Scenario Advice::scenarioToTry(const Remedy& remedy) const {
    Scenario tried = remedy.appliedTo(scenario, group);
    tried.duration += delay;
    for (ConsumerSpec& consumer :
         tried.setup.groups | std::views::transform(&GroupSpec::consumers) | std::views::join) {
        consumer.start +=
            !tried.actions.empty() && consumer.start >= tried.actions.front().at ? delay : Duration();
    }
    for (TimedAction& timed : tried.actions) {
        timed.at += delay;
    }
    return thinning.appliedTo(std::move(tried));
}

Advice Advice::find(const AdviceRequest& request, const Progress& progress) {
    return RemedySearch(request, progress).run();
}

} // namespace lab
