#include "broker/sim/scenario/action.h"

#include "broker/core/overloaded.h"

#include <array>

namespace lab {

std::span<const std::string_view> verbNames() {
    static constexpr auto kNames = std::to_array<std::string_view>(
        {"kill", "stop", "start", "freeze", "thaw", "cut", "heal", "produce", "set", "add-partitions",
         "reassign", "elect-preferred", "reset-offsets", "assign"});
    static_assert(kNames.size() == static_cast<std::size_t>(Verb::Assign) + 1);
    return kNames;
}

std::string_view nameOf(Verb verb) {
    return verbNames()[static_cast<std::size_t>(verb)];
}

std::string textOf(const Target& target) {
    return std::visit(Overloaded{
                          [](const std::string& name) { return name; },
                          [](const PartitionName& led) { return "leader(" + nameOf(led) + ")"; },
                          [](const GroupId& group) { return "coordinator(" + group.value + ")"; },
                      },
                      target);
}

Verb verbOf(const Action& action) {
    return std::visit(Overloaded{
                          [](const Signal& signal) { return signal.verb; },
                          [](const LinkChange& change) { return change.verb; },
                          [](const Produce&) { return Verb::Produce; },
                          [](const Reconfigure&) { return Verb::Set; },
                          [](const AddPartitions&) { return Verb::AddPartitions; },
                          [](const Reassign&) { return Verb::Reassign; },
                          [](const ElectPreferred&) { return Verb::ElectPreferred; },
                          [](const ResetOffsets&) { return Verb::ResetOffsets; },
                          [](const Assign&) { return Verb::Assign; },
                      },
                      action);
}

std::optional<Target> targetOf(const Action& action) {
    using Result = std::optional<Target>;
    const Overloaded find{
        [](const Signal& signal) { return Result(signal.target); },
        [](const LinkChange& change) { return Result(change.target); },
        [](const Produce& burst) { return Result(burst.producer); },
        [](const Reconfigure& change) { return Result(change.client); },
        [](const Assign& order) { return Result(order.consumer); },
        [](const AddPartitions&) { return Result(); },
        [](const Reassign&) { return Result(); },
        [](const ElectPreferred&) { return Result(); },
        [](const ResetOffsets&) { return Result(); },
    };
    return std::visit(find, action);
}

} // namespace lab
