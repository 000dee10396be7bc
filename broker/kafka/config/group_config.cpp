#include "broker/kafka/config/group_config.h"

namespace lab {

Config GroupConfig::defaultsOf(const KafkaVersion& kafka, const Config& cluster) {
    Config defaults;
    for (const Setting& setting : kafka.group) {
        if (const auto given = cluster.find(setting.brokerKey); given != cluster.end()) {
            defaults.emplace(setting.key, given->second);
        }
    }
    return defaults;
}

GroupConfig GroupConfig::of(const KafkaVersion& kafka, const Config& cluster, const Config& own) {
    const ConfigReader brokers(kafka.broker, cluster);
    const ConfigReader group(kafka.group, own);
    // The brokers' key for a setting of a group is the group's key after "group.".
    const auto millis = [&](const std::string& key) {
        return group.isSet(key) ? group.millis(key) : brokers.millis("group." + key);
    };
    GroupConfig config{
        .consumer = {millis("consumer.heartbeat.interval.ms"), millis("consumer.session.timeout.ms")},
        .own = own};
    if (kafka.hasShareGroups) {
        config.share = {millis("share.heartbeat.interval.ms"), millis("share.session.timeout.ms")};
        config.recordLockDuration = millis("share.record.lock.duration.ms");
        config.shareOffsetReset = *parseOffsetReset(group.text("share.auto.offset.reset"));
    }
    return config;
}

} // namespace lab
