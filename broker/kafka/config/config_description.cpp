#include "broker/kafka/config/config_description.h"

#include "broker/kafka/config/group_config.h"
#include "broker/kafka/config/topic_config.h"

namespace lab {

namespace {

Config defaultsIn(const SettingTable& table) {
    Config defaults;
    for (const Setting& setting : table) {
        if (!setting.defaultValue.empty()) {
            defaults.emplace(setting.key, setting.defaultValue);
        }
    }
    return defaults;
}

std::string keyAtSource(const SettingTable& table, const std::string& key, ConfigSource source) {
    const Setting* setting = table.find(key);
    if (table.scope() == Scope::Broker || source == ConfigSource::Topic || source == ConfigSource::Group ||
        setting == nullptr) {
        return key;
    }
    // The defaults of these two come from settings in hours, and the ones in milliseconds have none.
    const bool hasNoDefault = key == "retention.ms" || key == "segment.ms";
    const bool isUnlisted =
        source == ConfigSource::Default && (hasNoDefault || table.scope() == Scope::Group);
    return isUnlisted ? std::string() : std::string(setting->brokerKey);
}

/// Each layer overrides those before it.
std::vector<ConfigEntry> describeLayers(const SettingTable& table,
                                        const std::vector<std::pair<ConfigSource, Config>>& layers) {
    std::map<std::string, std::vector<ConfigEntry::Value>> values;
    for (const auto& [source, config] : layers) {
        for (const auto& [key, text] : config) {
            values[key].insert(values[key].begin(), {text, source, keyAtSource(table, key, source)});
        }
    }
    std::vector<ConfigEntry> entries;
    entries.reserve(values.size());
    for (auto& [key, ofKey] : values) {
        entries.push_back({key, std::move(ofKey)});
    }
    return entries;
}

} // namespace

std::vector<ConfigEntry> describeBrokerConfig(const ClusterConfig& cluster,
                                              const DynamicBrokerConfig& dynamic, BrokerId broker) {
    const SettingTable& table = cluster.kafka->broker;
    std::vector<ConfigEntry> entries =
        describeLayers(table, {{ConfigSource::Default, defaultsIn(table)},
                               {ConfigSource::Broker, cluster.settings},
                               {ConfigSource::DynamicDefault, dynamic.defaults},
                               {ConfigSource::DynamicBroker, dynamic.ownOf(broker)}});
    for (ConfigEntry& entry : entries) {
        entry.isReadOnly = !DynamicBrokerConfig::isChangeable(*cluster.kafka, entry.key, true);
    }
    return entries;
}

std::vector<ConfigEntry> describeTopicConfig(const ClusterConfig& cluster, const DynamicBrokerConfig& dynamic,
                                             const Config& own) {
    const KafkaVersion& kafka = *cluster.kafka;
    return describeLayers(kafka.topic,
                          {{ConfigSource::Default, defaultsIn(kafka.topic)},
                           {ConfigSource::Broker, TopicConfig::defaultsOf(kafka, cluster.settings)},
                           {ConfigSource::DynamicDefault, TopicConfig::defaultsOf(kafka, dynamic.defaults)},
                           {ConfigSource::Topic, own}});
}

std::vector<ConfigEntry> describeGroupConfig(const ClusterConfig& cluster, const Config& own) {
    const KafkaVersion& kafka = *cluster.kafka;
    return describeLayers(kafka.group,
                          {{ConfigSource::Default, defaultsIn(kafka.group)},
                           {ConfigSource::Broker, GroupConfig::defaultsOf(kafka, cluster.settings)},
                           {ConfigSource::Group, own}});
}

std::vector<ConfigEntry> describeBrokerDefaults(const DynamicBrokerConfig& dynamic) {
    return describeLayers(SettingTable(Scope::Broker, {}),
                          {{ConfigSource::DynamicDefault, dynamic.defaults}});
}

} // namespace lab
