#pragma once

#include "broker/core/ids.h"
#include "broker/kafka/config/config.h"
#include "broker/kafka/config/kafka_version.h"
#include "broker/kafka/config/offset_reset.h"

#include <map>

namespace lab {

/// A group's settings on the brokers, with the brokers' defaults wherever it has none of its own.
/// Kafka: GroupConfig.
struct GroupConfig {
    /// What a coordinator asks of the members of a KIP-848 group or a share group.
    struct Heartbeats {
        Duration interval{};
        Duration sessionTimeout{};
    };

    static GroupConfig of(const KafkaVersion& kafka, const Config& cluster, const Config& own);
    /// The group defaults that the brokers' settings override, translated to a group's keys.
    static Config defaultsOf(const KafkaVersion& kafka, const Config& cluster);

    Heartbeats consumer;
    Heartbeats share;
    Duration recordLockDuration{};
    OffsetReset shareOffsetReset;
    /// The settings that the group has been given, without the defaults.
    Config own;
};

/// Kafka: GroupConfigManager.
struct GroupConfigs {
    GroupConfig defaults;
    /// Only the groups that have settings of their own are listed.
    std::map<GroupId, GroupConfig> own;

    const GroupConfig& of(const GroupId& group) const {
        const auto found = own.find(group);
        return found != own.end() ? found->second : defaults;
    }
};

} // namespace lab
