#pragma once

#include "broker/kafka/config/config.h"
#include "models/io/errors.h"
#include "models/scenario/field.h"
#include "models/scenario/refused_settings.h"

#include <optional>
#include <vector>

namespace lab {

/// Reads `config` maps against the table of settings, and brings their values into canonical form.
class ConfigParser {
    Q_DECLARE_TR_FUNCTIONS(ConfigParser)

public:
    /// A real Kafka key that is not modelled is kept, with a warning.
    static Config parse(const SettingTable& table, const std::optional<Field>& map,
                        std::vector<Diagnostic>& warnings);

    /// Those with which a real client creates a topic in a cluster of these settings. Throws InputError
    /// for any that Kafka would refuse.
    static Config topicSettings(const KafkaVersion& kafka, const Config& given, const Config& cluster = {});

    /// Each warning gets the line of one of its keys if `config` has that, and else the line of `config`.
    static void warnOf(const std::vector<BrokenRule>& refusals, const std::optional<Field>& config,
                       std::vector<Diagnostic>& warnings);

    /// Fails at `where` if the Java client would refuse to start with these settings.
    static void checkTogether(const SettingTable& table, const Config& config, const Field& where);

    /// About a consumer's settings that its group protocol passes over.
    static QStringList protocolWarnings(const ConfigReader& config);

    /// By short name or Java class name, with or without its package. Fails at `where`.
    static const Assignor& strategy(const QString& name, const YamlNode& where);

    /// In canonical form.
    static std::string parseValue(const Setting& setting, const Field& value);

private:
    static std::string parseChoice(const Setting& setting, const Field& value);
    static std::string parseStrategies(const Field& value);
    static std::string parseUnmodelled(const SettingTable& table, const Field& key, const Field& value);
};

} // namespace lab
