#include "broker/kafka/config/setting_tables.h"

#include <array>

namespace lab {

namespace {

constexpr std::array kKafka4BrokerSettings{
    Setting{
        .key = "group.consumer.migration.policy",
        .type = SettingType::Choice,
        .defaultValue = "bidirectional",
        .choices = "bidirectional|upgrade|downgrade|disabled",
        .help = translatable(
            "Settings",
            "In which directions a group with members may change between the classic protocol and KIP-848."),
    },
    Setting{
        .key = "group.share.record.lock.duration.ms",
        .defaultValue = "30000",
        .minimum = 1000,
        .maximum = 3'600'000,
        .help = translatable(
            "Settings", "Share groups: how long a member may hold a record before it is offered to others."),
    },
    Setting{
        .key = "group.share.delivery.count.limit",
        .defaultValue = "5",
        .minimum = 2,
        .maximum = 10,
        .help =
            translatable("Settings", "Share groups: how often a record is delivered before it is archived."),
    },
    Setting{
        .key = "group.share.partition.max.record.locks",
        .defaultValue = "2000",
        .minimum = 100,
        .maximum = 10'000,
        .help = translatable(
            "Settings", "Share groups: how far beyond a partition's start offset records are handed out."),
    },
    Setting{
        .key = "group.share.session.timeout.ms",
        .defaultValue = "45000",
        .minimum = 1,
        .help = translatable(
            "Settings",
            "Share groups: how long the coordinator waits after a heartbeat before it removes the member."),
    },
    Setting{
        .key = "group.share.heartbeat.interval.ms",
        .defaultValue = "5000",
        .minimum = 1,
        .help = translatable(
            "Settings", "Share groups: how often members send a heartbeat, and so learn their partitions."),
    },
    Setting{
        .key = "group.share.max.size",
        .defaultValue = "200",
        .minimum = 1,
        .maximum = 1000,
        .help = translatable("Settings", "The most members that one share group may have."),
    },
    Setting{
        .key = "group.share.min.record.lock.duration.ms",
        .type = SettingType::Text,
        .defaultValue = "15000",
        .isOnlyALimit = true,
        .help = translatable("Settings",
                             "The shortest group.share.record.lock.duration.ms that a real broker accepts."),
    },
    Setting{
        .key = "group.share.max.record.lock.duration.ms",
        .type = SettingType::Text,
        .defaultValue = "60000",
        .isOnlyALimit = true,
        .help = translatable("Settings",
                             "The longest group.share.record.lock.duration.ms that a real broker accepts."),
    },
    Setting{
        .key = "group.share.min.session.timeout.ms",
        .type = SettingType::Text,
        .defaultValue = "45000",
        .isOnlyALimit = true,
        .help = translatable("Settings",
                             "The shortest group.share.session.timeout.ms that a real broker accepts."),
    },
    Setting{
        .key = "group.share.max.session.timeout.ms",
        .type = SettingType::Text,
        .defaultValue = "60000",
        .isOnlyALimit = true,
        .help = translatable("Settings",
                             "The longest group.share.session.timeout.ms that a real broker accepts."),
    },
    Setting{
        .key = "group.share.min.heartbeat.interval.ms",
        .type = SettingType::Text,
        .defaultValue = "5000",
        .isOnlyALimit = true,
        .help = translatable("Settings",
                             "The shortest group.share.heartbeat.interval.ms that a real broker accepts."),
    },
    Setting{
        .key = "group.share.max.heartbeat.interval.ms",
        .type = SettingType::Text,
        .defaultValue = "15000",
        .isOnlyALimit = true,
        .help = translatable("Settings",
                             "The longest group.share.heartbeat.interval.ms that a real broker accepts."),
    },
    Setting{
        .key = "share.coordinator.state.topic.num.partitions",
        .defaultValue = "50",
        .minimum = 1,
        .maximum = 1000,
        .help = translatable("Settings", "The number of partitions of __share_group_state."),
    },
    Setting{
        .key = "share.coordinator.state.topic.replication.factor",
        .defaultValue = "3",
        .minimum = 1,
        .maximum = 32767,
        .help = translatable("Settings", "The number of replicas of __share_group_state. Only the default is "
                                         "capped here at the number of brokers."),
    },
    Setting{
        .key = "share.coordinator.state.topic.min.isr",
        .defaultValue = "2",
        .minimum = 1,
        .maximum = 32767,
        .help = translatable("Settings", "The min.insync.replicas of __share_group_state."),
    },
    Setting{
        .key = "share.coordinator.write.timeout.ms",
        .defaultValue = "5000",
        .minimum = 1,
        .help = translatable("Settings",
                             "How long a write waits for the in-sync replicas of __share_group_state."),
    },
};

constexpr std::array kKafka4ConsumerSettings{
    Setting{
        .key = "share.acquire.mode",
        .type = SettingType::Choice,
        .defaultValue = "batch_optimized",
        .choices = "batch_optimized|record_limit",
        .help = translatable(
            "Settings", "Share groups: whether a fetch takes whole batches, or at most max.poll.records."),
    },
};

constexpr std::array kGroupSettings{
    Setting{
        .key = "share.auto.offset.reset",
        .type = SettingType::Choice,
        .defaultValue = "latest",
        .choices = "latest|earliest",
        .takesDuration = true,
        .help = translatable("Settings",
                             "Share groups: where to start on a partition that the group has no state for."),
    },
    Setting{
        .key = "share.record.lock.duration.ms",
        .defaultValue = "30000",
        .minimum = 1000,
        .brokerKey = "group.share.record.lock.duration.ms",
        .help = translatable(
            "Settings", "Share groups: how long a member may hold a record before it is offered to others."),
    },
    Setting{
        .key = "share.session.timeout.ms",
        .defaultValue = "45000",
        .minimum = 1,
        .brokerKey = "group.share.session.timeout.ms",
        .help = translatable(
            "Settings",
            "Share groups: how long the coordinator waits after a heartbeat before it removes the member."),
    },
    Setting{
        .key = "share.heartbeat.interval.ms",
        .defaultValue = "5000",
        .minimum = 1,
        .brokerKey = "group.share.heartbeat.interval.ms",
        .help = translatable(
            "Settings", "Share groups: how often members send a heartbeat, and so learn their partitions."),
    },
    Setting{
        .key = "consumer.session.timeout.ms",
        .defaultValue = "45000",
        .minimum = 1,
        .brokerKey = "group.consumer.session.timeout.ms",
        .help = translatable(
            "Settings",
            "KIP-848: how long the coordinator waits after a heartbeat before it removes the member."),
    },
    Setting{
        .key = "consumer.heartbeat.interval.ms",
        .defaultValue = "5000",
        .minimum = 1,
        .brokerKey = "group.consumer.heartbeat.interval.ms",
        .help = translatable("Settings",
                             "KIP-848: how often members send a heartbeat, and so learn what they may own."),
    },
};

} // namespace

std::span<const Setting> kafka4BrokerSettings() {
    return kKafka4BrokerSettings;
}

std::span<const Setting> kafka4ConsumerSettings() {
    return kKafka4ConsumerSettings;
}

std::span<const Setting> groupSettings() {
    return kGroupSettings;
}

} // namespace lab
