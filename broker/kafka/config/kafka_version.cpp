#include "broker/kafka/config/kafka_version.h"

#include "broker/kafka/config/setting_tables.h"

#include <array>

namespace lab {

namespace {

/// A broker has its own settings, and also one for each topic setting, which gives that setting's default.
std::vector<Setting> brokerSettings() {
    std::vector<Setting> settings(ownBrokerSettings().begin(), ownBrokerSettings().end());
    for (Setting setting : topicSettings()) {
        setting.key = setting.brokerKey;
        settings.push_back(setting);
    }
    return settings;
}

} // namespace

std::span<const KafkaVersion> KafkaVersion::all() {
    static const std::array versions{
        KafkaVersion{
            .name = "3.9",
            .broker = {Scope::Broker, brokerSettings()},
            .topic = {Scope::Topic, topicSettings()},
            .producer = {Scope::Producer, producerSettings()},
            .consumer = {Scope::Consumer, consumerSettings()},
            .hasZooKeeperMode = true,
        },
    };
    return versions;
}

const SettingTable& KafkaVersion::settings(Scope scope) const {
    switch (scope) {
    case Scope::Topic:
        return topic;
    case Scope::Producer:
        return producer;
    case Scope::Consumer:
        return consumer;
    case Scope::Broker:
        break;
    }
    return broker;
}

} // namespace lab
