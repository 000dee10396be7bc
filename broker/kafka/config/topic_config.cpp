#include "broker/kafka/config/topic_config.h"

#include "broker/core/contains.h"

namespace lab {

Config TopicConfig::defaultsOf(const KafkaVersion& kafka, const Config& cluster) {
    using namespace std::chrono_literals;
    const ConfigReader given(kafka.broker, cluster);
    Config defaults;
    // If a setting is given in several units, the finest unit wins, so it is applied last.
    const auto inherit = [&](const char* key, const char* brokerKey, Duration unit) {
        if (given.isSet(brokerKey)) {
            defaults[key] = std::to_string(given.integer(brokerKey) * unit.count());
        }
    };
    inherit("retention.ms", "log.retention.hours", 1h);
    inherit("retention.ms", "log.retention.minutes", 1min);
    inherit("segment.ms", "log.roll.hours", 1h);
    for (const Setting& setting : kafka.topic) {
        if (given.isSet(setting.brokerKey)) {
            defaults[std::string(setting.key)] = given.text(setting.brokerKey);
        }
    }
    return defaults;
}

TopicConfig TopicConfig::of(const KafkaVersion& kafka, const Config& cluster, const Config& own) {
    const Config merged = overlaid(defaultsOf(kafka, cluster), own);
    const ConfigReader config(kafka.topic, merged);
    const std::string policy = config.text("cleanup.policy");
    TopicConfig topic{
        .minInsyncReplicas = static_cast<std::size_t>(config.integer("min.insync.replicas")),
        .allowsUncleanElection = config.flag("unclean.leader.election.enable"),
        .maxBatchBytes = config.integer("max.message.bytes"),
        .segmentBytes = config.integer("segment.bytes"),
        .segmentAge = config.millis("segment.ms"),
        .indexIntervalBytes = config.integer("index.interval.bytes"),
        .isDeleted = contains(splitAtCommas(policy), "delete"),
        .isCompacted = contains(splitAtCommas(policy), "compact"),
        .minDirtyRatio = config.ratio("min.cleanable.dirty.ratio"),
        .minCompactionLag = config.millis("min.compaction.lag.ms"),
        .maxCompactionLag = config.millis("max.compaction.lag.ms"),
        .tombstoneRetention = config.millis("delete.retention.ms"),
        .own = own,
    };
    if (topic.isCompacted) {
        // The cleaner never touches the active segment, so the segment must roll within
        // max.compaction.lag.ms.
        topic.segmentAge = std::min(topic.segmentAge, topic.maxCompactionLag);
    }

    if (topic.isDeleted && config.integer("retention.ms") >= 0) {
        topic.retention = config.millis("retention.ms");
    }
    if (topic.isDeleted && config.integer("retention.bytes") >= 0) {
        topic.retentionBytes = config.integer("retention.bytes");
    }
    return topic;
}

TopicConfig TopicConfig::ofOffsetsTopic(const KafkaVersion& kafka, const Config& cluster) {
    const std::string segmentBytes = ConfigReader(kafka.broker, cluster).text("offsets.topic.segment.bytes");
    return of(
        kafka, cluster,
        {{"cleanup.policy", "compact"}, {"compression.type", "producer"}, {"segment.bytes", segmentBytes}});
}

} // namespace lab
