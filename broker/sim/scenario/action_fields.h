#pragma once

#include "broker/core/names.h"

#include <string>
#include <variant>

namespace lab {

// Each action has a describe() that hands its fields to a visitor, as in
//
//     fields.required("topic", topic, NameOf::Topic);
//     fields.optional("count", count, Bounds{1, 100});
//
// Reading it from a scenario file, writing it there, and renaming what it refers to all follow from that. The
// type of a field says how it is spelled. A name also says what it names, and a number what it may be.

enum class NameOf {
    Topic,
    Consumer,
    Producer,
    /// A consumer or a producer.
    Client,
};

/// Both are included.
struct Bounds {
    std::int64_t least = 0;
    std::int64_t most = 0;
};

/// The node that an action is done to: its name, or "leader(first-0)" or "coordinator(test)". Who has such a
/// role is looked up when the action runs.
using Target = std::variant<std::string, PartitionName, GroupId>;

std::string textOf(const Target& target);

} // namespace lab
