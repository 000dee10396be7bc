#pragma once

#include <array>
#include <string_view>

namespace lab {

/// The kinds of group that a coordinator has. Kafka: GroupType.
enum class GroupType {
    /// A member makes the assignment, and all take part in each rebalance.
    Classic,
    /// KIP-848: the coordinator makes a target assignment, and each member moves towards it on its own.
    Consumer,
};

/// The facts about a type of group that are needed outside its own code.
struct GroupTypeInfo {
    /// As group.protocol and Kafka's tools spell it.
    std::string_view name;
    // The settings that have these jobs.
    std::string_view sessionTimeoutKey;
    std::string_view heartbeatIntervalKey;
    std::string_view assignorKey;
    /// Whether each member has a target, beside what it is assigned now.
    bool hasTargets = false;
};

/// In the order of GroupType.
inline constexpr std::array kGroupTypes{
    GroupTypeInfo{
        .name = "classic",
        .sessionTimeoutKey = "session.timeout.ms",
        .heartbeatIntervalKey = "heartbeat.interval.ms",
        .assignorKey = "partition.assignment.strategy",
    },
    GroupTypeInfo{
        .name = "consumer",
        .sessionTimeoutKey = "group.consumer.session.timeout.ms",
        .heartbeatIntervalKey = "group.consumer.heartbeat.interval.ms",
        .assignorKey = "group.remote.assignor",
        .hasTargets = true,
    },
};

constexpr const GroupTypeInfo& infoOf(GroupType type) {
    return kGroupTypes.at(static_cast<std::size_t>(type));
}

} // namespace lab
