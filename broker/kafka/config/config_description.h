#pragma once

#include "broker/kafka/config/cluster_config.h"

namespace lab {

// What DescribeConfigs reports about the settings of a broker or a topic. Kafka: ConfigHelper.

/// Where a value comes from, with the numbers that Kafka sends.
enum class ConfigSource : std::int8_t {
    Topic = 1,
    Broker = 4,
    Default = 5,
};

struct ConfigEntry {
    struct Value {
        std::string text;
        ConfigSource source = ConfigSource::Default;
    };

    std::string key;
    /// The setting's value from each source that has one. The first is in force, and overrides the others.
    std::vector<Value> values;
    bool isReadOnly = false;
};

/// Both functions list the modelled settings and any others that have been given, sorted by key.
std::vector<ConfigEntry> describeBrokerConfig(const ClusterConfig& cluster);
std::vector<ConfigEntry> describeTopicConfig(const ClusterConfig& cluster, const Config& own);

} // namespace lab
