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
// The code that reads an action from a scenario file, writes it there, or renames what it refers to is such a
// visitor. The type of a field decides how it is spelled. A name comes with a NameOf, which says what it
// names, and a number with its Bounds.

enum class NameOf {
    Topic,
    Consumer,
    Producer,
    /// A consumer or a producer.
    Client,
};

/// The range of a number, including both ends.
struct Bounds {
    std::int64_t least = 0;
    std::int64_t most = 0;
};

/// The node that an action is done to, given by its name or by a role: "leader(first-0)" or
/// "coordinator(test)". The broker that has the role is looked up when the action runs.
using Target = std::variant<std::string, PartitionName, GroupId>;

std::string textOf(const Target& target);

} // namespace lab
