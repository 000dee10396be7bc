#pragma once

#include "broker/kafka/config/dynamic_broker_config.h"

namespace lab {

// What DescribeConfigs reports about the settings of a broker, a topic or a group. Kafka: ConfigHelper.

/// Where a value comes from, with the numbers that Kafka sends.
enum class ConfigSource : std::int8_t {
    Topic = 1,
    DynamicBroker = 2,
    DynamicDefault = 3,
    Broker = 4,
    Default = 5,
    Group = 8,
};

struct ConfigEntry {
    struct Value {
        std::string text;
        ConfigSource source = ConfigSource::Default;
        /// The key under which the source has the value, such as log.segment.bytes for segment.bytes. It is
        /// empty for a default that no setting of the brokers stands for, which Kafka lists as no synonym.
        std::string key;
    };

    std::string key;
    /// The setting's value from each source that has one. The first is in force, and overrides the others.
    std::vector<Value> values;
    bool isReadOnly = false;
};

// These list the modelled settings and any others that have been given, sorted by key.
std::vector<ConfigEntry> describeBrokerConfig(const ClusterConfig& cluster,
                                              const DynamicBrokerConfig& dynamic, BrokerId broker);
std::vector<ConfigEntry> describeTopicConfig(const ClusterConfig& cluster, const DynamicBrokerConfig& dynamic,
                                             const Config& own);
std::vector<ConfigEntry> describeGroupConfig(const ClusterConfig& cluster, const Config& own);

/// Lists only what has been set for all brokers while they run.
std::vector<ConfigEntry> describeBrokerDefaults(const DynamicBrokerConfig& dynamic);

} // namespace lab
