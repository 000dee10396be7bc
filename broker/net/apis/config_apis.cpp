#include "broker/core/contains.h"
#include "broker/net/apis/apis.h"

namespace lab::wire {

namespace {

using ConfigEntry = DescribeConfigs::Entry;

/// Lists the modelled settings and any others that are given. Each layer overrides those before it.
Array<ConfigEntry> entriesOf(const SettingTable& table,
                             const std::vector<std::pair<std::int8_t, Config>>& layers) {
    std::map<std::string, ConfigEntry> entries;
    const auto set = [&](const std::string& key, const std::string& value, std::int8_t source) {
        ConfigEntry& entry = entries[key];
        entry.key = key;
        entry.value = value;
        entry.source = source;
        entry.isReadOnly = table.scope() == Scope::Broker;
        entry.synonyms.push_front({key, value, source});
    };
    for (const Setting& setting : table) {
        if (!setting.defaultValue.empty()) {
            set(std::string(setting.key), std::string(setting.defaultValue), DescribeConfigs::kDefault);
        }
    }
    for (const auto& [source, config] : layers) {
        for (const auto& [key, value] : config) {
            set(key, value, source);
        }
    }
    Array<ConfigEntry> listed;
    for (auto& [key, entry] : entries) {
        listed.push_back(std::move(entry));
    }
    return listed;
}

DescribeConfigs::Result describeResource(const Exchange& exchange,
                                         const DescribeConfigs::Resource& resource) {
    const ClusterConfig& cluster = exchange.world().cluster();
    DescribeConfigs::Result result{.type = resource.type, .name = resource.name};
    if (resource.type == DescribeConfigs::kTopic) {
        if (const std::optional<TopicId> topic = exchange.findTopic(resource.name)) {
            result.entries = settingsOfTopic(cluster, cluster.topic(*topic).own);
        } else {
            result.error = ErrorCode::UnknownTopicOrPartition;
        }
    } else if (resource.type == DescribeConfigs::kBroker &&
               resource.name == std::to_string(exchange.broker().value)) {
        result.entries =
            entriesOf(cluster.kafka->broker, {{DescribeConfigs::kSetForBroker, cluster.settings}});
    } else if (resource.type != DescribeConfigs::kBroker || !resource.name.empty()) {
        // A broker without a name stands for the defaults that were set at run time, of which there are none.
        result.error = ErrorCode::InvalidRequest;
    }
    return result;
}

} // namespace

Array<ConfigEntry> settingsOfTopic(const ClusterConfig& cluster, const Config& own) {
    return entriesOf(cluster.kafka->topic, {{DescribeConfigs::kSetForBroker,
                                             TopicConfig::defaultsOf(*cluster.kafka, cluster.settings)},
                                            {DescribeConfigs::kSetForTopic, own}});
}

void serve(Exchange& exchange, const DescribeConfigs::Request& request, DescribeConfigs::Response& response) {
    const auto keyOf = [](const DescribeConfigs::Resource& resource) {
        return std::pair(resource.type, resource.name);
    };
    for (const DescribeConfigs::Resource& resource : distinct(request.resources, keyOf)) {
        Array<ConfigEntry>& entries =
            response.results.emplace_back(describeResource(exchange, resource)).entries;
        if (resource.keys && !resource.keys->empty()) {
            entries.remove_if([&](const ConfigEntry& entry) { return !contains(*resource.keys, entry.key); });
        }
        for (ConfigEntry& entry : entries) {
            entry.synonyms.resize(request.wantsSynonyms ? entry.synonyms.size() : 0);
        }
    }
}

} // namespace lab::wire
