#include "broker/sim/scenario/action.h"

#include "broker/core/overloaded.h"

namespace lab {

namespace {

template <typename Kind>
concept HasSeveralVerbs = Kind::kVerbs.size() > 1;

/// Looks among an action's fields for the one that is called "target".
struct TargetFinder {
    template <typename Value>
    void required(std::string_view key, const Value& value, const auto&... /*rules*/) {
        if constexpr (OneOf<Value, Target, std::string>) {
            if (key == "target") {
                found = value;
            }
        }
    }

    static void optional(const auto&... /*field*/) {}

    std::optional<Target> found;
};

} // namespace

std::string textOf(const Target& target) {
    return std::visit(Overloaded{
                          [](const std::string& name) { return name; },
                          [](const PartitionName& led) { return "leader(" + nameOf(led) + ")"; },
                          [](const GroupId& group) { return "coordinator(" + group.value + ")"; },
                      },
                      target);
}

bool isAdminAction(const Action& action) {
    return std::visit([]<typename Kind>(const Kind&) { return AlternativeOf<Kind, AdminAction>; }, action);
}

std::vector<Action> blankActions() {
    std::vector<Action> actions;
    forEachAlternative<Action>([&actions]<typename Kind>(std::type_identity<Kind>) {
        Kind blank;
        for (std::size_t verb = 0; verb < Kind::kVerbs.size(); ++verb) {
            if constexpr (HasSeveralVerbs<Kind>) {
                blank.verb = static_cast<decltype(blank.verb)>(verb);
            }
            actions.emplace_back(blank);
        }
    });
    return actions;
}

std::string_view verbOf(const Action& action) {
    const auto find = []<typename Kind>(const Kind& body) {
        if constexpr (HasSeveralVerbs<Kind>) {
            return Kind::kVerbs.at(static_cast<std::size_t>(body.verb));
        } else {
            return Kind::kVerbs.front();
        }
    };
    return std::visit(find, action);
}

std::optional<Target> targetOf(Action action) {
    TargetFinder finder;
    std::visit([&finder](auto& body) { body.describe(finder); }, action);
    return finder.found;
}

std::optional<std::int32_t> terminalOf(const Action& action) {
    const auto find = []<typename Kind>(const Kind& body) -> std::optional<std::int32_t> {
        if constexpr (OneOf<Kind, TypeText, ControlKey>) {
            return body.terminal;
        }
        return std::nullopt;
    };
    return std::visit(find, action);
}

bool does(const Action& action, ProcessSignal signal) {
    const auto* sent = std::get_if<Signal>(&action);
    return sent != nullptr ? sent->verb == signal
                           : signal == ProcessSignal::Kill && std::holds_alternative<PowerCut>(action);
}

bool does(const Action& action, LinkChange::Verb verb) {
    const auto* change = std::get_if<LinkChange>(&action);
    return change != nullptr && change->verb == verb;
}

} // namespace lab
