#include "models/scenario/config_parser.h"

#include "broker/kafka/clients/common/client_config.h"
#include "models/io/files.h"
#include "models/scenario/librdkafka_settings.h"
#include "models/scenario/limits.h"
#include "models/text/spelling.h"
#include "models/text/words.h"

#include <fmt/format.h>

#include <array>

namespace lab {

namespace {

/// In the order of Scope.
constexpr std::array kScopeNames{"broker", "topic", "producer", "consumer", "group"};

const QStringList& kafkaKeysOf(Scope scope) {
    static const auto keys = [] {
        std::vector<QStringList> lists;
        lists.reserve(kScopeNames.size());
        for (const char* name : kScopeNames) {
            const QString text = Files::readText(filled(":/kafka-keys/%1.txt", name), limits::kFileBytes);
            lists.push_back(text.simplified().split(' '));
        }
        return lists;
    }();
    return keys[static_cast<std::size_t>(scope)];
}

/// librdkafka takes a producer's keys in a consumer too, but those are more likely a mistake.
bool isOnlyOfLibrdkafka(Scope scope, const QString& key) {
    const Scope other = scope == Scope::Consumer ? Scope::Producer : Scope::Consumer;
    return (scope == Scope::Consumer || scope == Scope::Producer) && !kafkaKeysOf(other).contains(key) &&
           isLibrdkafkaKey(key);
}

/// A list is written back as Kafka writes it, with commas.
QString joined(const Field& value) {
    if (value.node().kind != YamlNode::Kind::List) {
        return value.text();
    }
    QStringList items;
    for (const Field& item : value.list(limits::kYamlValues)) {
        items << item.text();
    }
    return items.join(',');
}

} // namespace

Config ConfigParser::parse(const SettingTable& table, const std::optional<Field>& map,
                           std::vector<Diagnostic>& warnings) {
    if (!map) {
        return {};
    }
    Fields::requireMap(*map);
    Config config;
    for (std::size_t index = 0; index < map->node().keys.size(); ++index) {
        QString name = Field(tr("a setting"), map->node().keys[index]).text().trimmed().toLower();
        YamlNode given = map->node().items[index];
        if (const std::optional<JavaSetting> inJava = fromLibrdkafka(table.scope(), name, given.text)) {
            name = inJava->key;
            given.text = inJava->value;
        }
        const Field key(name, map->node().keys[index]);
        const Field value(name, given);
        const Setting* setting = table.find(name.toStdString());
        std::string text = setting == nullptr ? parseUnmodelled(table, key, value)
                                              : parseOrKeep(table, *setting, key, value, warnings);
        if (!config.try_emplace(name.toStdString(), std::move(text)).second) {
            key.fail(filled(tr("%1 is given twice"), name));
        }
        if (setting == nullptr) {
            warnings.push_back({key.node().line, filled(tr("%1 is not modelled, and has no effect"), name)});
        }
    }
    return config;
}

ConfigChange ConfigParser::parseChange(const SettingTable& table, const Field& map,
                                       std::vector<Diagnostic>& warnings) {
    Fields::requireMap(map);
    ConfigChange change;
    YamlNode given{.kind = YamlNode::Kind::Map, .line = map.node().line};
    for (std::size_t index = 0; index < map.node().keys.size(); ++index) {
        const YamlNode& key = map.node().keys[index];
        const YamlNode& value = map.node().items[index];
        if (value.kind != YamlNode::Kind::Null) {
            given.keys.push_back(key);
            given.items.push_back(value);
            continue;
        }
        const QString name = Field(tr("a setting"), key).text().trimmed().toLower();
        if (table.find(name.toStdString()) == nullptr) {
            parseUnmodelled(table, Field(name, key), Field(name, value));
        }
        const std::optional<JavaSetting> inJava = fromLibrdkafka(table.scope(), name, {});
        change[(inJava ? inJava->key : name).toStdString()] = std::nullopt;
    }
    for (auto& [key, value] : parse(table, Field(map.label(), given), warnings)) {
        if (!change.emplace(key, std::move(value)).second) {
            map.fail(filled(tr("%1 is given twice"), key));
        }
    }
    return change;
}

bool ConfigParser::isKafkaKey(Scope scope, std::string_view key) {
    return kafkaKeysOf(scope).contains(toText(key));
}

void ConfigParser::warnOf(const std::vector<BrokenRule>& refusals, const std::optional<Field>& config,
                          std::vector<Diagnostic>& warnings) {
    if (!config) {
        return;
    }
    const std::vector<YamlNode>& keys = config->node().keys;
    for (const BrokenRule& refusal : refusals) {
        const auto culprit = std::ranges::find_if(keys, [&](const YamlNode& key) {
            return refusal.concerns(key.text.trimmed().toLower().toStdString());
        });
        warnings.push_back({culprit != keys.end() ? culprit->line : config->node().line, refusal.warning()});
    }
}

void ConfigParser::checkTogether(const KafkaVersion& kafka, Scope scope, const Config& config,
                                 const Field& where) {
    const std::optional<ConfigConflict> conflict = findConflict(kafka, scope, config);
    if (conflict == ConfigConflict::ClassicSettingGiven) {
        const auto isGiven = [&config](std::string_view key) {
            return config.contains(key);
        };
        where.fail(filled(tr("a consumer of Kafka %1 does not start with %2 under group.protocol consumer; "
                             "take that setting away, which an action does with null"),
                          kafka.name, *std::ranges::find_if(kClassicOnlyKeys, isGiven)));
    }
    if (conflict == ConfigConflict::TooManyInFlight) {
        where.fail(
            filled(tr("a producer of Kafka %1 does not start with max.in.flight.requests.per.connection "
                      "above 5, unless enable.idempotence is false"),
                   kafka.name));
    }
    if (conflict == ConfigConflict::HeartbeatNotBelowSession) {
        where.fail(tr("heartbeat.interval.ms must be lower than session.timeout.ms"));
    }
    if (conflict == ConfigConflict::IdempotenceImpossible) {
        where.fail(tr("enable.idempotence needs acks=all, retries above 0, and "
                      "max.in.flight.requests.per.connection of at most 5"));
    }
    if (conflict == ConfigConflict::DeliveryTimeoutTooShort) {
        where.fail(tr("delivery.timeout.ms must be at least linger.ms + request.timeout.ms"));
    }
}

void ConfigParser::checkShareConsumer(const Config& config, const Field& where) {
    for (const std::string_view key : kKeysRefusedByShareConsumers) {
        if (!config.contains(key)) {
            continue;
        }
        const std::string ofGroup = "share." + std::string(key);
        where.fail(
            KafkaVersion::latest().group.find(ofGroup) != nullptr
                ? filled(tr("a member of a share group does not start with %1; put %2 into the group's "
                            "group-config instead"),
                         key, ofGroup)
                : filled(tr("a member of a share group does not start with %1; take that setting away"),
                         key));
    }
}

QStringList ConfigParser::protocolWarnings(const ConfigReader& config) {
    if (config.groupType() != GroupType::Consumer) {
        return {};
    }
    const std::string remote = config.text(kRemoteAssignorKey);
    QStringList warnings;
    if (findRemoteAssignor(remote) == nullptr) {
        warnings << filled(tr("the brokers have no assignor \"%1\", only uniform and range"), remote);
    }
    for (const auto& [key, instead] : {std::pair(kStrategyKey, kRemoteAssignorKey),
                                       {"session.timeout.ms", "group.consumer.session.timeout.ms"},
                                       {"heartbeat.interval.ms", "group.consumer.heartbeat.interval.ms"}}) {
        if (config.isSet(key)) {
            warnings << filled(tr("%1 has no effect under group.protocol consumer, which goes by %2"), key,
                               instead);
        }
    }
    return warnings;
}

const Assignor& ConfigParser::strategy(const QString& name, const YamlNode& where) {
    QStringList shortNames;
    for (const Assignor& assignor : assignors()) {
        const QString javaClass = toText(assignor.javaClass);
        shortNames << toText(assignor.name);
        if (!name.isEmpty() &&
            findLoosely(name, {shortNames.back(), javaClass, javaClass.section('.', -1)})) {
            return assignor;
        }
    }
    where.fail(filled(tr("there is no strategy \"%1\". %2"), name, Field::hint(name, shortNames)));
}

std::string ConfigParser::parseValue(const Setting& setting, const Field& value) {
    switch (setting.type) {
    case SettingType::Integer:
        // Long.MAX_VALUE is the usual way to say "never", so it is accepted and lowered to the setting's
        // maximum, which means the same.
        if (setting.maximum > std::numeric_limits<std::int32_t>::max()) {
            const std::int64_t number =
                value.integer(setting.minimum, std::numeric_limits<std::int64_t>::max());
            return std::to_string(std::min(number, setting.maximum));
        }
        return std::to_string(value.integer(setting.minimum, setting.maximum));
    case SettingType::Boolean:
        return value.choice({"true", "false"}) == 0 ? "true" : "false";
    case SettingType::Ratio:
        return fmt::format("{}", value.ratio());
    case SettingType::Choice:
        return parseChoice(setting, value);
    case SettingType::Strategies:
        return parseStrategies(value);
    case SettingType::Text:
        break;
    }
    if (value.node().kind == YamlNode::Kind::Null || value.text().isEmpty()) {
        return {};
    }
    return setting.key == kRemoteAssignorKey ? toText(value.name()).toLower().toStdString() : value.name();
}

std::string ConfigParser::parseOrKeep(const SettingTable& table, const Setting& setting, const Field& key,
                                      const Field& value, std::vector<Diagnostic>& warnings) {
    if (setting.isOnlyALimit) {
        // RefusedSettings warns of a bad limit.
        return parseUnmodelled(table, key, value);
    }
    try {
        const bool isDefault = setting.defaultValue == "null" && value.node().kind == YamlNode::Kind::Null;
        return isDefault ? std::string(setting.defaultValue) : parseValue(setting, value);
    } catch (const InputError& error) {
        if (!setting.wasIgnored) {
            throw;
        }
        warnings.push_back(
            {key.node().line, filled(tr("%1 keeps its default, as its value is not understood: %2"),
                                     setting.key, error.diagnostic().cause)});
        return parseUnmodelled(table, key, value);
    }
}

std::string ConfigParser::parseByDuration(const Setting& setting, const Field& value) {
    if (!setting.takesDuration) {
        value.fail(
            filled(tr("%1 takes by_duration only under Kafka %2"), setting.key, KafkaVersion::latest().name));
    }
    const QString duration = value.text().section(':', 1).trimmed().toUpper();
    std::string canonical = std::string(kByDurationPrefix) + duration.toStdString();
    if (!parseOffsetReset(canonical)) {
        value.fail(tr("by_duration needs a duration in the form of ISO 8601, as in by_duration:PT1H or "
                      "by_duration:P7D"));
    }
    return canonical;
}

std::string ConfigParser::parseChoice(const Setting& setting, const Field& value) {
    if (setting.key.ends_with("auto.offset.reset") &&
        joined(value).trimmed().startsWith("by_duration", Qt::CaseInsensitive)) {
        return parseByDuration(setting, value);
    }
    if (setting.key == "acks" && value.text().trimmed() == "-1") {
        return "all";
    }
    const QStringList choices = toText(setting.choices).split('|');
    for (const QString& choice : choices) {
        // A Java class may be given without its package.
        if (findLoosely(joined(value), {choice.section('.', -1)})) {
            return choice.toStdString();
        }
    }
    // A choice such as "compact,delete" may be given as a list, and in any order.
    QStringList words = joined(value).remove(' ').split(',');
    words.sort(Qt::CaseInsensitive);
    const YamlNode sorted{.kind = YamlNode::Kind::Scalar, .line = value.node().line, .text = words.join(',')};
    return choices[static_cast<qsizetype>(Field(value.label(), sorted).choice(choices))].toStdString();
}

std::string ConfigParser::parseStrategies(const Field& value) {
    QStringList names;
    for (const QString& entry : joined(value).split(',', Qt::SkipEmptyParts)) {
        const QString name = entry.trimmed();
        const Assignor& assignor = strategy(name, value.node());
        if (assignor.groupType() == GroupType::Consumer) {
            value.fail(filled(
                tr("%1 runs on the broker; set group.protocol to consumer, and group.remote.assignor to %2"),
                assignor.name, assignor.remoteName));
        }
        names << toText(assignor.name);
    }
    if (names.isEmpty()) {
        value.fail(filled(tr("%1 needs at least one strategy"), value.label()));
    }
    names.removeDuplicates();
    return names.join(',').toStdString();
}

std::string ConfigParser::parseUnmodelled(const SettingTable& table, const Field& key, const Field& value) {
    const Scope scope = table.scope();
    if (kafkaKeysOf(scope).contains(key.label()) || isOnlyOfLibrdkafka(scope, key.label())) {
        return value.node().kind == YamlNode::Kind::Null ? std::string() : joined(value).toStdString();
    }
    if (findAssignor(key.label().toStdString()) != nullptr) {
        key.fail(tr("inside braces, several strategies need brackets, as in [range, sticky]"));
    }
    if (key.label() == "delete" || key.label() == "compact") {
        key.fail(tr("inside braces, both policies need brackets, as in [compact, delete]"));
    }
    for (const Setting& setting : table) {
        if (toText(setting.brokerKey) == key.label()) {
            key.fail(filled(scope == Scope::Group ? tr("%1 is a setting of the cluster; a group's own is %2")
                                                  : tr("%1 is a setting of the cluster; a topic's own is %2"),
                            key.label(), setting.key));
        }
    }
    const QStringList scopes{tr("the cluster"), tr("a topic"), tr("a producer"), tr("a consumer"),
                             tr("a group's group-config")};
    const QString& here = scopes[static_cast<qsizetype>(scope)];
    for (qsizetype other = 0; other < scopes.size(); ++other) {
        if (kafkaKeysOf(static_cast<Scope>(other)).contains(key.label())) {
            // A share consumer refuses the keys that resemble a group's.
            const QString hint = static_cast<Scope>(other) == Scope::Group
                                     ? QString()
                                     : Field::hint(key.label(), kafkaKeysOf(scope));
            key.fail(
                filled(tr("%1 is a setting of %2, not of %3. %4"), key.label(), scopes[other], here, hint)
                    .trimmed());
        }
    }
    key.fail(filled(tr("Kafka has no setting \"%1\" for %2. %3"), key.label(), here,
                    Field::hint(key.label(), kafkaKeysOf(scope))));
}

} // namespace lab
