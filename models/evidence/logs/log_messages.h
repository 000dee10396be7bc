#pragma once

#include "models/evidence/logs/log_entry.h"

#include <span>
#include <string_view>

namespace lab {

/// A message that one of Kafka's programs logs.
struct LogMessage {
    LogWriter writer;
    LogMeaning meaning;
    /// The message, or a telling part of it; see LogPattern.
    std::string_view wording;
};

/// If several match a line, the first counts. A later GenerationMentioned adds its generation to that.
std::span<const LogMessage> logMessages();

} // namespace lab
