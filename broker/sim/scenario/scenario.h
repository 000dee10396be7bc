#pragma once

#include "broker/kafka/clients/common/client_config.h"
#include "broker/kafka/config/cluster_config.h"
#include "broker/kafka/node/events.h"
#include "broker/kafka/protocol/share_messages.h"
#include "broker/sim/scenario/action.h"

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace lab {

struct TopicSpec {
    std::string name;
    std::int32_t partitions = 1;
    std::int32_t replicationFactor = 1;
    /// The brokers of each partition, preferred leader first; empty for the default placement.
    std::vector<Brokers> replicas;
    Config config;

    // The state of each partition at time 0. An empty list leaves that state as it is in a new topic.
    /// If a leader is down, the first in-sync replica that is up leads instead, if there is one.
    Brokers leaders;
    std::vector<Brokers> isrs;
    std::vector<Brokers> elrs;
    std::vector<Offset> logEnds;

    bool operator==(const TopicSpec&) const = default;
};

/// Who chooses the partition of a record without a key.
enum class RecordPlacement {
    /// The application names the partitions one after the other, so that each gets an even share.
    InTurn,
    /// The application names none, and leaves it to Kafka's partitioner.
    Partitioner,
};

struct ProducerSpec {
    std::string name;
    std::string topic;
    /// Records a second.
    double rate = 0;
    std::int32_t recordSize = 100;
    /// The number of keys to cycle through; 0 for records without a key.
    std::int32_t keys = 0;
    Instant start;
    Config config;
    /// A supervisor starts the process again this long after it has crashed or been killed.
    std::optional<Duration> restartAfter;
    RecordPlacement placement = RecordPlacement::InTurn;
    /// The share of the records that have the first key. With 0, all keys come equally often.
    double hotKeyShare = 0;
    /// With a transactional.id, the application commits this long after a transaction's first record. If it
    /// is empty, only an action ends a transaction.
    std::optional<Duration> transaction;
    /// The application closes when it has sent this many records at its rate. Only kafka-producer-perf-test
    /// has it.
    std::optional<std::int64_t> recordLimit;

    ProducerConfig configUnder(const KafkaVersion& kafka) const {
        return ProducerConfig(ConfigReader(kafka.producer, config));
    }

    bool operator==(const ProducerSpec&) const = default;
};

/// When the application commits, if enable.auto.commit is false.
enum class CommitMode {
    AfterProcessing,
    BeforeProcessing,
    Never,
};

struct ConsumerSpec {
    std::string name;
    /// If it is not given, the consumer subscribes to its group's topics.
    std::optional<std::vector<std::string>> topics;
    Instant start;
    /// The time that the application takes to process each record.
    Duration processingTime{};
    /// The argument of poll().
    Duration pollTimeout = std::chrono::seconds(1);
    CommitMode commit = CommitMode::AfterProcessing;
    Config config;
    /// If it is given, the consumer is a member of its group at time 0, and owns these partitions.
    std::optional<std::vector<PartitionName>> owns;
    /// The member id of a consumer that is a member at time 0. If it is empty, one is made from the seed.
    std::string memberId;
    OnError onError = OnError::Crash;
    /// As in ProducerSpec.
    std::optional<Duration> restartAfter;
    /// A topic to which the application sends a record for each that it processes.
    std::optional<std::string> output;
    /// The settings of the producer that sends them.
    Config producerConfig;
    /// What the application's rebalance callbacks take for each partition. A share consumer has none.
    Duration assignTime{};
    Duration revokeTime{};
    /// The application closes when it has processed this many records. Only a console consumer has it.
    std::optional<std::int64_t> recordLimit;
    /// What a member of a share group says of each record that it has processed. Only a console consumer has
    /// another.
    AcknowledgeType acknowledgement = AcknowledgeType::Accept;
    /// Only withGroupDefaults() and a console consumer set it.
    bool isShare = false;

    /// Parses the consumer's settings as that version of Kafka would. Its group's settings must have been
    /// filled in; see withGroupDefaults().
    ConsumerConfig configUnder(const KafkaVersion& kafka) const {
        return {ConfigReader(kafka.consumer, config), name, isShare};
    }
    ProducerConfig producerConfigUnder(const KafkaVersion& kafka) const {
        return ProducerConfig(ConfigReader(kafka.producer, producerConfig));
    }
    bool operator==(const ConsumerSpec&) const = default;
};

struct GroupSpec {
    GroupId id;
    std::vector<std::string> topics;
    Config config;
    std::vector<ConsumerSpec> consumers;
    /// The group's committed offsets at time 0.
    std::map<PartitionName, Offset> committed;
    /// The group's settings on the brokers. `config` has those of its consumers.
    Config groupConfig;
    /// A share group. Its `committed` are start offsets. In any other, group.protocol picks the protocol.
    bool isShare = false;

    bool operator==(const GroupSpec&) const = default;
};

/// The consumer as it runs: with its group's topics and settings wherever it has none of its own.
inline ConsumerSpec withGroupDefaults(ConsumerSpec consumer, const GroupSpec& group) {
    consumer.topics = consumer.topics.value_or(group.topics);
    consumer.config = overlaid(group.config, consumer.config);
    consumer.isShare = group.isShare;
    return consumer;
}

/// Everything that exists before the first action.
struct Setup {
    std::uint64_t seed = 1;
    ClusterSpec cluster;
    std::vector<TopicSpec> topics;
    std::vector<ProducerSpec> producers;
    std::vector<GroupSpec> groups;

    /// The names of the producers, and then of the consumers with an output.
    std::vector<std::string> writers() const;
    /// The clients that start with each transactional id, by name.
    std::map<TransactionalId, std::vector<std::string>> transactionalClients() const;

    bool operator==(const Setup&) const = default;
};

class Journal;

/// All that a run depends on. The engine takes it as valid: names resolve and values are in range.
struct Scenario {
    std::string title;
    Duration duration = std::chrono::seconds(90);
    Setup setup;
    /// The actions, in order of time.
    std::vector<TimedAction> actions;
    /// The recorded requests of real clients; see Journal. It is null unless real clients take part, and is
    /// never saved to a file.
    std::shared_ptr<const Journal> journal;

    bool operator==(const Scenario&) const = default;
};

} // namespace lab
