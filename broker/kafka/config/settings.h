#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string_view>

namespace lab {

enum class Scope {
    Broker,
    Topic,
    Producer,
    Consumer,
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
    /// Separated by "|".
    std::string_view choices;
    /// For a topic's setting, the cluster's setting that gives its default.
    std::string_view brokerKey;
    /// All that it does is to limit another setting. It is kept as text, as saved files may have any value.
    bool isOnlyALimit = false;
    const char* help = "";
};

inline constexpr std::string_view kStrategyKey = "partition.assignment.strategy";
inline constexpr std::string_view kGroupProtocolKey = "group.protocol";
inline constexpr std::string_view kRemoteAssignorKey = "group.remote.assignor";

std::span<const Setting> settingsOf(Scope scope);

/// Null if the key is not modelled in that scope.
const Setting* findSetting(Scope scope, std::string_view key);

} // namespace lab
