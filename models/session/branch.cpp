#include "models/session/branch.h"

#include "broker/sim/world/initial_cluster.h"
#include "broker/sim/world/journal.h"
#include "models/run/work_pool.h"
#include "models/scenario/edits.h"
#include "models/scenario/part_edits.h"

namespace lab {

namespace {

/// The actions up to and including `time`.
std::span<const TimedAction> actionsUpTo(const Scenario& scenario, Instant time) {
    return {scenario.actions.begin(), std::ranges::upper_bound(scenario.actions, time, {}, &TimedAction::at)};
}

/// The setup without the consumers that have not started by `time`, which make no difference until then.
Setup setupUpTo(Setup setup, Instant time) {
    for (GroupSpec& group : setup.groups) {
        while (!group.consumers.empty() && group.consumers.back().start > time) {
            group.consumers.pop_back();
        }
    }
    return setup;
}

bool sharesPast(const Scenario& one, const Scenario& other, Instant time) {
    return std::ranges::equal(actionsUpTo(one, time), actionsUpTo(other, time)) &&
           setupUpTo(one.setup, time) == setupUpTo(other.setup, time);
}

/// The journal's requests name topics by ids, which depend on the scenario's list of topics, so that list
/// must be unchanged too.
bool mayKeepJournal(const Scenario& present, const Scenario& changed, Instant upTo) {
    return present.journal && sharesPast(present, changed, upTo) &&
           topicNamesOf(present.setup) == topicNamesOf(changed.setup);
}

/// Removes the consumers that start after `after` and up to `upTo`, since a late start is like an action. A
/// consumer that an earlier action names has to stay.
void dropArrivals(Scenario& scenario, Instant after, Instant upTo) {
    std::vector<std::string> names;
    for (const GroupSpec& group : scenario.setup.groups) {
        for (const ConsumerSpec& consumer : group.consumers) {
            if (consumer.start > after && consumer.start <= upTo) {
                names.push_back(consumer.name);
            }
        }
    }
    for (const TimedAction& timed : actionsUpTo(scenario, after)) {
        if (const std::optional<Target> target = targetOf(timed.action)) {
            std::erase(names, textOf(*target));
        }
    }
    for (const std::string& name : names) {
        removePart(scenario, {Part::Kind::Consumer, name});
    }
}

} // namespace

Branch Branch::changedTo(Scenario changed) const {
    const bool keepsJournal =
        scenario->journal && mayKeepJournal(*scenario, changed, scenario->journal->end() - Duration(1));
    changed.journal = keepsJournal ? scenario->journal : nullptr;
    return extendedTo(std::make_shared<const Scenario>(std::move(changed)));
}

Branch Branch::extendedTo(std::shared_ptr<const Scenario> extended) const {
    Branch next{std::move(extended)};
    if (frontier && scenario->setup == next.scenario->setup && scenario->journal == next.scenario->journal &&
        sharesPast(*scenario, *next.scenario, frontier->now)) {
        auto same = std::make_shared<Snapshot>(*frontier);
        same->scenario = next.scenario;
        next.frontier = freedOnPool(std::move(same));
    }
    if (ghost && sharesPast(*scenario, *next.scenario, ghost->forkedAt - Duration(1))) {
        next.ghost = ghost;
    }
    return next;
}

Branch Branch::forkedAt(Instant time, Scenario changed) const {
    const bool cutsJournal = scenario->journal && scenario->journal->end() > time;
    if (!frontier || (frontier->now <= time && !cutsJournal)) {
        return changedTo(std::move(changed));
    }
    changed.journal =
        mayKeepJournal(*scenario, changed, time - Duration(1)) ? scenario->journal->endedAt(time) : nullptr;
    std::erase_if(changed.actions,
                  [&](const TimedAction& timed) { return timed.at > time && timed.at <= frontier->now; });
    dropArrivals(changed, time, frontier->now);
    return {.scenario = std::make_shared<const Scenario>(std::move(changed)), .ghost = Ghost{time, frontier}};
}

Branch Branch::swappedWithGhost() const {
    return {ghost->frontier->scenario, ghost->frontier,
            frontier ? std::optional(Ghost{ghost->forkedAt, frontier}) : std::nullopt};
}

} // namespace lab
