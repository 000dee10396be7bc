#pragma once

#include "models/evidence/logs/log_entry.h"

#include <QString>

#include <optional>
#include <string_view>

namespace lab {

/// The first time in the line that has a usual form: a date and a time, librdkafka's or a JSON logger's time
/// since 1970, or a time of day alone.
std::optional<LogTime> findLogTime(std::string_view line);
/// Whether the line's time has a zone, or counts from 1970.
bool namesTimeZone(std::string_view line);
/// Whether the time came from a line without a date.
bool isTimeOfDay(LogTime time);
/// "03:21:07", or with `isExact`, "03:21:07.398".
QString clockOf(LogTime time, bool isExact = false);

} // namespace lab
