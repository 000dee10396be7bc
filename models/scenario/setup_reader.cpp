#include "models/scenario/setup_reader.h"

#include "broker/core/contains.h"
#include "models/scenario/config_parser.h"
#include "models/scenario/limits.h"
#include "models/scenario/part.h"
#include "models/text/words.h"

#include <ranges>
#include <set>

namespace lab {

namespace {

std::vector<Field> listOf(const std::optional<Field>& field, std::int64_t maximumSize) {
    return field ? field->list(maximumSize) : std::vector<Field>();
}

} // namespace

Declarations::Declarations()
    : topics(tr("there is no topic \"%1\"")),
      groups(tr("there is no group \"%1\"")),
      nodes(tr("there is no client or broker \"%1\"")) {}

QStringList commitModeNames() {
    return {"after-processing", "before-processing", "never"};
}

QStringList placementNames() {
    return {"in-turn", "partitioner"};
}

QStringList onErrorNames() {
    return {"crash", "skip", "release", "reject"};
}

QStringList groupKindNames() {
    return {"consumer", "share"};
}

QStringList kafkaVersionNames() {
    QStringList names;
    for (const KafkaVersion& kafka : KafkaVersion::all()) {
        names << toText(kafka.name);
    }
    return names;
}

QStringList controllerModeNames() {
    return {"kraft", "zookeeper"};
}

QStringList truncationRuleNames() {
    return {"leader-epoch", "high-watermark"};
}

Setup SetupReader::read(const Fields& scenario) {
    if (const auto seed = scenario.find("seed")) {
        setup_.seed = seed->seed();
    }
    readCluster(scenario.find("cluster"));
    for (const Field& topic : listOf(scenario.find("topics"), limits::kTopics)) {
        setup_.topics.push_back(readTopic(topic));
    }
    for (const Field& producer : listOf(scenario.find("producers"), limits::kProducers)) {
        setup_.producers.push_back(readProducer(producer));
    }
    for (const Field& group : listOf(scenario.find("groups"), limits::kGroups)) {
        setup_.groups.push_back(readGroup(group));
    }
    // A scenario without transactions may have listed it, as one that was imported does.
    if (!setup_.transactionalClients().empty() && !declared_.topics.has(toText(kTransactionStateTopicName))) {
        declared_.topics.add(std::string(kTransactionStateTopicName));
    }
    return std::move(setup_);
}

void SetupReader::readCluster(const std::optional<Field>& field) {
    ClusterSpec& cluster = setup_.cluster;
    if (field) {
        const Fields fields(
            *field, {"kafka", "brokers", "controller", "truncation", "internal-topics", "down", "config"});
        if (const auto brokers = fields.find("brokers")) {
            cluster.brokers = brokers->count(1, limits::kBrokers);
        }
        readVersionAndMode(fields);
        if (const auto truncation = fields.find("truncation")) {
            cluster.truncation = static_cast<TruncationRule>(truncation->choice(truncationRuleNames()));
        }
        if (const auto internal = fields.find("internal-topics")) {
            cluster.createsInternalTopicsLate = internal->choice({"at-start", "on-first-use"}) == 1;
        }
        cluster.config = ConfigParser::parse(kafka().broker, fields.find("config"), warnings_);
        ConfigParser::warnOf(RefusedSettings::of(kafka().broker, cluster.config), fields.find("config"),
                             warnings_);
        StartStateReader::readCluster(fields, cluster);
    }
    declared_.topics.add(std::string(kOffsetsTopicName));
    if (kafka().hasShareGroups) {
        declared_.topics.add(std::string(kShareStateTopicName));
    }
    declared_.nodes.add(std::string(kControllerName));
    if (cluster.controller == ControllerMode::ZooKeeper) {
        declared_.nodes.add(std::string(kZooKeeperName));
    }
    for (std::int32_t broker = 0; broker < cluster.brokers; ++broker) {
        declared_.nodes.add(brokerName({broker}));
    }
}

void SetupReader::readVersionAndMode(const Fields& fields) {
    ClusterSpec& cluster = setup_.cluster;
    if (const auto version = fields.find("kafka")) {
        cluster.kafka = &KafkaVersion::all()[version->choice(kafkaVersionNames())];
    }
    const std::optional<Field> controller = fields.find("controller");
    if (!controller) {
        return;
    }
    cluster.controller = static_cast<ControllerMode>(controller->choice(controllerModeNames()));
    if (cluster.controller == ControllerMode::ZooKeeper && !kafka().hasZooKeeperMode) {
        controller->fail(filled(tr("Kafka %1 has no ZooKeeper mode, which was removed in 4.0; choose Kafka "
                                   "%2 or the KRaft controller"),
                                kafka().name, KafkaVersion::oldest().name));
    }
}

TopicSpec SetupReader::readTopic(const Field& field) {
    const Fields fields(field, {"name", "partitions", "replication-factor", "replicas", "leaders", "isr",
                                "elr", "log-ends", "config"});
    TopicSpec topic = defaultTopic(declared_.topics.declare(fields.require("name")));
    topic.config = ConfigParser::parse(kafka().topic, fields.find("config"), warnings_);
    ConfigParser::warnOf(RefusedSettings::of(kafka().topic, topic.config,
                                             TopicConfig::defaultsOf(kafka(), setup_.cluster.config)),
                         fields.find("config"), warnings_);
    fields.require("name").topicName();
    if (const auto partitions = fields.find("partitions")) {
        topic.partitions = partitions->count(1, limits::kPartitions);
    }
    const auto factor = fields.find("replication-factor");
    if (factor) {
        topic.replicationFactor = factor->count(1, std::numeric_limits<std::int16_t>::max());
    }
    if (const auto replicas = fields.find("replicas")) {
        readPlacement(fields, *replicas, topic);
    }
    countTopic(topic, factor.value_or(field));
    StartStateReader::readTopic(fields, setup_.cluster, topic);
    return topic;
}

TopicSpec SetupReader::defaultTopic(std::string name) const {
    const ConfigReader defaults = setup_.cluster.reader();
    return {
        .name = std::move(name),
        .partitions = static_cast<std::int32_t>(defaults.integer("num.partitions")),
        .replicationFactor = static_cast<std::int32_t>(defaults.integer("default.replication.factor")),
    };
}

void SetupReader::countTopic(const TopicSpec& topic, const Field& where) {
    if (topic.replicationFactor > setup_.cluster.brokers) {
        where.fail(filled(tr("topic %1 has a replication-factor of %2, but the number of brokers is %3"),
                          topic.name, topic.replicationFactor, setup_.cluster.brokers));
    }
    addUp(topics_, 1, limits::kTopics, where, tr("topics"));
    addUp(partitions_, topic.partitions, limits::kPartitions, where, tr("partitions"));
    addUp(replicas_, std::int64_t{topic.partitions} * topic.replicationFactor, limits::kReplicas, where,
          tr("replicas"));
    declared_.topicSizes[topic.name] = {topic.partitions, topic.replicationFactor};
}

/// As in Kafka, naming a topic that does not exist creates it. That is often a typo, hence the warning.
std::string SetupReader::readTopicName(const Field& field) {
    const QString name = field.text().trimmed();
    if (declared_.topics.has(name) || !setup_.cluster.reader().flag("auto.create.topics.enable")) {
        return declared_.topics.resolve(field);
    }
    field.refuseFullWidthCommas();
    const TopicSpec topic = defaultTopic(field.topicName());
    countTopic(topic, field);
    const QString cause = filled(tr("topic %1 is not listed, so it is created when a client first asks for "
                                    "it, with %2 and a replication factor of %3."),
                                 name, Words::partitions(topic.partitions), topic.replicationFactor);
    warnings_.push_back({field.node().line, Words::sentences(cause, declared_.topics.suggestionFor(name))});
    declared_.topics.add(topic.name);
    return topic.name;
}

std::vector<std::string> SetupReader::readSubscription(const Field& field) {
    for (const YamlNode& entry : NameIndex::entriesOf(field)) {
        readTopicName(Field(field.label(), entry));
    }
    return declared_.topics.resolveAll(field);
}

void SetupReader::readPlacement(const Fields& fields, const Field& replicas, TopicSpec& topic) const {
    for (const Field& partition : replicas.list(limits::kPartitions)) {
        topic.replicas.push_back(partition.replicas(setup_.cluster.brokers));
        // A topic with an ISR is not new, and may have been reassigned.
        if (!fields.find("isr") && topic.replicas.back().size() != topic.replicas.front().size()) {
            partition.fail(tr("all partitions of a new topic must have the same number of replicas"));
        }
    }
    if (topic.replicas.empty()) {
        replicas.fail(tr("replicas needs a list of brokers for each partition, such as [[0, 1], [1, 2]]"));
    }
    const auto partitions = static_cast<std::int32_t>(topic.replicas.size());
    const auto factor = static_cast<std::int32_t>(topic.replicas.front().size());
    if ((fields.find("partitions") && topic.partitions != partitions) ||
        (fields.find("replication-factor") && topic.replicationFactor != factor)) {
        replicas.fail(tr("replicas does not agree with partitions or replication-factor; it needs neither"));
    }
    topic.partitions = partitions;
    topic.replicationFactor = factor;
}

GroupSpec SetupReader::readGroup(const Field& field) {
    const Fields fields(field, {"id", "type", "topics", "config", "group-config", "committed", "consumers"});
    // A version without share groups should say so, before it objects to their settings.
    const bool isShare = readIsShare(fields.find("type"));
    GroupSpec group{
        .id = {declared_.groups.declare(fields.require("id"))},
        .config = ConfigParser::parse(kafka().consumer, fields.find("config"), warnings_),
        .groupConfig = readGroupConfig(fields.find("group-config")),
        .isShare = isShare,
    };
    if (const auto topics = fields.find("topics")) {
        group.topics = readSubscription(*topics);
    }
    StartStateReader startState(setup_, declared_.topics);
    startState.readGroup(fields, group);
    std::set<std::string> read(group.topics.begin(), group.topics.end());
    for (const Field& entry : listOf(fields.find("consumers"), limits::kConsumers)) {
        const ConsumerSpec& consumer = group.consumers.emplace_back(readConsumer(entry, group, startState));
        checkConsumer(entry, consumer, group);
        const Field culprit = consumer.config.empty() ? fields.find("config").value_or(entry) : entry;
        if (group.isShare) {
            ConfigParser::checkShareConsumer(overlaid(group.config, consumer.config), culprit);
        }
        ConfigParser::checkTogether(kafka(), Scope::Consumer, overlaid(group.config, consumer.config),
                                    culprit);
        checkProtocol(culprit, consumer, group);
        if (consumer.topics) {
            read.insert(consumer.topics->begin(), consumer.topics->end());
        }
    }
    for (const std::string& topic : read) {
        addUp(groupPartitions_, declared_.topicSizes[topic].partitions, limits::kGroupPartitions, field,
              tr("partitions, counted once for each group that reads them"));
    }
    return group;
}

bool SetupReader::readIsShare(const std::optional<Field>& type) const {
    const bool isShare = type && type->choice(groupKindNames()) == 1;
    if (isShare && !kafka().hasShareGroups) {
        type->fail(filled(tr("Kafka %1 has no share groups; they need Kafka %2"), kafka().name,
                          KafkaVersion::latest().name));
    }
    return isShare;
}

Config SetupReader::readGroupConfig(const std::optional<Field>& field) {
    Config config = ConfigParser::parse(KafkaVersion::latest().group, field, warnings_);
    if (!config.empty() && kafka().group.empty()) {
        field->fail(
            filled(tr("groups have no settings of their own in Kafka %1; group-config needs Kafka %2"),
                   kafka().name, KafkaVersion::latest().name));
    }
    ConfigParser::warnOf(RefusedSettings::ofGroup(setup_.cluster, config), field, warnings_);
    return config;
}

ConsumerSpec SetupReader::readConsumer(const Field& field, const GroupSpec& group,
                                       StartStateReader& startState) {
    if (field.node().kind != YamlNode::Kind::Map) {
        field.refuseFullWidthCommas();
        return {.name = declared_.nodes.declare(field)};
    }
    const Fields fields(field, {"name", "topics", "start", "processing-time", "assign-time", "revoke-time",
                                "poll-timeout", "commit", "on-error", "restart-after", "config", "output",
                                "producer-config", "owns", "member-id"});
    ConsumerSpec consumer{
        .name = declared_.nodes.declare(fields.require("name")),
        .config = ConfigParser::parse(kafka().consumer, fields.find("config"), warnings_),
    };
    if (const auto topics = fields.find("topics")) {
        consumer.topics = readSubscription(*topics);
    }
    if (const auto start = fields.find("start")) {
        consumer.start = start->time();
    }
    for (const auto& [key, time] :
         {std::pair("processing-time", &consumer.processingTime),
          std::pair("assign-time", &consumer.assignTime), std::pair("revoke-time", &consumer.revokeTime)}) {
        if (const auto given = fields.find(key)) {
            *time = given->duration();
        }
    }
    if (const auto pollTimeout = fields.find("poll-timeout")) {
        consumer.pollTimeout = pollTimeout->duration();
        if (consumer.pollTimeout == Duration::zero()) {
            pollTimeout->fail(tr("poll-timeout must be at least 1ms"));
        }
    }
    if (const auto commit = fields.find("commit")) {
        consumer.commit = static_cast<CommitMode>(commit->choice(commitModeNames()));
    }
    if (const auto onError = fields.find("on-error")) {
        consumer.onError = static_cast<OnError>(onError->choice(onErrorNames()));
    }
    if (const auto restartAfter = fields.find("restart-after")) {
        consumer.restartAfter = restartAfter->duration();
    }
    readOutput(fields, group, consumer);
    startState.readConsumer(fields, group, consumer);
    return consumer;
}

void SetupReader::checkConsumer(const Field& field, const ConsumerSpec& consumer, const GroupSpec& group) {
    const std::vector<std::string>& topics = consumer.topics ? *consumer.topics : group.topics;
    if (topics.empty()) {
        field.fail(filled(tr("%1 subscribes to nothing; give it or its group some topics"), consumer.name));
    }
    const Config config = overlaid(group.config, consumer.config);
    if (!group.isShare && consumer.onError > OnError::Skip) {
        field.fail(filled(tr("only a member of a share group can %1 a record; %2 can crash or skip it"),
                          nameOf(consumer.onError), consumer.name));
    }
    if (group.isShare && consumer.commit != CommitMode::AfterProcessing) {
        field.fail(filled(tr("%1 is in a share group, which has no commits; it acknowledges each record "
                             "after processing it"),
                          consumer.name));
    }
    if (consumer.commit != CommitMode::AfterProcessing &&
        ConfigReader(kafka().consumer, config).flag("enable.auto.commit")) {
        warnings_.push_back({field.node().line, tr("commit has no effect while enable.auto.commit is true")});
    }
    addUp(consumers_, 1, limits::kConsumers, field, tr("consumers"));
    addUp(subscriptions_, std::ssize(topics), limits::kSubscriptions, field,
          tr("subscriptions of a consumer to a topic"));
}

void SetupReader::checkProtocol(const Field& field, const ConsumerSpec& consumer, const GroupSpec& group) {
    const Config config = overlaid(group.config, consumer.config);
    const ConsumerSpec& first = group.consumers.front();
    const ConfigReader own(kafka().consumer, config);
    if (!kafka().migratesGroups &&
        own.groupType() != ConfigReader(kafka().consumer, overlaid(group.config, first.config)).groupType()) {
        field.fail(filled(tr("group %1 mixes the classic and the consumer protocol (%2 and %3), which Kafka "
                             "%4 refuses; give all its members the same group.protocol, or choose Kafka %5"),
                          group.id, first.name, consumer.name, kafka().name, KafkaVersion::latest().name));
    }
    QStringList causes = ConfigParser::protocolWarnings(own);
    for (const BrokenRule& refusal :
         RefusedSettings::of(kafka().consumer, config, {}, setup_.cluster.controller)) {
        causes << refusal.warning();
    }
    // Consumers that inherit a setting from their group would all get the same warning, so it is given only
    // once.
    for (const QString& cause : std::as_const(causes)) {
        if (!contains(std::views::transform(warnings_, &Diagnostic::cause), cause)) {
            warnings_.push_back({field.node().line, cause});
        }
    }
}

void SetupReader::addUp(std::int64_t& total, std::int64_t more, std::int64_t limit, const Field& where,
                        const QString& what) {
    total += more;
    if (total > limit) {
        where.fail(filled(tr("up to here, the scenario has %3 more than the limit of %1 %2"), limit, what,
                          total - limit));
    }
}

} // namespace lab
