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

    /// The same for a map in which null takes a key away.
    static ConfigChange parseChange(const SettingTable& table, const Field& map,
                                    std::vector<Diagnostic>& warnings);
    /// Whether Kafka has such a setting, modelled or not.
    static bool isKafkaKey(Scope scope, std::string_view key);

    /// Adds a warning for each refusal, at the line of one of its keys if `config` has that key, and
    /// otherwise at the line of `config`.
    static void warnOf(const std::vector<BrokenRule>& refusals, const std::optional<Field>& config,
                       std::vector<Diagnostic>& warnings);

    /// Fails at `where` if the Java client would refuse to start with these settings.
    static void checkTogether(const KafkaVersion& kafka, Scope scope, const Config& config,
                              const Field& where);

    /// The same for the settings that no member of a share group may have.
    static void checkShareConsumer(const Config& config, const Field& where);
    /// Warnings about the settings of a consumer that its group protocol ignores.
    static QStringList protocolWarnings(const ConfigReader& config);

    /// Finds an assignor by its short name or Java class name, with or without the package. Fails at `where`.
    static const Assignor& strategy(const QString& name, const YamlNode& where);

    /// Returns the value in canonical form.
    static std::string parseValue(const Setting& setting, const Field& value);

private:
    /// A bad value of a setting that an earlier release ignored is kept, and gets a warning.
    static std::string parseOrKeep(const SettingTable& table, const Setting& setting, const Field& key,
                                   const Field& value, std::vector<Diagnostic>& warnings);
    static std::string parseByDuration(const Setting& setting, const Field& value);
    static std::string parseChoice(const Setting& setting, const Field& value);
    static std::string parseStrategies(const Field& value);
    static std::string parseUnmodelled(const SettingTable& table, const Field& key, const Field& value);
};

} // namespace lab
