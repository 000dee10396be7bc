#include "broker/kafka/config/config_description.h"

namespace lab {

namespace {

/// Each layer overrides those before it.
std::vector<ConfigEntry> describeLayers(const SettingTable& table,
                                        const std::vector<std::pair<ConfigSource, Config>>& layers) {
    std::map<std::string, std::vector<ConfigEntry::Value>> values;
    for (const Setting& setting : table) {
        if (!setting.defaultValue.empty()) {
            values[std::string(setting.key)] = {{std::string(setting.defaultValue)}};
        }
    }
    for (const auto& [source, config] : layers) {
        for (const auto& [key, text] : config) {
            values[key].insert(values[key].begin(), {text, source});
        }
    }
    std::vector<ConfigEntry> entries;
    entries.reserve(values.size());
    for (auto& [key, ofKey] : values) {
        entries.push_back({key, std::move(ofKey), table.scope() == Scope::Broker});
    }
    return entries;
}

} // namespace

std::vector<ConfigEntry> describeBrokerConfig(const ClusterConfig& cluster) {
    return describeLayers(cluster.kafka->broker, {{ConfigSource::Broker, cluster.settings}});
}

std::vector<ConfigEntry> describeTopicConfig(const ClusterConfig& cluster, const Config& own) {
    const Config defaults = TopicConfig::defaultsOf(*cluster.kafka, cluster.settings);
    return describeLayers(cluster.kafka->topic,
                          {{ConfigSource::Broker, defaults}, {ConfigSource::Topic, own}});
}

} // namespace lab
