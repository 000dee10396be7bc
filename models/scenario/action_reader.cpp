#include "models/scenario/action_reader.h"

#include "broker/sim/world/world.h"
#include "models/scenario/config_parser.h"
#include "models/scenario/limits.h"
#include "models/text/spelling.h"
#include "models/text/words.h"

#include <QRegularExpression>

#include <algorithm>

namespace lab {

namespace {

Fields fieldsOf(const Field& action, const QStringList& own) {
    return {action, QStringList{"at", "do"} + own};
}

Verb readVerb(const Field& field) {
    // These are the words on the window's buttons.
    if (const std::optional<qsizetype> button = findLoosely(field.text(), {"close", "restart"})) {
        return button == 0 ? Verb::Stop : Verb::Start;
    }
    QStringList verbs;
    for (const std::string_view verb : verbNames()) {
        verbs << toText(verb);
    }
    return static_cast<Verb>(field.choice(verbs));
}

} // namespace

ActionReader::ActionReader(const Setup& setup, const Declarations& declared,
                           std::vector<Diagnostic>& warnings)
    : declared_(declared),
      warnings_(warnings),
      mode_(setup.cluster.controller),
      topicSizes_(declared.topicSizes) {
    for (const auto& [name, size] : topicSizes_) {
        partitions_ += size.partitions;
        replicas_ += size.partitions * size.replicationFactor;
    }
    for (const ProducerSpec& producer : setup.producers) {
        clients_[producer.name] = {Scope::Producer, producer.config};
    }
    for (const GroupSpec& group : setup.groups) {
        for (const ConsumerSpec& consumer : group.consumers) {
            clients_[consumer.name] = {Scope::Consumer, overlaid(group.config, consumer.config)};
        }
    }
}

std::vector<TimedAction> ActionReader::read(const Field& list) {
    std::vector<std::pair<Instant, Field>> entries;
    for (const Field& entry : list.list(limits::kActions)) {
        entries.emplace_back(requireEarly(entry, "at").time(), entry);
    }
    std::ranges::stable_sort(entries, {}, &std::pair<Instant, Field>::first);
    std::vector<TimedAction> actions;
    actions.reserve(entries.size());
    for (const auto& [at, entry] : entries) {
        actions.push_back({at, readAction(entry)});
    }
    return actions;
}

Field ActionReader::requireEarly(const Field& action, const QString& key) {
    const std::optional<Field> field = Fields::peek(action, key);
    if (!field) {
        action.fail(filled(tr("an action needs \"%1\", as in {at: 20s, do: kill, target: C0}"), key));
    }
    return *field;
}

Action ActionReader::readAction(const Field& field) {
    const Verb verb = readVerb(requireEarly(field, "do"));
    switch (verb) {
    case Verb::Cut:
    case Verb::Heal:
        return readLinkChange(verb, field);
    case Verb::Produce:
        return readProduce(field);
    case Verb::Set:
        return readSet(field);
    case Verb::AddPartitions:
        return readAddPartitions(field);
    case Verb::ResetOffsets:
        return readResetOffsets(field);
    case Verb::Reassign:
        return readReassign(field);
    case Verb::Assign:
        return readAssign(field);
    case Verb::ElectPreferred:
        fieldsOf(field, {});
        return ElectPreferred{};
    case Verb::Kill:
    case Verb::Stop:
    case Verb::Start:
    case Verb::Freeze:
    case Verb::Thaw:
        break;
    }
    return readSignal(verb, field);
}

Target ActionReader::readTarget(const Field& field) const {
    static const QRegularExpression role(R"(^(leader|coordinator)\s*\(\s*(.*\S)\s*\)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QString text = field.text().trimmed();
    const QRegularExpressionMatch match = role.match(text);
    if (!match.hasMatch() || clients_.contains(text.toStdString())) {
        return declared_.nodes.resolve(field);
    }
    if (match.captured(1).toLower() == "coordinator") {
        return GroupId{declared_.groups.resolve(match.captured(2), field)};
    }
    return declared_.topics.resolvePartition(match.captured(2), field);
}

std::string ActionReader::readClient(const Field& field) const {
    const Target target = readTarget(field);
    const auto* name = std::get_if<std::string>(&target);
    if (name == nullptr || !clients_.contains(*name)) {
        field.fail(filled(tr("%1 is not a consumer or producer"), textOf(target)));
    }
    return *name;
}

Signal ActionReader::readSignal(Verb verb, const Field& field) const {
    Signal signal{verb, readTarget(fieldsOf(field, {"target"}).require("target"))};
    if (mode_ == ControllerMode::Kraft && textOf(signal.target) == kControllerName) {
        field.fail(tr("the KRaft controller is a quorum that never fails here; cut a broker from it, or set "
                      "the cluster's controller to zookeeper"));
    }
    if (mode_ == ControllerMode::ZooKeeper && textOf(signal.target) == kZooKeeperName) {
        field.fail(tr("ZooKeeper never fails here; cut a broker from it instead"));
    }
    return signal;
}

LinkChange ActionReader::readLinkChange(Verb verb, const Field& field) const {
    const Fields fields = fieldsOf(field, {"target", "from"});
    LinkChange change{.verb = verb, .target = readTarget(fields.require("target"))};
    if (const auto from = fields.find("from")) {
        change.from = readTarget(*from);
    }
    if (change.from == change.target) {
        field.fail(tr("target and from must be the two different ends of a link"));
    }
    return change;
}

Produce ActionReader::readProduce(const Field& field) const {
    const Fields fields = fieldsOf(field, {"target", "count", "partition", "key", "value"});
    Produce burst{.producer = readClient(fields.require("target"))};
    if (clients_.at(burst.producer).scope != Scope::Producer) {
        fields.require("target").fail(filled(tr("%1 is a consumer, and cannot produce"), burst.producer));
    }
    if (const auto count = fields.find("count")) {
        burst.count = count->integer(1, kMaxStoredRecords);
    }
    if (const auto partition = fields.find("partition")) {
        burst.partition = partition->count(0, limits::kPartitions);
    }
    if (const auto key = fields.find("key")) {
        burst.key = key->text().toStdString();
    }
    if (fields.has("value")) {
        const auto value = fields.find("value");
        burst.value = value ? NullableBytes(value->text().toStdString()) : NullableBytes();
    }
    return burst;
}

Reconfigure ActionReader::readSet(const Field& field) {
    Reconfigure change{.client = readClient(requireEarly(field, "target"))};
    ClientState& client = clients_.at(change.client);
    const bool isProducer = client.scope == Scope::Producer;
    const Fields fields =
        fieldsOf(field, isProducer ? QStringList{"target", "config", "rate"}
                                   : QStringList{"target", "config", "processing-time", "topics"});
    if (isProducer) {
        if (const auto rate = fields.find("rate")) {
            change.rate = rate->rate();
        }
    } else {
        if (const auto processingTime = fields.find("processing-time")) {
            change.processingTime = processingTime->duration();
        }
        if (const auto topics = fields.find("topics")) {
            change.topics = declared_.topics.resolveAll(*topics);
        }
    }
    if (change.topics && change.topics->empty()) {
        field.fail(filled(tr("%1 would subscribe to nothing; stop it instead"), change.client));
    }
    change.config = ConfigParser::parse(client.scope, fields.find("config"), warnings_);
    ConfigParser::warnOf(RefusedSettings::of(client.scope, change.config, client.config, mode_),
                         fields.find("config"), warnings_);
    Config changed = overlaid(client.config, change.config);
    if (!isProducer) {
        warnOfIdleSettings(client.config, changed, field);
    }
    client.config = std::move(changed);
    ConfigParser::checkTogether(client.scope, client.config, field);
    return change;
}

void ActionReader::warnOfIdleSettings(const Config& before, const Config& after, const Field& action) {
    const QStringList known = ConfigParser::protocolWarnings(ConfigReader(Scope::Consumer, before));
    for (const QString& cause : ConfigParser::protocolWarnings(ConfigReader(Scope::Consumer, after))) {
        if (!known.contains(cause)) {
            warnings_.push_back({action.node().line, cause});
        }
    }
}

AddPartitions ActionReader::readAddPartitions(const Field& field) {
    const Fields fields = fieldsOf(field, {"topic", "partitions"});
    AddPartitions growth{declared_.topics.resolve(fields.require("topic")),
                         fields.require("partitions").count(1, limits::kPartitions)};
    if (growth.topic == kOffsetsTopicName) {
        field.fail(filled(tr("%1 cannot grow: its groups would lose their commits"), kOffsetsTopicName));
    }
    Declarations::TopicSize& size = topicSizes_[growth.topic];
    const std::int64_t added = std::max<std::int64_t>(growth.total - size.partitions, 0);
    size.partitions += added;
    partitions_ += added;
    replicas_ += added * size.replicationFactor;
    if (partitions_ > limits::kPartitions || replicas_ > limits::kReplicas) {
        field.fail(filled(tr("the scenario would have more than the limit of %1 partitions or %2 replicas"),
                          limits::kPartitions, limits::kReplicas));
    }
    return growth;
}

/// Whether the brokers exist is for the controller to say, when the action runs.
Reassign ActionReader::readReassign(const Field& field) const {
    const Fields fields = fieldsOf(field, {"partition", "replicas", "throttle"});
    const Field partition = fields.require("partition");
    Reassign move{.partition = declared_.topics.resolvePartition(partition.text().trimmed(), partition)};
    for (const Field& broker : fields.require("replicas").list(limits::kBrokers)) {
        move.replicas.push_back({broker.count(0, std::numeric_limits<std::int32_t>::max())});
    }
    if (const auto throttle = fields.find("throttle")) {
        move.throttle = throttle->count(1, std::numeric_limits<std::int32_t>::max());
    }
    return move;
}

ResetOffsets ActionReader::readResetOffsets(const Field& field) const {
    const Fields fields = fieldsOf(field, {"group", "to"});
    ResetOffsets reset{.group = {declared_.groups.resolve(fields.require("group"))}};
    const Field to = fields.require("to");
    bool isNumber = false;
    to.text().toDouble(&isNumber);
    if (isNumber) {
        reset.to = to.integer(0, std::numeric_limits<Offset>::max());
    } else {
        reset.to = static_cast<LogEnd>(to.choice({"earliest", "latest"}));
    }
    return reset;
}

Assign ActionReader::readAssign(const Field& field) const {
    const Fields fields = fieldsOf(field, {"target", "partitions"});
    Assign order{.consumer = readClient(fields.require("target"))};
    if (clients_.at(order.consumer).scope != Scope::Consumer) {
        fields.require("target").fail(
            filled(tr("%1 is a producer, and cannot own partitions"), order.consumer));
    }
    for (const Field& entry : fields.require("partitions").list(limits::kPartitions)) {
        order.partitions.push_back(declared_.topics.resolvePartition(entry.text().trimmed(), entry));
    }
    return order;
}

} // namespace lab
