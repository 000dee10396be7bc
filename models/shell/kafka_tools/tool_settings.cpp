#include "models/shell/kafka_tools/tool_settings.h"

#include "models/io/errors.h"
#include "models/scenario/config_parser.h"
#include "models/scenario/given_settings.h"
#include "models/text/words.h"

namespace lab::shell {

namespace {

/// These have the same effect on every run, or an effect that the table of settings does not know of.
bool needsNoRemark(const std::string& key) {
    return key == "bootstrap.servers" || key == "group.id" || key == "exclude.internal.topics" ||
           key.find(".replication.throttled.") != std::string::npos;
}

void hintAtIgnored(const ToolContext& context, Scope scope, const Config& config) {
    for (const auto& [key, value] : config) {
        if (context.kafka().settings(scope).find(key) != nullptr || needsNoRemark(key)) {
            continue;
        }
        context.hint(filled(
            ConfigParser::isKafkaKey(scope, key)
                ? QCoreApplication::translate("Shell", "The lab does not model %1, so it has no effect.")
                : QCoreApplication::translate("Shell", "Kafka has no such setting here, and ignores %1."),
            key));
    }
}

} // namespace

Config settingsIn(const QStringList& pairs) {
    Config config;
    for (const QString& pair : pairs) {
        if (!pair.contains('=')) {
            throw Failure(filled(
                R"(Invalid config "%1": all configs to be added must be in the format "key=val".)", pair));
        }
        config[pair.section('=', 0, 0).trimmed().toStdString()] = pair.section('=', 1).toStdString();
    }
    return config;
}

Config clientSettingsIn(const ToolContext& context) {
    const std::optional<QString> file = context.options.find("command-config");
    return overlaid(file ? context.readProperties(*file) : Config(),
                    settingsIn(context.options.all("command-property")));
}

Config checkedSettings(const ToolContext& context, Scope scope, const Config& given) {
    const ClusterConfig& cluster = context.world().cluster();
    const bool isOfClient = scope == Scope::Producer || scope == Scope::Consumer;
    try {
        Config config =
            checkedAsKafkaDoes({.kafka = cluster.kafka, .config = cluster.settings}, scope, given);
        if (isOfClient) {
            ConfigParser::checkTogether(*cluster.kafka, scope, config, Field({}, YamlNode::typed({})));
        }
        hintAtIgnored(context, scope, config);
        return config;
    } catch (const InputError& error) {
        if (isOfClient) {
            throw Failure("org.apache.kafka.common.config.ConfigException: " + error.diagnostic().cause);
        }
        throw KafkaException(ErrorCode::InvalidConfig, error.diagnostic().cause);
    }
}

} // namespace lab::shell
