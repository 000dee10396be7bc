#pragma once

#include "broker/kafka/config/config.h"

#include <optional>

namespace lab {

/// A topic's settings, with the cluster's defaults wherever it has none of its own. Kafka: LogConfig.
struct TopicConfig {
    static TopicConfig of(const KafkaVersion& kafka, const Config& cluster, const Config& own);
    static TopicConfig ofOffsetsTopic(const KafkaVersion& kafka, const Config& cluster);
    /// The topic defaults that the brokers' settings override, translated to topic keys: log.retention.ms
    /// becomes retention.ms.
    static Config defaultsOf(const KafkaVersion& kafka, const Config& cluster);

    std::size_t minInsyncReplicas = 1;
    bool allowsUncleanElection = false;
    std::int64_t maxBatchBytes = 0;

    std::int64_t segmentBytes = 0;
    Duration segmentAge{};
    std::int64_t indexIntervalBytes = 0;

    /// cleanup.policy includes delete. The next two are empty if it does not.
    bool isDeleted = false;
    std::optional<Duration> retention;
    std::optional<std::int64_t> retentionBytes;

    bool isCompacted = false;
    double minDirtyRatio = 0;
    Duration minCompactionLag{};
    Duration maxCompactionLag{};
    Duration tombstoneRetention{};

    /// The settings that the topic has been given, without the defaults.
    Config own;
};

} // namespace lab
