#include "broker/kafka/clients/common/client_config.h"

#include <algorithm>

namespace lab {

namespace {

/// A partition's leader remembers only this many batches of each producer, so it could not recognise the
/// retry of an older one.
constexpr std::int64_t kMaxIdempotentInFlight = 5;
/// Java's consumer has this limit built in, with no setting for it.
constexpr std::int64_t kConsumerMaxInFlight = 100;

std::optional<std::string> textIfAny(const ConfigReader& config, std::string_view key) {
    std::string text = config.text(key);
    return text.empty() ? std::nullopt : std::optional(std::move(text));
}

Acks acksOf(const ConfigReader& config) {
    const std::string acks = config.text("acks");
    if (acks == "0") {
        return Acks::None;
    }
    return acks == "1" ? Acks::Leader : Acks::All;
}

std::optional<ConfigConflict> findConsumerConflict(const KafkaVersion& kafka, const ConfigReader& given) {
    if (given.groupType() == GroupType::Classic) {
        const bool beatsInTime = given.millis("heartbeat.interval.ms") < given.millis("session.timeout.ms");
        return beatsInTime ? std::nullopt : std::optional(ConfigConflict::HeartbeatNotBelowSession);
    }
    const auto isGiven = [&given](std::string_view key) {
        return given.isSet(key);
    };
    if (kafka.hasStrictClients && std::ranges::any_of(kClassicOnlyKeys, isGiven)) {
        return ConfigConflict::ClassicSettingGiven;
    }
    return std::nullopt;
}

std::optional<ConfigConflict> findProducerConflict(const KafkaVersion& kafka, const ConfigReader& given) {
    const ProducerConfig effective(given);
    if (given.isSet("enable.idempotence") && given.flag("enable.idempotence") != effective.idempotent) {
        return ConfigConflict::IdempotenceImpossible;
    }
    const bool wantsIdempotence =
        given.flag("enable.idempotence") && effective.acks == Acks::All && effective.retries > 0;
    if (kafka.hasStrictClients && wantsIdempotence && !effective.idempotent) {
        return ConfigConflict::TooManyInFlight;
    }
    if (given.isSet("delivery.timeout.ms") &&
        given.millis("delivery.timeout.ms") != effective.deliveryTimeout) {
        return ConfigConflict::DeliveryTimeoutTooShort;
    }
    return std::nullopt;
}

} // namespace

ConnectionConfig ConnectionConfig::of(const ConfigReader& config, std::int64_t maxInFlight) {
    return {
        .metadataMaxAge = config.millis("metadata.max.age.ms"),
        .requestTimeout = config.millis("request.timeout.ms"),
        .retryBackoff = {config.millis("retry.backoff.ms"), config.millis("retry.backoff.max.ms")},
        .maxInFlight = maxInFlight,
    };
}

ConsumerConfig::ConsumerConfig(const ConfigReader& config, const std::string& name, bool isShare)
    : connection(ConnectionConfig::of(config, kConsumerMaxInFlight)),
      clientId(textIfAny(config, "client.id").value_or(name)),
      instanceId(textIfAny(config, "group.instance.id")),
      strategies(config.strategies()),
      remoteAssignor(config.text(kRemoteAssignorKey)),
      groupType(isShare ? GroupType::Share : config.groupType()),
      protocol(groupType == GroupType::Classic ? protocolOf(strategies) : RebalanceProtocol::Reconciling),
      sessionTimeout(config.millis("session.timeout.ms")),
      heartbeatInterval(config.millis("heartbeat.interval.ms")),
      maxPollInterval(config.millis("max.poll.interval.ms")),
      maxPollRecords(config.integer("max.poll.records")),
      autoCommit(!isShare && config.flag("enable.auto.commit")),
      autoCommitInterval(config.millis("auto.commit.interval.ms")),
      apiTimeout(config.millis("default.api.timeout.ms")),
      offsetReset(parseOffsetReset(config.text("auto.offset.reset"))),
      fetchLimits{
          .maxWait = config.millis("fetch.max.wait.ms"),
          .minBytes = config.integer("fetch.min.bytes"),
          .maxBytes = config.integer("fetch.max.bytes"),
          .partitionMaxBytes = config.integer("max.partition.fetch.bytes"),
          .isolation = config.text("isolation.level") == "read_committed" ? IsolationLevel::ReadCommitted
                                                                          : IsolationLevel::ReadUncommitted,
      },
      createsTopics(config.flag("allow.auto.create.topics")),
      hasStrictRecordLimit(isShare && config.text("share.acquire.mode") == "record_limit") {}

// As in Java, a default gives way to an explicit setting that contradicts it.
ProducerConfig::ProducerConfig(const ConfigReader& config)
    : connection(ConnectionConfig::of(config, config.integer("max.in.flight.requests.per.connection"))),
      acks(acksOf(config)),
      linger(config.millis("linger.ms")),
      batchSize(config.integer("batch.size")),
      bufferMemory(config.integer("buffer.memory")),
      retries(config.integer("retries")),
      deliveryTimeout(std::max(config.millis("delivery.timeout.ms"), linger + connection.requestTimeout)),
      idempotent(config.flag("enable.idempotence") && acks == Acks::All && retries > 0 &&
                 connection.maxInFlight <= kMaxIdempotentInFlight),
      maxBlock(config.millis("max.block.ms")),
      maxRequestSize(config.integer("max.request.size")),
      isRoundRobin(config.text("partitioner.class").ends_with("RoundRobinPartitioner")),
      ignoresKeys(config.flag("partitioner.ignore.keys")),
      favoursShortQueues(config.flag("partitioner.adaptive.partitioning.enable")),
      transactionTimeout(config.millis("transaction.timeout.ms")) {
    if (std::optional<std::string> id = textIfAny(config, kTransactionalIdKey); id && idempotent) {
        transactionalId = {std::move(*id)};
    }
}

std::optional<TransactionalId> transactionalIdIn(const KafkaVersion& kafka, const Config& config) {
    // Most clients have no such key, and parsing all settings of thousands of them would be slow.
    return config.contains(kTransactionalIdKey)
               ? ProducerConfig(ConfigReader(kafka.producer, config)).transactionalId
               : std::nullopt;
}

std::optional<ConfigConflict> findConflict(const KafkaVersion& kafka, Scope scope, const Config& config) {
    const ConfigReader given(kafka.settings(scope), config);
    return scope == Scope::Producer ? findProducerConflict(kafka, given) : findConsumerConflict(kafka, given);
}

} // namespace lab
