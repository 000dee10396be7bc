#include "models/live/additions.h"

#include "broker/sim/world/initial_cluster.h"
#include "models/scenario/edits.h"

namespace lab {

std::optional<Scenario> withAdditionsAt(const Scenario& present, const Scenario& changed, Instant time) {
    if (changed.setup.groups.size() != present.setup.groups.size() ||
        topicNamesOf(changed.setup) != topicNamesOf(present.setup)) {
        return std::nullopt;
    }
    Scenario extended = present;
    extended.title = changed.title;
    extended.duration = changed.duration;
    extended.setup = changed.setup;

    Setup withoutNewcomers = changed.setup;
    for (std::size_t group = 0; group < present.setup.groups.size(); ++group) {
        std::vector<ConsumerSpec>& consumers = extended.setup.groups[group].consumers;
        const std::size_t known = std::min(present.setup.groups[group].consumers.size(), consumers.size());
        withoutNewcomers.groups[group].consumers.resize(known);
        for (ConsumerSpec& newcomer : std::span(consumers).subspan(known)) {
            newcomer.start = std::max(newcomer.start, time);
        }
    }

    auto known = present.actions.begin();
    for (const TimedAction& timed : changed.actions) {
        if (known != present.actions.end() && timed == *known) {
            ++known;
        } else {
            addAction(extended, std::max(timed.at, time), timed.action);
        }
    }
    const bool isOnlyAdded = withoutNewcomers == present.setup && known == present.actions.end();
    return isOnlyAdded ? std::optional(std::move(extended)) : std::nullopt;
}

} // namespace lab
