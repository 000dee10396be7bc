#pragma once

#include "broker/sim/scenario/scenario.h"
#include "models/io/errors.h"
#include "models/scenario/name_index.h"
#include "models/scenario/start_state_reader.h"

#include <map>
#include <vector>

namespace lab {

/// What a scenario's actions may refer to.
struct Declarations {
    Declarations();

    NameIndex topics;
    NameIndex groups;
    NameIndex nodes;

    struct TopicSize {
        std::int64_t partitions = 0;
        std::int64_t replicationFactor = 0;
    };
    /// Each topic's size by name, including the topics that are created on first use.
    std::map<std::string, TopicSize> topicSizes;

    Q_DECLARE_TR_FUNCTIONS(Declarations)
};

/// Reads the cluster, topics, producers and groups of a scenario.
class SetupReader {
    Q_DECLARE_TR_FUNCTIONS(SetupReader)

public:
    SetupReader(Declarations& declared, std::vector<Diagnostic>& warnings)
        : declared_(declared), warnings_(warnings) {}

    Setup read(const Fields& scenario);

private:
    const KafkaVersion& kafka() const { return *setup_.cluster.kafka; }
    void readCluster(const std::optional<Field>& field);
    void readVersionAndMode(const Fields& fields);
    TopicSpec readTopic(const Field& field);
    void readPlacement(const Fields& fields, const Field& replicas, TopicSpec& topic) const;
    std::string readTopicName(const Field& field);
    std::vector<std::string> readSubscription(const Field& field);
    void countTopic(const TopicSpec& topic, const Field& where);
    TopicSpec defaultTopic(std::string name) const;
    // setup_reader_producers.cpp has these, for producers and for consumers with an output.
    ProducerSpec readProducer(const Field& field);
    std::string readWrittenTopic(const Field& field);
    Config readProducerConfig(const std::optional<Field>& field);
    void readKeysAndPlacement(const Fields& fields, ProducerSpec& producer);
    void readTransaction(const Fields& fields, ProducerSpec& producer) const;
    void readOutput(const Fields& fields, const GroupSpec& group, ConsumerSpec& consumer);
    void checkTransactionalConsumer(const Field& field, const ConsumerSpec& consumer, const GroupSpec& group);

    GroupSpec readGroup(const Field& field);
    bool readIsShare(const std::optional<Field>& type) const;
    Config readGroupConfig(const std::optional<Field>& field);
    ConsumerSpec readConsumer(const Field& field, const GroupSpec& group, StartStateReader& startState);
    void checkProtocol(const Field& field, const ConsumerSpec& consumer, const GroupSpec& group);
    void checkConsumer(const Field& field, const ConsumerSpec& consumer, const GroupSpec& group);
    static void addUp(std::int64_t& total, std::int64_t more, std::int64_t limit, const Field& where,
                      const QString& what);

    Declarations& declared_;
    std::vector<Diagnostic>& warnings_;
    Setup setup_;

    std::int64_t topics_ = 0;
    std::int64_t partitions_ = 0;
    std::int64_t replicas_ = 0;
    std::int64_t consumers_ = 0;
    std::int64_t subscriptions_ = 0;
    std::int64_t groupPartitions_ = 0;
};

/// In the order of KafkaVersion::all().
QStringList kafkaVersionNames();
/// The values of a group's `type`: first the default, then the one for GroupSpec::isShare.
QStringList groupKindNames();
/// In the order of CommitMode.
QStringList commitModeNames();
/// In the order of RecordPlacement.
QStringList placementNames();
/// In the order of OnError.
QStringList onErrorNames();
/// In the order of ControllerMode, and of TruncationRule.
QStringList controllerModeNames();
QStringList truncationRuleNames();

} // namespace lab
