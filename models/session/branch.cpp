#include "models/session/branch.h"

#include "models/scenario/edits.h"

namespace lab {

namespace {

/// The actions up to and including `time`.
std::span<const TimedAction> actionsUpTo(const Scenario& scenario, Instant time) {
    return {scenario.actions.begin(), std::ranges::upper_bound(scenario.actions, time, {}, &TimedAction::at)};
}

/// Without the consumers that have not started by `time`, which make no difference until then.
Setup setupUpTo(Setup setup, Instant time) {
    for (GroupSpec& group : setup.groups) {
        while (!group.consumers.empty() && group.consumers.back().start > time) {
            group.consumers.pop_back();
        }
    }
    return setup;
}

/// A consumer's late start is as good as an action. One that an earlier action names has to stay.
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
    Branch next{std::make_shared<const Scenario>(std::move(changed))};
    const auto keepsActionsUpTo = [&](Instant time) {
        return std::ranges::equal(actionsUpTo(*scenario, time), actionsUpTo(*next.scenario, time));
    };
    if (frontier && scenario->setup == next.scenario->setup && keepsActionsUpTo(frontier->now)) {
        auto same = std::make_shared<Snapshot>(*frontier);
        same->scenario = next.scenario;
        next.frontier = std::move(same);
    }
    if (ghost) {
        const Instant shared = ghost->forkedAt - Duration(1);
        const bool keepsPast = keepsActionsUpTo(shared) &&
                               setupUpTo(scenario->setup, shared) == setupUpTo(next.scenario->setup, shared);
        next.ghost = keepsPast ? ghost : std::nullopt;
    }
    return next;
}

Branch Branch::forkedAt(Instant time, Scenario changed) const {
    if (!frontier || frontier->now <= time) {
        return changedTo(std::move(changed));
    }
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
