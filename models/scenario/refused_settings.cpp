#include "models/scenario/refused_settings.h"

#include "broker/core/contains.h"
#include "models/text/words.h"

#include <array>

namespace lab {

namespace {

constexpr auto kSettingRules = [] {
    using enum Scope;
    using enum SettingRule::Demand;
    using enum SettingRule::Outcome;
    constexpr std::string_view kSession = "group.consumer.session.timeout.ms";
    constexpr std::string_view kHeartbeat = "group.consumer.heartbeat.interval.ms";

    // A rule holds in each version that has its key. The range of each single key is checked by the
    // tables of settings, which allow nothing that Kafka refuses except what is listed here.
    return std::to_array<SettingRule>({
        // KafkaConfig
        {Broker, "replica.fetch.wait.max.ms", AtMost, "replica.lag.time.max.ms", BrokerDoesNotStart},
        {Broker, "replica.fetch.wait.max.ms", AtMost, "replica.socket.timeout.ms", BrokerDoesNotStart},
        {Broker, "log.retention.ms", RetentionNotZero, "", BrokerDoesNotStart},
        {Broker, "log.retention.minutes", RetentionNotZero, "", BrokerDoesNotStart},
        {Broker, "log.retention.hours", RetentionNotZero, "", BrokerDoesNotStart},
        {Consumer, kGroupProtocolKey, KraftOnly, "", ConsumerCannotJoin},

        // GroupCoordinatorConfig
        {Broker, kSession, AtLeast, "group.consumer.min.session.timeout.ms", BrokerDoesNotStart},
        {Broker, kSession, AtMost, "group.consumer.max.session.timeout.ms", BrokerDoesNotStart},
        {Broker, kHeartbeat, AtLeast, "group.consumer.min.heartbeat.interval.ms", BrokerDoesNotStart},
        {Broker, kHeartbeat, AtMost, "group.consumer.max.heartbeat.interval.ms", BrokerDoesNotStart},
        {Broker, kHeartbeat, Below, kSession, Kafka4BrokerDoesNotStart},
        {Broker, "group.consumer.min.session.timeout.ms", PositiveInt, "", BrokerDoesNotStart},
        {Broker, "group.consumer.max.session.timeout.ms", PositiveInt, "", BrokerDoesNotStart},
        {Broker, "group.consumer.min.heartbeat.interval.ms", PositiveInt, "", BrokerDoesNotStart},
        {Broker, "group.consumer.max.heartbeat.interval.ms", PositiveInt, "", BrokerDoesNotStart},

        // ShareGroupConfig and GroupCoordinatorConfig, in Kafka 4
        {Broker, "group.share.record.lock.duration.ms", AtLeast, "group.share.min.record.lock.duration.ms",
         BrokerDoesNotStart},
        {Broker, "group.share.record.lock.duration.ms", AtMost, "group.share.max.record.lock.duration.ms",
         BrokerDoesNotStart},
        {Broker, "group.share.session.timeout.ms", AtLeast, "group.share.min.session.timeout.ms",
         BrokerDoesNotStart},
        {Broker, "group.share.session.timeout.ms", AtMost, "group.share.max.session.timeout.ms",
         BrokerDoesNotStart},
        {Broker, "group.share.heartbeat.interval.ms", AtLeast, "group.share.min.heartbeat.interval.ms",
         BrokerDoesNotStart},
        {Broker, "group.share.heartbeat.interval.ms", AtMost, "group.share.max.heartbeat.interval.ms",
         BrokerDoesNotStart},
        {Broker, "group.share.heartbeat.interval.ms", Below, "group.share.session.timeout.ms",
         BrokerDoesNotStart},
        // GroupConfig, in Kafka 4
        {Group, "share.record.lock.duration.ms", AtLeast, "group.share.min.record.lock.duration.ms",
         GroupIsNotConfigured},
        {Group, "share.record.lock.duration.ms", AtMost, "group.share.max.record.lock.duration.ms",
         GroupIsNotConfigured},
        {Group, "share.session.timeout.ms", AtLeast, "group.share.min.session.timeout.ms",
         GroupIsNotConfigured},
        {Group, "share.session.timeout.ms", AtMost, "group.share.max.session.timeout.ms",
         GroupIsNotConfigured},
        {Group, "share.heartbeat.interval.ms", AtLeast, "group.share.min.heartbeat.interval.ms",
         GroupIsNotConfigured},
        {Group, "share.heartbeat.interval.ms", AtMost, "group.share.max.heartbeat.interval.ms",
         GroupIsNotConfigured},
        {Group, "consumer.session.timeout.ms", AtLeast, "group.consumer.min.session.timeout.ms",
         GroupIsNotConfigured},
        {Group, "consumer.session.timeout.ms", AtMost, "group.consumer.max.session.timeout.ms",
         GroupIsNotConfigured},
        {Group, "consumer.heartbeat.interval.ms", AtLeast, "group.consumer.min.heartbeat.interval.ms",
         GroupIsNotConfigured},
        {Group, "consumer.heartbeat.interval.ms", AtMost, "group.consumer.max.heartbeat.interval.ms",
         GroupIsNotConfigured},
        // LogConfig
        {Broker, "log.cleaner.min.compaction.lag.ms", AtMost, "log.cleaner.max.compaction.lag.ms",
         BrokerDoesNotStart},
        {Topic, "min.compaction.lag.ms", AtMost, "max.compaction.lag.ms", TopicIsNotCreated},

        // ConsumerConfig and GroupRebalanceConfig
        {Consumer, kRemoteAssignorKey, ConsumerProtocolOnly, kGroupProtocolKey, ConsumerDoesNotStart},
        {Consumer, "group.instance.id", LegalName, "", ConsumerDoesNotStart},

        // ProducerConfig
        {Producer, kTransactionalIdKey, IdempotentOnly, "enable.idempotence", ProducerDoesNotStart},
        // The producer's BufferPool, from which every batch takes at least batch.size.
        {Producer, "batch.size", AtMost, "buffer.memory", SendFails},
    });
}();

std::optional<std::int64_t> wholeNumberOf(const ConfigReader& config, std::string_view key) {
    bool isNumber = false;
    const std::int64_t value = toText(config.text(key)).toLongLong(&isNumber);
    return isNumber ? std::optional(value) : std::nullopt;
}

bool isPositiveInt(std::optional<std::int64_t> value) {
    return value && *value >= 1 && *value <= std::numeric_limits<std::int32_t>::max();
}

/// Of the three keys for a broker's retention, the one with the finest unit that is given counts.
std::string_view retentionKeyInForce(const ConfigReader& config) {
    for (const std::string_view key : {"log.retention.ms", "log.retention.minutes"}) {
        if (config.isSet(key)) {
            return key;
        }
    }
    return "log.retention.hours";
}

} // namespace

QString BrokenRule::warning() const {
    switch (rule->outcome) {
    case SettingRule::Outcome::BrokerDoesNotStart:
        return filled(tr("%1, so a real broker would not start"), fault);
    case SettingRule::Outcome::Kafka4BrokerDoesNotStart:
        return filled(tr("%1, so a broker of Kafka 4 would not start"), fault);
    case SettingRule::Outcome::TopicIsNotCreated:
        return filled(tr("%1, so a real cluster would not create the topic"), fault);
    case SettingRule::Outcome::GroupIsNotConfigured:
        return filled(tr("%1, so a real cluster would refuse the setting"), fault);
    case SettingRule::Outcome::ConsumerDoesNotStart:
        return filled(tr("%1, so a Java consumer would not start"), fault);
    case SettingRule::Outcome::ConsumerCannotJoin:
        return filled(tr("%1, so a real broker would answer UNSUPPORTED_VERSION"), fault);
    case SettingRule::Outcome::ProducerDoesNotStart:
        return filled(tr("%1, so a Java producer would not start, and this one has no transactions"), fault);
    case SettingRule::Outcome::SendFails:
        break;
    }
    return filled(tr("%1, so every send() of a Java producer would fail"), fault);
}

std::span<const SettingRule> RefusedSettings::rules() {
    return kSettingRules;
}

std::vector<BrokenRule> RefusedSettings::of(const SettingTable& table, const Config& own,
                                            const Config& inherited, ControllerMode mode) {
    const Config merged = overlaid(inherited, own);
    std::vector<BrokenRule> refusals;
    for (const SettingRule& rule : kSettingRules) {
        if (rule.scope != table.scope() || rule.scope == Scope::Group || table.find(rule.key) == nullptr ||
            !(own.contains(rule.key) || own.contains(rule.other))) {
            continue;
        }
        if (QString fault = faultUnder(rule, ConfigReader(table, merged), mode); !fault.isEmpty()) {
            refusals.push_back({&rule, std::move(fault)});
        }
    }
    return refusals;
}

std::vector<BrokenRule> RefusedSettings::ofGroup(const ClusterSpec& cluster, const Config& own) {
    std::vector<BrokenRule> refusals;
    for (const SettingRule& rule : kSettingRules) {
        if (rule.scope != Scope::Group || !own.contains(rule.key)) {
            continue;
        }
        if (QString fault = faultInOrder(rule, ConfigReader(cluster.kafka->group, own), cluster.reader());
            !fault.isEmpty()) {
            refusals.push_back({&rule, std::move(fault)});
        }
    }
    return refusals;
}

std::vector<BrokenRule> RefusedSettings::in(const Setup& setup) {
    std::vector<BrokenRule> refusals = of(setup.cluster.kafka->broker, setup.cluster.config);
    const auto add = [&](Scope scope, const Config& own, const Config& inherited) {
        for (BrokenRule& refusal :
             of(setup.cluster.kafka->settings(scope), own, inherited, setup.cluster.controller)) {
            if (!contains(refusals, refusal)) {
                refusals.push_back(std::move(refusal));
            }
        }
    };
    const Config topicDefaults = TopicConfig::defaultsOf(*setup.cluster.kafka, setup.cluster.config);
    for (const TopicSpec& topic : setup.topics) {
        add(Scope::Topic, topic.config, topicDefaults);
    }
    for (const ProducerSpec& producer : setup.producers) {
        add(Scope::Producer, producer.config, {});
    }
    for (const GroupSpec& group : setup.groups) {
        std::ranges::move(ofGroup(setup.cluster, group.groupConfig), std::back_inserter(refusals));
        for (const ConsumerSpec& consumer : group.consumers) {
            add(Scope::Consumer, overlaid(group.config, consumer.config), {});
            add(Scope::Producer, consumer.producerConfig, {});
        }
    }
    return refusals;
}

QString RefusedSettings::faultUnder(const SettingRule& rule, const ConfigReader& config,
                                    ControllerMode mode) {
    const std::string value = config.text(rule.key);
    switch (rule.demand) {
    case SettingRule::Demand::AtMost:
    case SettingRule::Demand::AtLeast:
    case SettingRule::Demand::Below:
        break;
    case SettingRule::Demand::RetentionNotZero:
        return value == "0" && rule.key == retentionKeyInForce(config)
                   ? filled(tr("%1 is 0, where it must be -1 or at least 1"), rule.key)
                   : QString();
    case SettingRule::Demand::PositiveInt:
        return isPositiveInt(wholeNumberOf(config, rule.key))
                   ? QString()
                   : filled(tr("%1 is not a whole number from 1 to 2147483647"), rule.key);
    case SettingRule::Demand::LegalName:
        return value.empty() || isTopicName(value)
                   ? QString()
                   : filled(tr("%1 \"%2\" is not a name of a-z, A-Z, 0-9, '.', '_' and '-'"), rule.key,
                            value);
    case SettingRule::Demand::ConsumerProtocolOnly:
        return value.empty() || config.groupType() == GroupType::Consumer
                   ? QString()
                   : filled(tr("%1 is set while %2 is classic"), rule.key, rule.other);
    case SettingRule::Demand::IdempotentOnly:
        return value.empty() || ProducerConfig(config).idempotent
                   ? QString()
                   : filled(tr("%1 is set while idempotence is off"), rule.key);
    case SettingRule::Demand::KraftOnly:
        return mode == ControllerMode::Kraft || config.groupType() == GroupType::Classic
                   ? QString()
                   : filled(tr("%1 is consumer, which ZooKeeper mode does not have"), rule.key);
    }
    return faultInOrder(rule, config, config);
}

QString RefusedSettings::faultInOrder(const SettingRule& rule, const ConfigReader& config,
                                      const ConfigReader& limits) {
    const std::int64_t value = config.integer(rule.key);
    const std::optional<std::int64_t> limit = wholeNumberOf(limits, rule.other);
    if (!limit) {
        // A limit that is not a number is reported by a rule of its own.
        return {};
    }
    if (rule.demand == SettingRule::Demand::AtMost && value > *limit) {
        return filled(tr("%1 (%2) is above %3 (%4)"), rule.key, value, rule.other, *limit);
    }
    if (rule.demand == SettingRule::Demand::AtLeast && value < *limit) {
        return filled(tr("%1 (%2) is below %3 (%4)"), rule.key, value, rule.other, *limit);
    }
    if (rule.demand == SettingRule::Demand::Below && value >= *limit) {
        return filled(tr("%1 (%2) is not below %3 (%4)"), rule.key, value, rule.other, *limit);
    }
    return {};
}

} // namespace lab
