#pragma once

#include "broker/core/time.h"
#include "broker/kafka/assignors/assignor.h"
#include "broker/kafka/config/kafka_version.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace lab {

/// The settings that have been given explicitly, by Kafka's keys. Values are in canonical form.
using Config = std::map<std::string, std::string, std::less<>>;

/// New values for some settings. A key without a value is taken away.
using ConfigChange = std::map<std::string, std::optional<std::string>, std::less<>>;

Config overlaid(Config base, const Config& overrides);
Config changed(Config base, const ConfigChange& change);

/// Splits "a,b,c" into "a", "b" and "c".
std::vector<std::string_view> splitAtCommas(std::string_view list);

/// Reads a Config with the defaults of a table of settings. A key outside that table is a programming error.
/// Kafka: AbstractConfig.
class ConfigReader {
public:
    ConfigReader(const SettingTable& table, const Config& config) : table_(table), config_(config) {}

    bool isSet(std::string_view key) const { return config_.contains(key); }
    std::string text(std::string_view key) const;
    std::int64_t integer(std::string_view key) const;
    double ratio(std::string_view key) const;
    Duration millis(std::string_view key) const { return Duration(integer(key)); }
    bool flag(std::string_view key) const { return text(key) == "true"; }
    std::vector<const Assignor*> strategies() const;
    /// The type of group that a consumer with these settings joins.
    GroupType groupType() const;

private:
    const SettingTable& table_;
    const Config& config_;
};

} // namespace lab
