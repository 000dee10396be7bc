#pragma once

#include <array>
#include <string_view>

namespace lab {

/// The kinds of group that a coordinator has. Kafka: GroupType.
enum class GroupType {
    /// One member, the group's leader, makes the assignment, and all members take part in each rebalance.
    Classic,
    /// KIP-848: the coordinator makes a target assignment, and each member moves towards it on its own.
    Consumer,
    /// KIP-932: members share partitions, and each partition's leader hands out its records.
    Share,
};

/// The facts about a type of group that are needed outside its own code.
struct GroupTypeInfo {
    /// The type's name, as group.protocol and Kafka's tools spell it.
    std::string_view name;
    // The keys of the settings that control this type of group.
    std::string_view sessionTimeoutKey;
    std::string_view heartbeatIntervalKey;
    std::string_view assignorKey;
    /// Whether each member has a target assignment in addition to its current one.
    bool hasTargets = false;
};

/// One entry for each GroupType, in the order of the enumeration.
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
    GroupTypeInfo{
        .name = "share",
        .sessionTimeoutKey = "group.share.session.timeout.ms",
        .heartbeatIntervalKey = "group.share.heartbeat.interval.ms",
        .assignorKey = "group.share.assignors",
    },
};

constexpr const GroupTypeInfo& infoOf(GroupType type) {
    return kGroupTypes.at(static_cast<std::size_t>(type));
}

} // namespace lab
