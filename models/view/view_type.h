#pragma once

#include "models/run/capabilities.h"

#include <array>
#include <stdexcept>
#include <string_view>

namespace lab {

/// What is known of a view without drawing it. A view is a tab in the window, a chart that can be exported,
/// or both. The code that draws it is its ViewDefinition, in gui/views/.
struct ViewType {
    /// What has to be replayed for the view, because a snapshot does not hold it.
    enum class Replay {
        None,
        Comparison,
        Trace,
    };

    /// When a step of a lesson may show the view.
    enum class InLessons {
        Always,
        WithGroup,
        Never,
    };

    /// The view's name, as lessons and the command line spell it.
    const char* name;
    InLessons inLessons = InLessons::Always;
    Replay replay = Replay::None;
    /// Most views show internals, which cannot be seen of a real cluster that is watched from outside.
    bool showsInternals = true;

    bool isPossibleWith(const Capabilities& can) const {
        return (can.showInternals || !showsInternals) && (can.replay || replay == Replay::None);
    }
};

/// Every view. The window's tabs come in this order, so those of one section belong together.
inline constexpr std::array kViewTypes = [] {
    using enum ViewType::InLessons;
    using Replay = ViewType::Replay;
    return std::array{
        ViewType{.name = "flow"},
        ViewType{.name = "assignment", .inLessons = WithGroup, .showsInternals = false},
        ViewType{.name = "offsets", .inLessons = WithGroup, .showsInternals = false},
        ViewType{.name = "compare", .inLessons = WithGroup, .replay = Replay::Comparison},
        ViewType{.name = "replicas", .showsInternals = false},
        ViewType{.name = "log"},
        ViewType{.name = "data-path"},
        ViewType{.name = "protocol", .inLessons = WithGroup, .replay = Replay::Trace},
        ViewType{.name = "pipeline", .inLessons = WithGroup},
        ViewType{.name = "producer"},
        ViewType{.name = "transactions"},
        ViewType{.name = "throughput"},
        ViewType{.name = "timeline", .inLessons = Never, .showsInternals = false},
        ViewType{.name = "lag", .inLessons = Never, .showsInternals = false},
        ViewType{.name = "failover", .inLessons = Never, .showsInternals = false},
        ViewType{.name = "records", .inLessons = Never},
        ViewType{.name = "setup", .inLessons = Never},
    };
}();

/// Finds a view while compiling, so that a name which is not in kViewTypes fails the build.
consteval const ViewType* viewType(std::string_view name) {
    for (const ViewType& type : kViewTypes) {
        if (name == type.name) {
            return &type;
        }
    }
    throw std::invalid_argument("kViewTypes has no view of this name");
}

} // namespace lab
