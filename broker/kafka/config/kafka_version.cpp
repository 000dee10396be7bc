#include "broker/kafka/config/kafka_version.h"

#include "broker/kafka/config/setting_tables.h"

#include <array>

namespace lab {

namespace {

/// The settings of one version, before they are sorted into tables.
struct Settings {
    std::vector<Setting> broker{ownBrokerSettings().begin(), ownBrokerSettings().end()};
    std::vector<Setting> topic{topicSettings().begin(), topicSettings().end()};
    std::vector<Setting> producer{producerSettings().begin(), producerSettings().end()};
    std::vector<Setting> consumer{consumerSettings().begin(), consumerSettings().end()};
    std::vector<Setting> group;
};

Setting& rowOf(std::vector<Setting>& settings, std::string_view key) {
    return *std::ranges::find(settings, key, &Setting::key);
}

/// A broker has its own settings, and also one for each topic setting, which gives that setting's default.
KafkaVersion versionWith(std::string_view name, Settings settings) {
    for (Setting setting : settings.topic) {
        setting.key = setting.brokerKey;
        settings.broker.push_back(setting);
    }
    return {
        .name = name,
        .broker = {Scope::Broker, settings.broker},
        .topic = {Scope::Topic, settings.topic},
        .producer = {Scope::Producer, settings.producer},
        .consumer = {Scope::Consumer, settings.consumer},
        .group = {Scope::Group, settings.group},
    };
}

KafkaVersion kafka39() {
    KafkaVersion kafka = versionWith("3.9", {});
    kafka.hasZooKeeperMode = true;
    kafka.asksPartitionerTwice = true;
    return kafka;
}

Settings settingsOfKafka42() {
    Settings settings{.group = {groupSettings().begin(), groupSettings().end()}};
    rowOf(settings.producer, "linger.ms").defaultValue = "5";
    rowOf(settings.topic, "segment.bytes").minimum = 1 << 20;
    rowOf(settings.consumer, "auto.offset.reset").takesDuration = true;
    std::erase_if(settings.broker, [](const Setting& setting) {
        return setting.key == "zookeeper.session.timeout.ms" ||
               setting.key == "leader.imbalance.per.broker.percentage";
    });
    std::ranges::copy(kafka4BrokerSettings(), std::back_inserter(settings.broker));
    std::ranges::copy(kafka4ConsumerSettings(), std::back_inserter(settings.consumer));
    return settings;
}

KafkaVersion kafka42() {
    KafkaVersion kafka = versionWith("4.2", settingsOfKafka42());
    kafka.hasEligibleLeaderReplicas = true;
    kafka.migratesGroups = true;
    kafka.hasTransactionVersion2 = true;
    kafka.hasShareGroups = true;
    kafka.hasPeriodicControllerChecks = true;
    kafka.hidesCommitTimeouts = true;
    kafka.keepsEpochWhileRevoking = true;
    kafka.refusesOldRequestVersions = true;
    kafka.hasClientMadeMemberIds = true;
    kafka.waitsForBufferedRecords = true;
    kafka.hasStrictClients = true;
    kafka.halvesSplitBatches = true;
    kafka.hasReworkedTools = true;
    return kafka;
}

} // namespace

std::span<const KafkaVersion> KafkaVersion::all() {
    static const std::array versions{kafka39(), kafka42()};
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
    case Scope::Group:
        return group;
    case Scope::Broker:
        break;
    }
    return broker;
}

} // namespace lab
