#pragma once

#include "broker/core/time.h"

#include <optional>
#include <string_view>
#include <variant>

namespace lab {

enum class LogEnd {
    Earliest,
    Latest,
};

/// Where a reader without an offset starts: at one end of the log, or at the first record that is no older
/// than the duration (KIP-1106). Kafka: AutoOffsetResetStrategy.
using OffsetReset = std::variant<LogEnd, Duration>;

inline constexpr std::string_view kByDurationPrefix = "by_duration:";

/// Reads "earliest", "latest" or "by_duration:PT1H". Empty for any other text, such as "none".
std::optional<OffsetReset> parseOffsetReset(std::string_view text);

} // namespace lab
