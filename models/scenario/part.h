#pragma once

#include "broker/sim/scenario/scenario.h"

#include <algorithm>
#include <string>

namespace lab {

/// Names one part of a scenario.
struct Part {
    enum class Kind {
        Cluster,
        Topic,
        Producer,
        Group,
        Consumer,
        ScenarioAction,
    };

    Kind kind = Kind::Cluster;
    /// Empty for the cluster, and for a part that is still to be added.
    std::string name;
    /// An action's index in the scenario's list. Other kinds of part do not use it.
    std::size_t index = 0;

    bool operator==(const Part&) const = default;
};

/// The topic, producer or consumer of that name; null if there is none.
template <typename Specs>
auto* findNamed(Specs& specs, const std::string& name) {
    const auto found = std::ranges::find_if(specs, [&](const auto& spec) { return spec.name == name; });
    return found == specs.end() ? nullptr : &*found;
}

template <typename AnySetup>
auto* findGroup(AnySetup& setup, const std::string& id) {
    const auto found = std::ranges::find(setup.groups, GroupId{id}, &GroupSpec::id);
    return found == setup.groups.end() ? nullptr : &*found;
}

template <typename AnySetup>
auto* findGroupOfConsumer(AnySetup& setup, const std::string& consumer) {
    const auto found = std::ranges::find_if(setup.groups, [&](const GroupSpec& group) {
        return findNamed(group.consumers, consumer) != nullptr;
    });
    return found == setup.groups.end() ? nullptr : &*found;
}

} // namespace lab
