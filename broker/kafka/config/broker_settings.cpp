#include "broker/kafka/config/setting_tables.h"

#include <array>

namespace lab {

namespace {

constexpr std::array kBrokerSettings{
    Setting{
        .key = "group.initial.rebalance.delay.ms",
        .defaultValue = "3000",
        .help =
            translatable("Settings", "How long an empty group waits for more members before its first plan."),
    },
    Setting{
        .key = "group.min.session.timeout.ms",
        .defaultValue = "6000",
        .help = translatable("Settings", "The shortest session.timeout.ms that a member may ask for."),
    },
    Setting{
        .key = "group.max.session.timeout.ms",
        .defaultValue = "1800000",
        .help = translatable("Settings", "The longest session.timeout.ms that a member may ask for."),
    },
    Setting{
        .key = "group.max.size",
        .defaultValue = "2147483647",
        .minimum = 1,
        .help = translatable("Settings", "The most members that one group may have."),
    },
    Setting{
        .key = "group.consumer.session.timeout.ms",
        .defaultValue = "45000",
        .minimum = 1,
        .help = translatable(
            "Settings",
            "KIP-848: how long the coordinator waits after a heartbeat before it removes the member."),
    },
    Setting{
        .key = "group.consumer.heartbeat.interval.ms",
        .defaultValue = "5000",
        .minimum = 1,
        .help = translatable("Settings",
                             "KIP-848: how often members send a heartbeat, and so learn what they may own."),
    },
    // The next four settings only decide whether the two above get a warning. Their type is Text, so that a
    // saved scenario opens whatever values it has for them.
    Setting{
        .key = "group.consumer.min.session.timeout.ms",
        .type = SettingType::Text,
        .defaultValue = "45000",
        .isOnlyALimit = true,
        .help = translatable(
            "Settings",
            "KIP-848: the shortest group.consumer.session.timeout.ms with which a real broker starts."),
    },
    Setting{
        .key = "group.consumer.max.session.timeout.ms",
        .type = SettingType::Text,
        .defaultValue = "60000",
        .isOnlyALimit = true,
        .help = translatable(
            "Settings",
            "KIP-848: the longest group.consumer.session.timeout.ms with which a real broker starts."),
    },
    Setting{
        .key = "group.consumer.min.heartbeat.interval.ms",
        .type = SettingType::Text,
        .defaultValue = "5000",
        .isOnlyALimit = true,
        .help = translatable(
            "Settings",
            "KIP-848: the shortest group.consumer.heartbeat.interval.ms with which a real broker starts."),
    },
    Setting{
        .key = "group.consumer.max.heartbeat.interval.ms",
        .type = SettingType::Text,
        .defaultValue = "15000",
        .isOnlyALimit = true,
        .help = translatable(
            "Settings",
            "KIP-848: the longest group.consumer.heartbeat.interval.ms with which a real broker starts."),
    },
    Setting{
        .key = "group.consumer.max.size",
        .defaultValue = "2147483647",
        .minimum = 1,
        .help = translatable("Settings", "KIP-848: the most members that one group may have."),
    },
    Setting{
        .key = "offsets.topic.num.partitions",
        .defaultValue = "50",
        .minimum = 1,
        .maximum = 1000,
        .help = translatable("Settings", "The number of partitions of __consumer_offsets."),
    },
    Setting{
        .key = "offsets.topic.replication.factor",
        .defaultValue = "3",
        .minimum = 1,
        .maximum = 32767,
        .help = translatable(
            "Settings",
            "The number of replicas of __consumer_offsets. If it is set above the number of brokers, no "
            "group gets a coordinator. Only the default is capped here at that number."),
    },
    Setting{
        .key = "offsets.retention.minutes",
        .defaultValue = "10080",
        .minimum = 1,
        .help = translatable(
            "Settings",
            "How long commits are kept once their group is empty or no longer subscribes to the topic."),
    },
    Setting{
        .key = "offsets.retention.check.interval.ms",
        .defaultValue = "600000",
        .minimum = 1,
        .maximum = kLongest,
        .help = translatable("Settings", "How often the coordinator looks for expired commits."),
    },
    Setting{
        .key = "num.partitions",
        .defaultValue = "1",
        .minimum = 1,
        .help = translatable("Settings", "The number of partitions of a topic that does not state its own."),
    },
    Setting{
        .key = "default.replication.factor",
        .defaultValue = "1",
        .minimum = 1,
        .maximum = 32767,
        .help = translatable("Settings", "The number of replicas of a topic that does not state its own."),
    },
    Setting{
        .key = "auto.create.topics.enable",
        .type = SettingType::Boolean,
        .defaultValue = "true",
        .help = translatable("Settings",
                             "Whether a topic is created when a client asks for one that does not exist."),
    },
    Setting{
        .key = "offsets.commit.timeout.ms",
        .defaultValue = "5000",
        .minimum = 1,
        .help = translatable("Settings",
                             "How long a commit waits for the in-sync replicas of __consumer_offsets."),
    },
    Setting{
        .key = "offsets.topic.segment.bytes",
        .defaultValue = "104857600",
        .minimum = 14,
        .help = translatable("Settings",
                             "The segment.bytes of __consumer_offsets. Only closed segments are compacted."),
    },
    Setting{
        .key = "transaction.max.timeout.ms",
        .defaultValue = "900000",
        .minimum = 1,
        .wasIgnored = true,
        .help = translatable("Settings", "The longest transaction.timeout.ms that a producer may ask for."),
    },
    Setting{
        .key = "transaction.abort.timed.out.transaction.cleanup.interval.ms",
        .defaultValue = "10000",
        .minimum = 1,
        .wasIgnored = true,
        .help = translatable(
            "Settings",
            "How often a coordinator looks for transactions that have timed out, and aborts them."),
    },
    Setting{
        .key = "transaction.state.log.num.partitions",
        .defaultValue = "50",
        .minimum = 1,
        .maximum = 1000,
        .wasIgnored = true,
        .help = translatable("Settings", "The number of partitions of __transaction_state."),
    },
    Setting{
        .key = "transaction.state.log.replication.factor",
        .defaultValue = "3",
        .minimum = 1,
        .maximum = 32767,
        .wasIgnored = true,
        .help = translatable("Settings", "The number of replicas of __transaction_state. Only the default is "
                                         "capped here at the number of brokers."),
    },
    Setting{
        .key = "transaction.state.log.min.isr",
        .defaultValue = "2",
        .minimum = 1,
        .wasIgnored = true,
        .help = translatable("Settings", "The min.insync.replicas of __transaction_state."),
    },
    Setting{
        .key = "transaction.state.log.segment.bytes",
        .defaultValue = "104857600",
        .minimum = 14,
        .wasIgnored = true,
        .help = translatable("Settings",
                             "The segment.bytes of __transaction_state. Only closed segments are compacted."),
    },
    Setting{
        .key = "broker.session.timeout.ms",
        .defaultValue = "9000",
        .minimum = 1,
        .help = translatable("Settings", "KRaft: how long after its last heartbeat a broker is fenced."),
    },
    Setting{
        .key = "broker.heartbeat.interval.ms",
        .defaultValue = "2000",
        .minimum = 1,
        .help = translatable("Settings", "KRaft: how often a broker tells the controller that it is alive."),
    },
    Setting{
        .key = "zookeeper.session.timeout.ms",
        .defaultValue = "18000",
        .minimum = 3,
        .help = translatable("Settings",
                             "ZooKeeper mode: how long after its last ping a broker counts as dead. It pings "
                             "three times in that span."),
    },
    Setting{
        .key = "controlled.shutdown.enable",
        .type = SettingType::Boolean,
        .defaultValue = "true",
        .help = translatable("Settings",
                             "Whether a broker that is told to stop hands over its partitions first."),
    },
    Setting{
        .key = "auto.leader.rebalance.enable",
        .type = SettingType::Boolean,
        .defaultValue = "true",
        .help = translatable("Settings",
                             "Whether the controller gives partitions back to their preferred leaders."),
    },
    Setting{
        .key = "leader.imbalance.check.interval.seconds",
        .defaultValue = "300",
        .minimum = 1,
        .help = translatable(
            "Settings",
            "How often the controller looks for partitions that their preferred leaders do not lead."),
    },
    Setting{
        .key = "leader.imbalance.per.broker.percentage",
        .defaultValue = "10",
        .help = translatable("Settings",
                             "ZooKeeper mode: how many in a hundred of its preferred partitions a broker may "
                             "lack before it gets them back."),
    },
    Setting{
        .key = "replica.lag.time.max.ms",
        .defaultValue = "30000",
        .minimum = 2,
        .help = translatable("Settings",
                             "How long a follower may stay behind before its leader drops it from the ISR. "
                             "It is checked twice in that span."),
    },
    Setting{
        .key = "replica.fetch.wait.max.ms",
        .defaultValue = "500",
        .help = translatable("Settings",
                             "How long a leader holds a follower's fetch. The follower learns the high "
                             "watermark only from the answer."),
    },
    Setting{
        .key = "replica.fetch.max.bytes",
        .defaultValue = "1048576",
        .help =
            translatable("Settings", "The most data from one partition in one answer to a follower's fetch."),
    },
    Setting{
        .key = "replica.fetch.backoff.ms",
        .defaultValue = "1000",
        .help = translatable("Settings", "The pause after a follower's fetch has failed."),
    },
    Setting{
        .key = "replica.socket.timeout.ms",
        .defaultValue = "30000",
        .minimum = 1,
        .help = translatable("Settings", "How long a follower waits for the answer to a fetch."),
    },
    Setting{
        .key = "replica.high.watermark.checkpoint.interval.ms",
        .defaultValue = "5000",
        .minimum = 1,
        .maximum = kLongest,
        .help = translatable(
            "Settings",
            "How often high watermarks are saved. A broker that was killed starts from the saved ones."),
    },
    Setting{
        .key = "log.retention.check.interval.ms",
        .defaultValue = "300000",
        .minimum = 1,
        .maximum = kLongest,
        .help = translatable("Settings", "How often a broker looks for segments to delete."),
    },
    Setting{
        .key = "log.initial.task.delay.ms",
        .defaultValue = "30000",
        .maximum = kLongest,
        .help =
            translatable("Settings", "How long after its start a broker first looks for segments to delete."),
    },
    Setting{
        .key = "log.cleaner.enable",
        .type = SettingType::Boolean,
        .defaultValue = "true",
        .help = translatable("Settings", "Whether logs are compacted at all."),
    },
    Setting{
        .key = "log.cleaner.backoff.ms",
        .defaultValue = "15000",
        .maximum = kLongest,
        .help = translatable("Settings", "How often the cleaner looks for logs to compact."),
    },
    Setting{
        .key = "log.retention.hours",
        .defaultValue = "168",
        .minimum = -1,
        .help = translatable(
            "Settings",
            "Stands in for log.retention.ms where neither that nor log.retention.minutes is given."),
    },
    Setting{
        .key = "log.retention.minutes",
        .defaultValue = "10080",
        .minimum = -1,
        .help = translatable("Settings", "Stands in for log.retention.ms where that is not given."),
    },
    Setting{
        .key = "log.roll.hours",
        .defaultValue = "168",
        .minimum = 1,
        .help = translatable("Settings", "Stands in for log.roll.ms where that is not given."),
    },
};

} // namespace

std::span<const Setting> ownBrokerSettings() {
    return kBrokerSettings;
}

} // namespace lab
