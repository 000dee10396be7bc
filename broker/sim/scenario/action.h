#pragma once

#include "broker/core/names.h"
#include "broker/kafka/config/config.h"
#include "broker/kafka/protocol/data_messages.h"

#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace lab {

enum class Verb {
    Kill,
    Stop,
    Start,
    Freeze,
    Thaw,
    Cut,
    Heal,
    Produce,
    Set,
    AddPartitions,
    Reassign,
    ElectPreferred,
    ResetOffsets,
    Assign,
};

/// As scenario files and reports spell them, in the order of the enumeration.
std::span<const std::string_view> verbNames();
std::string_view nameOf(Verb verb);

/// A node's name, "leader(first-0)" or "coordinator(test)". It is resolved when its action runs.
using Target = std::variant<std::string, PartitionName, GroupId>;

std::string textOf(const Target& target);

/// Kill, Stop, Start, Freeze or Thaw.
struct Signal {
    Verb verb = Verb::Kill;
    Target target;

    bool operator==(const Signal&) const = default;
};

/// Cut or Heal.
struct LinkChange {
    Verb verb = Verb::Cut;
    Target target;
    /// Empty for all other nodes.
    std::optional<Target> from;

    bool operator==(const LinkChange&) const = default;
};

struct Produce {
    std::string producer;
    std::int64_t count = 1;
    std::optional<std::int32_t> partition;
    NullableBytes key;
    /// Empty for the producer's usual synthetic value; a null inside is a tombstone.
    std::optional<NullableBytes> value;

    bool operator==(const Produce&) const = default;
};

struct Reconfigure {
    std::string client;
    std::optional<double> rate;
    std::optional<Duration> processingTime;
    std::optional<std::vector<std::string>> topics;
    /// Takes effect at the client's next start.
    Config config;

    bool operator==(const Reconfigure&) const = default;
};

struct AddPartitions {
    std::string topic;
    std::int32_t total = 0;

    bool operator==(const AddPartitions&) const = default;
};

struct Reassign {
    PartitionName partition;
    /// The preferred leader first.
    Brokers replicas;
    /// The bytes a second at which each new replica may copy the log.
    std::optional<std::int64_t> throttle;

    bool operator==(const Reassign&) const = default;
};

struct ElectPreferred {
    bool operator==(const ElectPreferred&) const = default;
};

struct ResetOffsets {
    GroupId group;
    std::variant<LogEnd, Offset> to;

    bool operator==(const ResetOffsets&) const = default;
};

/// Under the manual strategy, gives the partitions to the consumer from now on.
struct Assign {
    std::string consumer;
    std::vector<PartitionName> partitions;

    bool operator==(const Assign&) const = default;
};

using Action = std::variant<Signal, LinkChange, Produce, Reconfigure, AddPartitions, Reassign, ElectPreferred,
                            ResetOffsets, Assign>;

Verb verbOf(const Action& action);
/// Empty for an action that is not done to a node.
std::optional<Target> targetOf(const Action& action);

struct TimedAction {
    Instant at;
    Action action;

    bool operator==(const TimedAction&) const = default;
};

} // namespace lab
