#include "broker/core/contains.h"
#include "models/shell/kafka_tools/group_queries.h"
#include "models/shell/kafka_tools/kafka_tools.h"
#include "models/shell/kafka_tools/tool_settings.h"
#include "models/shell/kafka_tools/topic_lookup.h"
#include "models/text/words.h"

// Kafka: ConfigCommand.
namespace lab::shell {

namespace {

/// What the options choose.
struct ConfigEntity {
    /// "topic", "broker" or "group".
    QString type;
    /// Empty for all of the type, and an empty text for the brokers' defaults.
    std::optional<QString> name;

    Scope scope() const {
        if (type == "broker") {
            return Scope::Broker;
        }
        return type == "topic" ? Scope::Topic : Scope::Group;
    }
};

ConfigEntity entityOf(const ToolContext& context) {
    const Options& options = context.options;
    const QStringList shortForms = options.among({"topic", "broker", "group", "broker-defaults"});
    if (!shortForms.isEmpty() && !options.among({"entity-type", "entity-name", "entity-default"}).isEmpty()) {
        throw Failure(
            "--entity-{type,name,default} should not be used in conjunction with specific entity flags");
    }
    if (shortForms.size() > 1) {
        throw Failure("Only 'users' and 'clients' entity types may be specified together");
    }
    ConfigEntity entity{.name = options.has("entity-default") ? QString("") : options.find("entity-name")};
    if (const std::optional<QString> type = options.find("entity-type")) {
        if (QStringList{"clients", "users", "ips", "broker-loggers", "client-metrics"}.contains(*type)) {
            failForLackOf("settings of " + *type);
        }
        if (!QStringList{"topics", "brokers", "groups"}.contains(*type)) {
            throw Failure(filled("Invalid entity type %1, the entity type must be one of topics, clients, "
                                 "users, brokers, ips, client-metrics, groups, broker-loggers with a "
                                 "--bootstrap-server or --bootstrap-controller argument",
                                 *type));
        }
        entity.type = type->chopped(1);
    } else if (options.has("broker-defaults")) {
        entity = {"broker", ""};
    } else if (!shortForms.isEmpty()) {
        entity = {shortForms.front(), options.require(shortForms.front())};
    } else {
        throw Failure("At least one entity type must be specified");
    }

    if (entity.type == "group" && !context.kafka().hasReworkedTools) {
        throw Failure("Invalid entity type groups");
    }
    if (entity.name == "" && entity.type != "broker") {
        throw Failure(filled("--entity-default must not be specified with --entity-type %1s", entity.type));
    }
    return entity;
}

ConfigResource resourceOf(const ToolContext& context, const QString& type, const QString& name) {
    if (type == "topic") {
        return {context.nameTopic(name)};
    }
    if (type == "group") {
        return {GroupId{name.toStdString()}};
    }
    return name.isEmpty() ? ConfigResource{AllBrokers{}}
                          : ConfigResource{BrokerId{intIn(name, "the broker's entity name")}};
}

/// The settings that were given to the resource itself have this source.
ConfigSource ownSourceOf(const ConfigResource& resource) {
    // In the order of ConfigResource's alternatives.
    return std::array{ConfigSource::Topic, ConfigSource::DynamicBroker, ConfigSource::Group,
                      ConfigSource::DynamicDefault}
        .at(resource.id.index());
}

const std::vector<ConfigEntry>& entriesOf(const ToolContext& context, const ConfigResource& resource) {
    const auto* broker = std::get_if<BrokerId>(&resource.id);
    if (broker != nullptr && !contains(listedBrokers(context.admin.metadata()), *broker)) {
        throw Failure(filled("The broker '%1' doesn't exist and doesn't have dynamic config.", *broker));
    }
    const DescribeConfigsRequest request{resource};
    const DescribeConfigsResponse& answer =
        broker != nullptr ? context.admin.ask(*broker, request) : context.admin.askAnyBroker(request);
    requireSuccess(answer.error);
    return answer.entries;
}

QString entryText(const ConfigEntry& entry) {
    const std::map<ConfigSource, const char*> sources{
        {ConfigSource::Topic, "DYNAMIC_TOPIC_CONFIG"},
        {ConfigSource::DynamicBroker, "DYNAMIC_BROKER_CONFIG"},
        {ConfigSource::DynamicDefault, "DYNAMIC_DEFAULT_BROKER_CONFIG"},
        {ConfigSource::Broker, "STATIC_BROKER_CONFIG"},
        {ConfigSource::Default, "DEFAULT_CONFIG"},
        {ConfigSource::Group, "DYNAMIC_GROUP_CONFIG"},
    };
    QStringList synonyms;
    for (const auto& [text, source, key] : entry.values) {
        if (!key.empty()) {
            synonyms << filled("%1:%2=%3", sources.at(source), key, text);
        }
    }
    return filled("  %1=%2 sensitive=false synonyms={%3}", entry.key, entry.values.front().text,
                  synonyms.join(", "));
}

QStringList entityNamesOf(const ToolContext& context, const QString& type) {
    QStringList names;
    if (type == "group") {
        for (const GroupListing& group : listGroups(context)) {
            names << toText(group.id);
        }
        for (const GroupId& group : context.admin.askAnyBroker(ListConfigResourcesRequest{}).groups) {
            names << toText(group);
        }
        names.removeDuplicates();
    } else if (type == "topic") {
        for (const TopicId topic : topicsMatching(context, context.admin.metadata(), topicPattern(".*"))) {
            names << context.nameOf(topic);
        }
    } else {
        for (const BrokerId broker : listedBrokers(context.admin.metadata())) {
            names << toText(broker);
        }
        names << "";
    }
    return names;
}

void describeConfigs(const ToolContext& context, const ConfigEntity& entity) {
    const QStringList existing = entityNamesOf(context, entity.type);
    if (entity.name && !existing.contains(*entity.name) && context.kafka().hasReworkedTools) {
        context.print(
            filled("The %1 '%2' doesn't exist and doesn't have dynamic config.", entity.type, *entity.name));
        return;
    }
    const bool wantsAll = context.options.has("all");
    for (const QString& name : entity.name ? QStringList{*entity.name} : existing) {
        const ConfigResource resource = resourceOf(context, entity.type, name);
        const std::vector<ConfigEntry>& entries = entriesOf(context, resource);
        context.print(name.isEmpty() ? "Default configs for brokers in the cluster are:"
                                     : filled("%1 configs for %2 %3 are:", wantsAll ? "All" : "Dynamic",
                                              entity.type, name));
        for (const ConfigEntry& entry : entries) {
            if (wantsAll || entry.values.front().source == ownSourceOf(resource)) {
                context.print(entryText(entry));
            }
        }
    }
    if (wantsAll) {
        context.hint(QCoreApplication::translate(
            "Shell", "The lab lists only the settings that it models, and those that were given."));
    }
}

/// Splits "a=1,b=[x,y]" at the commas outside brackets, and drops the brackets.
Config settingsToAdd(const ToolContext& context) {
    static const QRegularExpression comma(R"(,(?![^\[]*\]))");
    static const QRegularExpression bracket(R"([\[\]])");
    QStringList pairs =
        context.options.find("add-config").value_or(QString()).split(comma, Qt::SkipEmptyParts);
    pairs.replaceInStrings(bracket, "");
    const std::optional<QString> file = context.options.find("add-config-file");
    return overlaid(file ? context.readProperties(*file) : Config(), settingsIn(pairs));
}

void alterConfigs(const ToolContext& context, const ConfigEntity& entity) {
    if (!entity.name) {
        throw Failure(entity.type == "broker"
                          ? "An entity-name or default entity must be specified with --alter of users, "
                            "clients, brokers or ips"
                          : filled("An entity name must be specified with --alter of %1s", entity.type));
    }
    if (context.options.among({"add-config", "add-config-file", "delete-config"}).isEmpty()) {
        throw Failure("At least one of --add-config, --add-config-file, or --delete-config must be specified "
                      "with --alter");
    }
    AlterConfigsRequest request{resourceOf(context, entity.type, *entity.name)};
    for (const auto& [key, value] : checkedSettings(context, entity.scope(), settingsToAdd(context))) {
        request.change[key] = value;
    }
    const std::vector<ConfigEntry>& entries = entriesOf(context, request.resource);
    for (const QString& key :
         context.options.all("delete-config").join(',').remove(' ').split(',', Qt::SkipEmptyParts)) {
        const auto entry = std::ranges::find(entries, key.toStdString(), &ConfigEntry::key);
        if (entry == entries.end() || entry->values.front().source != ownSourceOf(request.resource)) {
            throw Failure("Invalid config(s): " + key);
        }
        request.change[key.toStdString()] = std::nullopt;
    }

    const AlterConfigsResponse& answer = context.admin.askController(request);
    requireSuccess(answer.error, answer.message);
    context.print(entity.name->isEmpty()
                      ? "Completed updating default config for brokers in the cluster."
                      : filled("Completed updating config for %1 %2.", entity.type, *entity.name));
}

void runConfigs(const ToolContext& context) {
    const Options& options = context.options;
    const QString action = options.requireOneOf(
        {"describe", "alter"}, "Command must include exactly one action: --describe, --alter");
    options.refuseTogether("describe", {"add-config", "delete-config"});
    if (!options.has("bootstrap-server")) {
        throw Failure("Either --bootstrap-server or --bootstrap-controller must be specified.");
    }
    (action == "describe" ? describeConfigs : alterConfigs)(context, entityOf(context));
}

} // namespace

Tool configsTool() {
    return {
        .name = "kafka-configs",
        .summary = "Shows and changes the settings of topics, brokers and groups while they run.",
        .run = runConfigs,
        .mainClass = "kafka.admin.ConfigCommand",
        .options = {{
                        kBootstrapServer,
                        {"describe", "", "Shows the settings that were given."},
                        {"all", "", "Shows the defaults too."},
                        {"alter", "", "Changes settings."},
                        {"add-config", "KEY=VALUE,...", "Sets these. A value with commas goes in brackets."},
                        {"add-config-file", "FILE", "The same, in a file."},
                        {"delete-config", "KEY,...", "Takes these away, so that their defaults apply."},
                        {"entity-type", "TYPE", "topics, brokers or groups."},
                        {"entity-name", "NAME", "Which one. Without it, all are described."},
                        {"entity-default", "", "The defaults of all brokers."},
                        {"topic", "NAME", "Short for that type and name."},
                        {"broker", "ID", "Short for that type and name."},
                        {"group", "ID", "Short for that type and name."},
                        {"broker-defaults", "", "Short for the defaults of all brokers."},
                        kAdminConfig,
                    },
                    {"bootstrap-controller", "client", "client-defaults", "user", "user-defaults",
                     "broker-logger", "ip", "ip-defaults", "client-metrics"}},
        .failure =
            "Error while executing config command\njava.util.concurrent.ExecutionException: {exception}",
    };
}

} // namespace lab::shell
