#include "models/compare/variants.h"

#include "broker/core/contains.h"
#include "broker/kafka/clients/common/client_config.h"
#include "models/io/errors.h"
#include "models/scenario/config_parser.h"
#include "models/scenario/edits.h"
#include "models/scenario/field.h"
#include "models/scenario/refused_settings.h"
#include "models/scenario/scenario_file.h"
#include "models/scenario/setup_reader.h"
#include "models/story/captions.h"
#include "models/text/durations.h"
#include "models/text/words.h"

#include <ranges>

namespace lab {

namespace {

constexpr std::string_view kSessionKey = "session.timeout.ms";
constexpr std::string_view kHeartbeatKey = "heartbeat.interval.ms";
/// A KIP-848 group takes some consumer settings from the broker, whose keys for them have this prefix.
constexpr std::string_view kConsumerGroupPrefix = "group.consumer.";

std::string onBroker(std::string_view key) {
    return std::string(kConsumerGroupPrefix).append(key);
}

std::string inGroupConfig(std::string_view key) {
    return "consumer." + std::string(key);
}

/// The settings of the group's first consumer, which stands for all its consumers.
Config typicalConfigOf(const GroupSpec& group) {
    return group.consumers.empty() ? group.config : overlaid(group.config, group.consumers.front().config);
}

GroupType typeOf(const Setup& setup, const GroupSpec& group) {
    return group.isShare ? GroupType::Share
                         : ConfigReader(setup.cluster.kafka->consumer, typicalConfigOf(group)).groupType();
}

Duration sessionTimeoutOf(const Setup& setup, const GroupSpec& group) {
    return typeOf(setup, group) == GroupType::Consumer
               ? GroupConfig::of(*setup.cluster.kafka, setup.cluster.config, group.groupConfig)
                     .consumer.sessionTimeout
               : ConfigReader(setup.cluster.kafka->consumer, typicalConfigOf(group)).millis(kSessionKey);
}

/// If the session would expire between two heartbeats, the heartbeat interval is cut to a third of the
/// timeout.
void setSessionTimeout(const SettingTable& table, Config& config, Duration timeout) {
    const auto keyOf = [&table](std::string_view key) {
        return table.scope() == Scope::Broker ? onBroker(key) : std::string(key);
    };
    config[keyOf(kSessionKey)] = std::to_string(timeout.count());
    if (ConfigReader(table, config).millis(keyOf(kHeartbeatKey)) >= timeout) {
        config[keyOf(kHeartbeatKey)] = std::to_string(std::max<std::int64_t>(timeout.count() / 3, 1));
    }
}

/// Sets the same session timeout for both group protocols, so that a change of protocol does not change how
/// long a dead consumer goes unnoticed.
void shareSessionTimeout(Scenario& scenario, std::size_t index) {
    Setup& setup = scenario.setup;
    const Duration timeout = sessionTimeoutOf(setup, setup.groups[index]);
    for (GroupSpec& group : setup.groups) {
        if (typeOf(setup, group) == GroupType::Consumer) {
            eraseOwnSetting(scenario, group, kSessionKey);
            setSessionTimeout(setup.cluster.kafka->consumer, group.config, sessionTimeoutOf(setup, group));
        }
        group.groupConfig.erase(inGroupConfig(kSessionKey));
    }
    setSessionTimeout(setup.cluster.kafka->broker, setup.cluster.config, timeout);
    if (typeOf(setup, setup.groups[index]) == GroupType::Consumer &&
        setup.cluster.reader().millis("group.min.session.timeout.ms") > timeout) {
        setup.cluster.config["group.min.session.timeout.ms"] = std::to_string(timeout.count());
    }
}

void setStaticMembership(Scenario& scenario, bool isStatic) {
    const std::string key = "group.instance.id";
    for (GroupSpec& group : scenario.setup.groups) {
        if (!isStatic || group.isShare) {
            group.config.erase(key);
            eraseOwnSetting(scenario, group, key);
            continue;
        }
        for (ConsumerSpec& consumer : group.consumers) {
            consumer.config.try_emplace(key, consumer.name);
        }
    }
}

void setForConsumers(Scenario& scenario, const std::string& key, const std::string& value) {
    for (GroupSpec& group : scenario.setup.groups) {
        if (group.isShare && contains(kKeysRefusedByShareConsumers, key)) {
            continue;
        }
        eraseOwnSetting(scenario, group, key);
        group.config[key] = value;
        group.groupConfig.erase(inGroupConfig(key));
    }
    // A KIP-848 group takes these two from its brokers.
    if (key == kSessionKey) {
        setSessionTimeout(scenario.setup.cluster.kafka->broker, scenario.setup.cluster.config,
                          Duration(std::stoll(value)));
    } else if (key == kHeartbeatKey) {
        scenario.setup.cluster.config[onBroker(key)] = value;
    }
}

void setEverywhere(Scenario& scenario, const std::string& key, const std::string& value) {
    Setup& setup = scenario.setup;
    switch (*VariationReader::scopeOf(*setup.cluster.kafka, key)) {
    case Scope::Consumer:
        setForConsumers(scenario, key, value);
        break;
    case Scope::Producer:
        std::ranges::for_each(setup.producers, [&](ProducerSpec& producer) { producer.config[key] = value; });
        break;
    case Scope::Topic:
        std::ranges::for_each(setup.topics, [&](TopicSpec& topic) { topic.config[key] = value; });
        break;
    case Scope::Broker:
        setup.cluster.config[key] = value;
        break;
    case Scope::Group:
        std::ranges::for_each(setup.groups, [&](GroupSpec& group) { group.groupConfig[key] = value; });
        break;
    }
}

void checkClients(const Setup& setup, const QString& label) {
    const YamlNode nowhere = YamlNode::typed({});
    const Field where(label, nowhere);
    for (const ProducerSpec& producer : setup.producers) {
        ConfigParser::checkTogether(*setup.cluster.kafka, Scope::Producer, producer.config, where);
    }
    for (const GroupSpec& group : setup.groups) {
        for (const ConsumerSpec& consumer : group.consumers) {
            Config config = overlaid(group.config, consumer.config);
            if (ConfigReader(setup.cluster.kafka->consumer, config).groupType() != GroupType::Classic) {
                // These are only there for the rows of the classic protocol.
                std::erase_if(config,
                              [](const auto& given) { return contains(kClassicOnlyKeys, given.first); });
            }
            ConfigParser::checkTogether(*setup.cluster.kafka, Scope::Consumer, config, where);
        }
    }
}

/// Refuses to vary an assignor setting that the group's protocol ignores, as the identical rows would suggest
/// that the assignor makes no difference.
void checkAssignorTakesEffect(const Setup& setup, const GroupSpec& group, const Variation& variation) {
    if (group.isShare && (variation.key == Variation::kStaticMembership ||
                          contains(kKeysRefusedByShareConsumers, variation.key))) {
        throw InputError(filled(Variants::tr("a share group has no %1"), variation.key));
    }
    if (variation.key != kStrategyKey && variation.key != kRemoteAssignorKey) {
        return;
    }
    for (const std::string& value : variation.values) {
        const Config config{{variation.key, value},
                            {std::string(kGroupProtocolKey), std::string(infoOf(typeOf(setup, group)).name)}};
        QStringList warnings =
            ConfigParser::protocolWarnings(ConfigReader(setup.cluster.kafka->consumer, config));
        for (const BrokenRule& refusal : RefusedSettings::of(setup.cluster.kafka->consumer, config)) {
            warnings << refusal.warning();
        }
        if (!warnings.isEmpty()) {
            throw InputError(warnings.front());
        }
    }
}

/// Why Kafka would refuse the value that the setup has for this key. Empty if it would not.
QString refusalOfKey(const Setup& setup, std::string_view key) {
    for (const BrokenRule& refusal : RefusedSettings::in(setup)) {
        if (refusal.concerns(key)) {
            return refusal.warning();
        }
    }
    return {};
}

QString labelOf(const std::string& key, const std::string& value) {
    const bool isTime = key.ends_with(".ms") && !value.starts_with('-');
    return isTime ? toText(Duration(std::stoll(value))) : toText(value);
}

bool changesProtocol(const Variation& variation) {
    const auto decidesProtocol = [](const std::string& key) {
        return key == kGroupProtocolKey || key == Variation::kStrategy;
    };
    return variation.key.empty() || decidesProtocol(variation.key) ||
           std::ranges::any_of(variation.options | std::views::join, decidesProtocol, &VariedValue::key);
}

} // namespace

Variation Variants::suitedTo(const Scenario& scenario, Variation variation, std::size_t group) {
    const bool isShare = group < scenario.setup.groups.size() && scenario.setup.groups[group].isShare;
    return isShare && variation.key.empty() ? VariationReader::parse(toText(Variation::kGroupType), {})
                                            : std::move(variation);
}

std::vector<Variant> Variants::of(const Scenario& scenario, const Variation& variation, std::size_t group) {
    if (group >= scenario.setup.groups.size()) {
        throw InputError(tr("only a group that the scenario lists can be compared, and this one has only "
                            "real clients or console consumers"));
    }
    checkAssignorTakesEffect(scenario.setup, scenario.setup.groups[group], variation);
    Scenario fair = scenario;
    fair.journal.reset();
    if (changesProtocol(variation)) {
        shareSessionTimeout(fair, group);
    }
    if (variation.key.empty()) {
        return ofStrategies(fair, group);
    }
    std::vector<Variant> variants;
    variants.reserve(variation.values.size());
    for (std::size_t row = 0; row < variation.values.size(); ++row) {
        const std::string& value = variation.values[row];
        variants.push_back(variation.options.empty() ? withValue(fair, {variation.key, value})
                                                     : withOption(fair, value, variation.options[row]));
    }
    return variants;
}

QString Variants::fairness(const Scenario& scenario, const Variation& variation, std::size_t group) {
    const QString adjustments =
        Words::sentences(scenario.journal ? tr("Real clients are left out.") : QString(),
                         remarkOnProtocols(scenario, variation, group));
    return Words::sentences(remarkOnRefusals(scenario, variation), adjustments);
}

/// Mentions only the first value that Kafka would refuse, because each row's note says whether its own value
/// is refused.
QString Variants::remarkOnRefusals(const Scenario& scenario, const Variation& variation) {
    if (!VariationReader::scopeOf(*scenario.setup.cluster.kafka, variation.key)) {
        return {};
    }
    for (const std::string& value : variation.values) {
        Scenario varied = scenario;
        setEverywhere(varied, variation.key, value);
        if (const QString refusal = refusalOfKey(varied.setup, variation.key); !refusal.isEmpty()) {
            return filled(tr("%1."), refusal);
        }
    }
    return {};
}

QString Variants::remarkOnProtocols(const Scenario& scenario, const Variation& variation, std::size_t group) {
    const GroupSpec& spec = scenario.setup.groups[group];
    if (variation.key == Variation::kGroupType) {
        const QString version = scenario.setup.cluster.kafka->hasShareGroups
                                    ? QString()
                                    : filled(tr("Both rows follow Kafka %1."), KafkaVersion::latest().name);
        return Words::sentences(
            version, spec.isShare ? tr("The consumer group is classic, and skips a record that the share "
                                       "group would release or reject.")
                                  : tr("The share group goes without the settings that it does not have."));
    }
    if (!changesProtocol(variation)) {
        const bool isMirrored = typeOf(scenario.setup, spec) == GroupType::Consumer &&
                                (variation.key == kSessionKey || variation.key == kHeartbeatKey);
        return isMirrored
                   ? filled(tr("Under KIP-848 the value goes into the brokers' %1."), onBroker(variation.key))
                   : QString();
    }
    return filled(
        typeOf(scenario.setup, spec) == GroupType::Consumer
            ? tr("The classic rows take the brokers' session timeout, %1, as their session.timeout.ms.")
            : tr("The KIP-848 rows take the scenario's session timeout, %1, as their brokers' "
                 "group.consumer.session.timeout.ms."),
        sessionTimeoutOf(scenario.setup, spec));
}

/// A row for each of Kafka's six assignors, and one for the group's own strategy if it is none of them.
std::vector<Variant> Variants::ofStrategies(const Scenario& scenario, std::size_t group) {
    std::vector<Variant> variants;
    const Assignor* own = preferredStrategy(*scenario.setup.cluster.kafka, scenario.setup.groups[group]);
    for (const Assignor& strategy : assignors()) {
        if (variants.size() < kafkaAssignors().size() || &strategy == own) {
            variants.push_back(withStrategy(scenario, strategy));
        }
    }
    return variants;
}

Variant Variants::withStrategy(Scenario scenario, const Assignor& strategy) {
    for (GroupSpec& group : scenario.setup.groups) {
        setStrategy(scenario, group, strategy);
    }
    return {toText(strategy.name), Captions::protocol(strategy.protocol), std::move(scenario)};
}

Variant Variants::withApplicationSetting(Scenario scenario, const ApplicationSetting& setting,
                                         const std::string& value) {
    for (GroupSpec& group : scenario.setup.groups) {
        setting.apply(scenario, group, value);
    }
    const std::optional<Duration> time = parseDuration(toText(value));
    const QString label = setting.key == "consumers" ? Words::members(std::stoll(value)) : toText(value);
    return {time ? toText(*time) : label, {}, ScenarioFile::validated(scenario)};
}

Variant Variants::withStaticMembership(Scenario scenario, bool isStatic) {
    setStaticMembership(scenario, isStatic);
    return {isStatic ? tr("static") : tr("dynamic"), isStatic ? tr("with an instance id") : tr("without one"),
            std::move(scenario)};
}

Variant Variants::withGroupType(Scenario scenario, bool isShare) {
    if (!scenario.setup.cluster.kafka->hasShareGroups) {
        scenario.setup.cluster.kafka = &KafkaVersion::latest();
    }
    for (GroupSpec& group : scenario.setup.groups) {
        setGroupType(scenario, group, isShare);
    }
    return {isShare ? tr("a share group") : tr("a consumer group"),
            isShare ? tr("members share") : tr("members own"), ScenarioFile::validated(scenario)};
}

Variant Variants::withVersion(Scenario scenario, const std::string& version) {
    scenario.setup.cluster.kafka = &*std::ranges::find(KafkaVersion::all(), version, &KafkaVersion::name);
    return {filled("Kafka %1", version), {}, ScenarioFile::validated(scenario)};
}

Variant Variants::withSetting(Scenario scenario, const std::string& key, const std::string& value) {
    const KafkaVersion& kafka = *scenario.setup.cluster.kafka;
    const std::optional<Scope> scope = VariationReader::scopeOf(kafka, key);
    if (!scope) {
        throw InputError(filled(tr("Kafka %1 has no such setting"), kafka.name));
    }
    const Setting& setting = *kafka.settings(*scope).find(key);
    ConfigParser::parseValue(setting, Field(toText(key), YamlNode::typed(toText(value))));
    setEverywhere(scenario, key, value);
    checkClients(scenario.setup, toText(key));
    QString note = value == setting.defaultValue ? tr("the default") : QString();
    if (!refusalOfKey(scenario.setup, key).isEmpty()) {
        note = tr("Kafka refuses it");
    }
    return {labelOf(key, value), note, std::move(scenario)};
}

Variant Variants::withValue(Scenario scenario, const VariedValue& change) {
    const auto& [key, value] = change;
    try {
        if (key == Variation::kStaticMembership) {
            return withStaticMembership(std::move(scenario), value == "on");
        }
        if (key == Variation::kGroupType) {
            return withGroupType(std::move(scenario), value == infoOf(GroupType::Share).name);
        }
        if (key == Variation::kKafkaVersion) {
            return withVersion(std::move(scenario), value);
        }
        if (key == Variation::kStrategy) {
            return withStrategy(std::move(scenario), *findAssignor(value));
        }
        if (const ApplicationSetting* setting = ApplicationSetting::find(key)) {
            return withApplicationSetting(std::move(scenario), *setting, value);
        }
        return withSetting(std::move(scenario), key, value);
    } catch (const InputError& error) {
        throw InputError(filled(tr("with %1 at %2, %3"), key, labelOf(key, value), error.diagnostic().cause));
    }
}

/// A row that has no name but its changes gets a label from their values.
Variant Variants::withOption(Scenario scenario, const std::string& name, std::vector<VariedValue> changes) {
    const QString described = VariationReader::textOf(changes);
    // Kafka's settings come last, as the other keys decide which settings there are, and which consumers.
    std::ranges::stable_partition(
        changes, [](const VariedValue& change) { return VariationReader::settingOf(change.key) == nullptr; });
    QStringList labels;
    for (const VariedValue& change : changes) {
        Variant step = withValue(std::move(scenario), change);
        scenario = std::move(step.scenario);
        labels << step.label;
    }
    if (toText(name) == described) {
        return {labels.join(" · "), described, std::move(scenario)};
    }
    return {toText(name), changes.empty() ? tr("no change") : described, std::move(scenario)};
}

} // namespace lab
