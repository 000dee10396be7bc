#include "models/scenario/given_settings.h"

#include "broker/kafka/config/dynamic_broker_config.h"
#include "broker/kafka/config/topic_config.h"
#include "models/scenario/config_parser.h"
#include "models/text/words.h"

#include <QRegularExpression>

namespace lab {

namespace {

[[noreturn]] void refuseValue(std::string_view key, const std::string& value, const QString& reason) {
    throw InputError(filled("Invalid value %1 for configuration %2: %3", value, key, reason));
}

void checkInteger(const Setting& setting, const std::string& value) {
    const bool isLong = setting.maximum > std::numeric_limits<std::int32_t>::max();
    bool isNumber = false;
    const std::int64_t number = isLong ? toText(value).toLongLong(&isNumber) : toText(value).toInt(&isNumber);
    if (!isNumber) {
        refuseValue(setting.key, value, isLong ? "Not a number of type LONG" : "Not a number of type INT");
    }
    if (number < setting.minimum) {
        refuseValue(setting.key, value, filled("Value must be at least %1", setting.minimum));
    }
}

std::string canonicalValue(const Setting& setting, const std::string& value) {
    if (setting.type == SettingType::Integer) {
        checkInteger(setting, value);
    }
    try {
        return ConfigParser::parseValue(setting, Field(toText(setting.key), YamlNode::typed(toText(value))));
    } catch (const InputError& error) {
        if (setting.type == SettingType::Boolean) {
            refuseValue(setting.key, value, "Expected value to be either true or false");
        }
        refuseValue(setting.key, value,
                    setting.type == SettingType::Choice
                        ? "String must be one of: " + toText(setting.choices).replace('|', ", ")
                        : error.diagnostic().cause);
    }
}

void checkUnmodelled(Scope scope, const std::string& key, const std::string& value) {
    static const QRegularExpression replicaList(R"(\A(\*|(\d+:\d+(,\d+:\d+)*+)?)\z)");
    if (key == kLeaderRateKey || key == kFollowerRateKey) {
        checkInteger({.key = key, .maximum = std::numeric_limits<std::int64_t>::max()}, value);
    } else if ((key == kLeaderReplicasKey || key == kFollowerReplicasKey) &&
               !toText(value).contains(replicaList)) {
        refuseValue(key, value, "It must be the literal '*' or a list of [partitionId]:[brokerId]");
    }
    if ((scope == Scope::Topic || scope == Scope::Group) && !ConfigParser::isKafkaKey(scope, key)) {
        throw InputError(
            filled("Unknown %1 config name: %2", scope == Scope::Topic ? "topic" : "group", key));
    }
}

std::vector<BrokenRule> brokenRulesIn(const ClusterSpec& cluster, Scope scope, const Config& config) {
    if (scope == Scope::Topic) {
        return RefusedSettings::of(cluster.kafka->topic, config,
                                   TopicConfig::defaultsOf(*cluster.kafka, cluster.config));
    }
    return scope == Scope::Group ? RefusedSettings::ofGroup(cluster, config)
                                 : RefusedSettings::of(cluster.kafka->settings(scope), config);
}

} // namespace

Config checkedAsKafkaDoes(const ClusterSpec& cluster, Scope scope, const Config& given) {
    const SettingTable& table = cluster.kafka->settings(scope);
    Config config;
    for (const auto& [key, value] : given) {
        const Setting* setting = table.find(key);
        if (setting == nullptr) {
            checkUnmodelled(scope, key, value);
        }
        config[key] = setting != nullptr ? canonicalValue(*setting, value) : value;
    }
    if (const std::vector<BrokenRule> broken = brokenRulesIn(cluster, scope, config); !broken.empty()) {
        throw InputError(broken.front().fault);
    }
    return config;
}

} // namespace lab
