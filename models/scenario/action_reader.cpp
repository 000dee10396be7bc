#include "models/scenario/action_reader.h"

#include "broker/core/contains.h"
#include "models/scenario/action_field_reader.h"
#include "models/scenario/config_parser.h"
#include "models/scenario/limits.h"
#include "models/scenario/part.h"
#include "models/text/spelling.h"
#include "models/text/words.h"

#include <algorithm>

namespace lab {

namespace {

/// Collects the keys that an action may have in a file.
struct KeyCollector {
    void required(const char* key, const auto&... /*field*/) { keys << key; }
    void optional(const char* key, const auto&... /*field*/) { keys << key; }

    QStringList keys{"at", "do"};
};

Action blankActionFor(const Field& verb) {
    // "close" and "restart" are accepted too, because the window's buttons use these words.
    if (const std::optional<qsizetype> button = findLoosely(verb.text(), {"close", "restart"})) {
        return Signal{button == 0 ? ProcessSignal::Stop : ProcessSignal::Start};
    }
    static const std::vector<Action> blanks = blankActions();
    QStringList verbs;
    for (const Action& blank : blanks) {
        verbs << toText(verbOf(blank));
    }
    return blanks[verb.choice(verbs)];
}

} // namespace

ActionReader::ActionReader(const Setup& setup, const Declarations& declared,
                           std::vector<Diagnostic>& warnings)
    : declared_(declared),
      warnings_(warnings),
      setup_(setup),
      kafka_(*setup.cluster.kafka),
      mode_(setup.cluster.controller),
      topicSizes_(declared.topicSizes) {
    for (const auto& [name, size] : topicSizes_) {
        partitions_ += size.partitions;
        replicas_ += size.partitions * size.replicationFactor;
    }
    for (const ProducerSpec& producer : setup.producers) {
        clients_[producer.name] = &kafka_.producer;
        configs_[producer.name] = producer.config;
    }
    for (const GroupSpec& group : setup.groups) {
        for (const ConsumerSpec& consumer : group.consumers) {
            clients_[consumer.name] = &kafka_.consumer;
            configs_[consumer.name] = overlaid(group.config, consumer.config);
            if (group.isShare) {
                shareConsumers_.insert(consumer.name);
            }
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
    Action action = blankActionFor(requireEarly(field, "do"));
    const auto fillIn = [&](auto& body) {
        KeyCollector collector;
        body.describe(collector);
        const Fields fields(field, collector.keys);
        ActionFieldReader reader(fields, declared_, clients_, kafka_, warnings_);
        if (hasCommands_) {
            reader.allowNamesFromCommands();
        }
        body.describe(reader);
        if constexpr (requires { this->check(body, field, fields); }) {
            this->check(body, field, fields);
        }
    };
    std::visit(fillIn, action);
    return action;
}

void ActionReader::check(const Signal& signal, const Field& action, const Fields& /*fields*/) const {
    if (mode_ == ControllerMode::Kraft && textOf(signal.target) == kControllerName) {
        action.fail(tr("the KRaft controller is a quorum that never fails here; cut a broker from it, or set "
                       "the cluster's controller to zookeeper"));
    }
    if (mode_ == ControllerMode::ZooKeeper && textOf(signal.target) == kZooKeeperName) {
        action.fail(tr("ZooKeeper never fails here; cut a broker from it instead"));
    }
}

void ActionReader::check(const PowerCut& cut, const Field& action, const Fields& fields) const {
    check(Signal{ProcessSignal::Kill, cut.target}, action, fields);
    if (std::holds_alternative<std::string>(cut.target) && clients_.contains(textOf(cut.target))) {
        action.fail(
            filled(tr("%1 is not a broker, and has no logs to lose; kill it instead"), textOf(cut.target)));
    }
}

void ActionReader::check(const LinkChange& change, const Field& action, const Fields& /*fields*/) {
    if (change.from == change.target) {
        action.fail(tr("target and from must be the two different ends of a link"));
    }
}

void ActionReader::check(const Reconfigure& change, const Field& action, const Fields& fields) {
    const Scope scope = clients_.at(change.client)->scope();
    if (scope == Scope::Producer && (change.processingTime || change.topics)) {
        action.fail(filled(tr("%1 is a producer, and has no processing-time or topics"), change.client));
    }
    if (scope == Scope::Consumer && change.rate) {
        action.fail(filled(tr("%1 is a consumer, and has no rate"), change.client));
    }
    if (change.topics && change.topics->empty()) {
        action.fail(filled(tr("%1 would subscribe to nothing; stop it instead"), change.client));
    }
    applyChange(change.client, change.config, action, fields);
}

void ActionReader::check(const RollingRestart& restart, const Field& action, const Fields& fields) {
    const GroupSpec* group = findGroup(setup_, declared_.groups.resolve(fields.require("group")));
    const std::vector<ConsumerSpec>& consumers = group->consumers;
    restarts_ += std::ssize(consumers);
    if (restarts_ > limits::kActions) {
        action.fail(filled(tr("the rolling restarts would restart more than the limit of %1 consumers"),
                           limits::kActions));
    }
    std::vector<Diagnostic> earlier = std::exchange(warnings_, {});
    for (const ConsumerSpec& consumer : consumers) {
        applyChange(consumer.name, restart.config, action, fields);
    }
    // Most consumers of a group get the same warnings.
    for (Diagnostic& warning : std::exchange(warnings_, std::move(earlier))) {
        if (!contains(std::views::transform(warnings_, &Diagnostic::cause), warning.cause)) {
            warnings_.push_back(std::move(warning));
        }
    }
}

void ActionReader::check(const ResetOffsets& reset, const Field& action, const Fields& /*fields*/) const {
    if (const GroupSpec* group = findGroup(setup_, reset.group.value); group != nullptr && group->isShare) {
        action.fail(
            filled(tr("%1 is a share group; reset its start offsets with kafka-share-groups"), reset.group));
    }
}

void ActionReader::check(const TypeText& typed, const Field& action, const Fields& /*fields*/) {
    hasCommands_ = true;
    if (std::ssize(typed.text) > limits::kTypedBytes) {
        action.fail(filled(tr("the text is longer than the limit of %1 MiB"), limits::kTypedBytes >> 20));
    }
}

void ActionReader::applyChange(const std::string& client, const ConfigChange& change, const Field& action,
                               const Fields& fields) {
    const SettingTable& table = *clients_.at(client);
    Config& config = configs_.at(client);
    Config after = changed(config, change);
    if (shareConsumers_.contains(client)) {
        ConfigParser::checkShareConsumer(after, action);
    }
    ConfigParser::warnOf(RefusedSettings::of(table, changed({}, change), after, mode_), fields.find("config"),
                         warnings_);
    if (table.scope() == Scope::Consumer) {
        warnOfIgnoredSettings(config, after, action);
    }
    config = std::move(after);
    ConfigParser::checkTogether(kafka_, table.scope(), config, action);
}

void ActionReader::warnOfIgnoredSettings(const Config& before, const Config& after, const Field& action) {
    const QStringList known = ConfigParser::protocolWarnings(ConfigReader(kafka_.consumer, before));
    for (const QString& cause : ConfigParser::protocolWarnings(ConfigReader(kafka_.consumer, after))) {
        if (!known.contains(cause)) {
            warnings_.push_back({action.node().line, cause});
        }
    }
}

void ActionReader::check(const AddPartitions& growth, const Field& action, const Fields& /*fields*/) {
    if (isReservedTopic(growth.topic)) {
        action.fail(filled(tr("%1 cannot grow: the groups would no longer find what they have stored in it"),
                           growth.topic));
    }
    Declarations::TopicSize& size = topicSizes_[growth.topic];
    const std::int64_t added = std::max<std::int64_t>(growth.total - size.partitions, 0);
    size.partitions += added;
    partitions_ += added;
    replicas_ += added * size.replicationFactor;
    if (partitions_ > limits::kPartitions || replicas_ > limits::kReplicas) {
        action.fail(filled(tr("the scenario would have more than the limit of %1 partitions or %2 replicas"),
                           limits::kPartitions, limits::kReplicas));
    }
}

} // namespace lab
