#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>
#include <string_view>
#include <vector>

namespace lab {

enum class Scope {
    Broker,
    Topic,
    Producer,
    Consumer,
    /// What kafka-configs --entity-type groups sets.
    Group,
};

enum class SettingType {
    Integer,
    /// A number from 0 to 1.
    Ratio,
    Boolean,
    Text,
    /// One of `choices`.
    Choice,
    /// Assignor names, separated by commas.
    Strategies,
};

/// One of Kafka's settings that the model obeys. Parsing, forms, tooltips and the manual all come from these.
struct Setting {
    std::string_view key;
    SettingType type = SettingType::Integer;
    std::string_view defaultValue;
    std::int64_t minimum = 0;
    std::int64_t maximum = std::numeric_limits<std::int32_t>::max();
    /// The allowed values of a Choice, separated by "|".
    std::string_view choices;
    /// A Choice that may also be "by_duration:PT1H", with any duration in ISO 8601's form.
    bool takesDuration = false;
    /// The key of the broker setting that gives this setting's default. Only the settings of topics and
    /// groups have one.
    std::string_view brokerKey;
    /// The setting does nothing but limit another setting. It is kept as text, as saved scenarios may have
    /// any value for it.
    bool isOnlyALimit = false;
    /// An earlier release ignored the setting, so saved scenarios may have any value for it. A value that it
    /// does not accept stands for the default.
    bool wasIgnored = false;
    const char* help = "";

    /// Whether `value` is in canonical form, and within the bounds or among the choices.
    bool accepts(std::string_view value) const;
};

inline constexpr std::string_view kStrategyKey = "partition.assignment.strategy";
inline constexpr std::string_view kTransactionalIdKey = "transactional.id";
inline constexpr std::string_view kGroupProtocolKey = "group.protocol";
inline constexpr std::string_view kRemoteAssignorKey = "group.remote.assignor";

/// The modelled settings of one scope, with the defaults and bounds that one version of Kafka gives them.
/// Kafka: ConfigDef.
class SettingTable {
public:
    SettingTable(Scope scope, std::span<const Setting> settings)
        : scope_(scope), settings_(settings.begin(), settings.end()) {}

    Scope scope() const { return scope_; }
    /// Null if the key is not modelled in this scope.
    const Setting* find(std::string_view key) const {
        const auto found = std::ranges::find(settings_, key, &Setting::key);
        return found != settings_.end() ? &*found : nullptr;
    }
    bool empty() const { return settings_.empty(); }
    auto begin() const { return settings_.begin(); }
    auto end() const { return settings_.end(); }

private:
    Scope scope_;
    std::vector<Setting> settings_;
};

} // namespace lab
