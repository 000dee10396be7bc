#pragma once

#include "broker/core/time.h"

#include <QString>

#include <optional>
#include <string>

namespace lab {

/// Reads "90s", "1m30s", "1.5 h", the clock's "1:30" and the like. Only zero may go without a unit.
std::optional<Duration> parseDuration(const QString& text);

/// The shortest exact form that parseDuration() reads: "1m30s", "20s340ms".
std::string formatDuration(Duration duration);

} // namespace lab
