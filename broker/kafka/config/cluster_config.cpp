#include "broker/kafka/config/cluster_config.h"

namespace lab {

namespace {

/// A loop whose pause is 0 would keep the clock from ever moving on.
Duration pauseOf(const ConfigReader& config, std::string_view key) {
    return std::max(config.millis(key), Duration(1));
}

} // namespace

CoordinatorConfig::CoordinatorConfig(const ConfigReader& config, const KafkaVersion& kafka)
    : initialRebalanceDelay(config.millis("group.initial.rebalance.delay.ms")),
      minSessionTimeout(config.millis("group.min.session.timeout.ms")),
      maxSessionTimeout(config.millis("group.max.session.timeout.ms")),
      maxGroupSize(static_cast<std::size_t>(config.integer("group.max.size"))),

      maxConsumerGroupSize(static_cast<std::size_t>(config.integer("group.consumer.max.size"))),
      commitTimeout(config.millis("offsets.commit.timeout.ms")),
      offsetsRetention(std::chrono::minutes(config.integer("offsets.retention.minutes"))),
      retentionCheckInterval(config.millis("offsets.retention.check.interval.ms")) {
    if (kafka.migratesGroups) {
        const std::string policy = config.text("group.consumer.migration.policy");
        allowsUpgrade = policy == "bidirectional" || policy == "upgrade";
        allowsDowngrade = policy == "bidirectional" || policy == "downgrade";
    }
}

ControllerConfig::ControllerConfig(const ConfigReader& config, ControllerMode mode)
    : sessionTimeout(config.millis(mode == ControllerMode::Kraft ? "broker.session.timeout.ms"
                                                                 : "zookeeper.session.timeout.ms")),
      heartbeatInterval(mode == ControllerMode::Kraft ? config.millis("broker.heartbeat.interval.ms")
                                                      : sessionTimeout / 3),
      hasControlledShutdown(config.flag("controlled.shutdown.enable")),
      balancesLeaders(config.flag("auto.leader.rebalance.enable")),
      balanceInterval(std::chrono::seconds(config.integer("leader.imbalance.check.interval.seconds"))),
      imbalancePercentage(
          mode == ControllerMode::Kraft ? 0 : config.integer("leader.imbalance.per.broker.percentage")),
      createsTopics(config.flag("auto.create.topics.enable")),
      defaultPartitions(static_cast<std::int32_t>(config.integer("num.partitions"))),
      defaultReplicationFactor(static_cast<std::int32_t>(config.integer("default.replication.factor"))) {}

ReplicationConfig::ReplicationConfig(const ConfigReader& config)
    : maxLag(config.millis("replica.lag.time.max.ms")),
      fetchWait(config.millis("replica.fetch.wait.max.ms")),
      fetchBytes(config.integer("replica.fetch.max.bytes")),
      fetchBackoff(config.millis("replica.fetch.backoff.ms")),
      fetchTimeout(config.millis("replica.socket.timeout.ms")),
      checkpointInterval(config.millis("replica.high.watermark.checkpoint.interval.ms")) {}

StorageConfig::StorageConfig(const ConfigReader& config)
    : firstRetentionCheck(config.millis("log.initial.task.delay.ms")),
      retentionCheckInterval(config.millis("log.retention.check.interval.ms")),
      hasCleaner(config.flag("log.cleaner.enable")),
      cleanerInterval(pauseOf(config, "log.cleaner.backoff.ms")) {}

InternalTopicConfig::InternalTopicConfig(const ClusterSpec& cluster, const std::string& prefix) {
    const std::string factorKey = prefix + ".replication.factor";
    const ConfigReader config = cluster.reader();
    const auto factor = static_cast<std::int32_t>(config.integer(factorKey));
    partitions = static_cast<std::int32_t>(config.integer(prefix + ".num.partitions"));
    replicationFactor = config.isSet(factorKey) ? factor : std::min(factor, cluster.brokers);
}

ShareConfig::ShareConfig(const ClusterSpec& cluster)
    : deliveryLimit(static_cast<std::int16_t>(cluster.reader().integer("group.share.delivery.count.limit"))),
      maxRecordLocks(cluster.reader().integer("group.share.partition.max.record.locks")),
      maxGroupSize(static_cast<std::size_t>(cluster.reader().integer("group.share.max.size"))),
      writeTimeout(cluster.reader().millis("share.coordinator.write.timeout.ms")),
      stateTopic(cluster, "share.coordinator.state.topic"),
      stateTopicSettings{
          {"cleanup.policy", "delete"},
          {"min.insync.replicas", cluster.reader().text("share.coordinator.state.topic.min.isr")},
          {"retention.ms", "-1"},
          {"segment.bytes", "104857600"},
      } {}

TransactionConfig::TransactionConfig(const ClusterSpec& cluster)
    : maxTimeout(cluster.reader().millis("transaction.max.timeout.ms")),
      timeoutCheckInterval(
          cluster.reader().millis("transaction.abort.timed.out.transaction.cleanup.interval.ms")),
      stateTopic(cluster, "transaction.state.log"),
      stateTopicSettings{
          {"cleanup.policy", "compact"},
          {"min.insync.replicas", cluster.reader().text("transaction.state.log.min.isr")},
          {"segment.bytes", cluster.reader().text("transaction.state.log.segment.bytes")},
          {"unclean.leader.election.enable", "false"},
      } {}

ClusterConfig::ClusterConfig(const ClusterSpec& spec)
    : kafka(spec.kafka),
      brokers(spec.brokers),
      downAtStart(spec.down),
      mode(spec.controller),
      truncation(spec.truncation),
      coordinator(spec.reader(), *kafka),
      offsetsTopic(spec, "offsets.topic"),
      controller(spec.reader(), mode),
      replication(spec.reader()),
      storage(spec.reader()),
      transactions(spec),
      share(kafka->hasShareGroups ? std::optional(ShareConfig(spec)) : std::nullopt),
      settings(spec.config) {}

} // namespace lab
