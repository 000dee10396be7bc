#pragma once

#include "broker/core/backoff.h"
#include "broker/kafka/config/config.h"
#include "broker/kafka/config/kafka_version.h"
#include "broker/kafka/protocol/data_messages.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace lab {

/// The settings that producers and consumers have in common. Kafka: CommonClientConfigs.
struct ConnectionConfig {
    static ConnectionConfig of(const ConfigReader& config, std::int64_t maxInFlight);

    Duration metadataMaxAge{};
    Duration requestTimeout{};
    Backoff retryBackoff;
    /// The most unanswered requests that one connection may have.
    std::int64_t maxInFlight = 1;
};

/// Kafka: ConsumerConfig.
struct ConsumerConfig {
    /// A share consumer is another class in Java, so no setting says that a consumer is one.
    ConsumerConfig(const ConfigReader& config, const std::string& name, bool isShare = false);

    ConnectionConfig connection;
    std::string clientId;
    std::optional<std::string> instanceId;
    std::vector<const Assignor*> strategies;
    /// group.remote.assignor. It is empty if the consumer has no preference.
    std::string remoteAssignor;
    GroupType groupType;
    RebalanceProtocol protocol;
    Duration sessionTimeout;
    Duration heartbeatInterval;
    Duration maxPollInterval;
    std::int64_t maxPollRecords;
    bool autoCommit;
    Duration autoCommitInterval;
    Duration apiTimeout;
    /// Where auto.offset.reset starts reading. It is empty for auto.offset.reset=none.
    std::optional<OffsetReset> offsetReset;
    FetchLimits fetchLimits;
    bool createsTopics;
    /// A share consumer's fetch takes no more than max.poll.records, even if that splits a batch.
    bool hasStrictRecordLimit;
};

/// Kafka: ProducerConfig.
struct ProducerConfig {
    explicit ProducerConfig(const ConfigReader& config);

    ConnectionConfig connection;
    Acks acks;
    Duration linger;
    std::int64_t batchSize;
    std::int64_t bufferMemory;
    std::int64_t retries;
    Duration deliveryTimeout;
    bool idempotent;
    Duration maxBlock;
    std::int64_t maxRequestSize;
    /// partitioner.class is RoundRobinPartitioner.
    bool isRoundRobin;
    bool ignoresKeys;
    bool favoursShortQueues;
    /// Empty unless the producer is idempotent too. Java would refuse to start then, but saved scenarios may
    /// have such settings.
    std::optional<TransactionalId> transactionalId;
    Duration transactionTimeout;
};

/// The id under which a producer with these settings has transactions, if it does.
std::optional<TransactionalId> transactionalIdIn(const KafkaVersion& kafka, const Config& config);

/// A combination of settings with which the Java client refuses to start.
enum class ConfigConflict {
    HeartbeatNotBelowSession,
    IdempotenceImpossible,
    DeliveryTimeoutTooShort,
    TooManyInFlight,
    /// One of kClassicOnlyKeys is set under KIP-848.
    ClassicSettingGiven,
};

/// The settings of a consumer that only the classic protocol uses.
inline constexpr std::array<std::string_view, 3> kClassicOnlyKeys{kStrategyKey, "session.timeout.ms",
                                                                  "heartbeat.interval.ms"};

/// The settings with which a share consumer does not start. Kafka: ShareConsumerConfig.
inline constexpr auto kKeysRefusedByShareConsumers = std::to_array<std::string_view>(
    {"auto.offset.reset", "enable.auto.commit", "group.instance.id", "isolation.level", "interceptor.classes",
     "session.timeout.ms", "heartbeat.interval.ms", kStrategyKey, kGroupProtocolKey, kRemoteAssignorKey});

std::optional<ConfigConflict> findConflict(const KafkaVersion& kafka, Scope scope, const Config& config);

} // namespace lab
