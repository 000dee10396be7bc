#include "models/evidence/logs/log_time.h"

#include "models/text/words.h"

#include <QRegularExpression>
#include <QTime>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <string>

namespace lab {

namespace {

using namespace std::chrono_literals;

/// Whether the text starts in that shape, in which "9" stands for any digit and "?" for any character.
bool hasShape(std::string_view text, std::string_view shape) {
    return text.size() >= shape.size() &&
           std::ranges::equal(shape, text.substr(0, shape.size()), [](char wanted, char letter) {
               return wanted == '9' ? letter >= '0' && letter <= '9' : wanted == '?' || wanted == letter;
           });
}

std::int64_t numberIn(std::string_view digits) {
    std::int64_t number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return number;
}

/// Takes a fraction such as ".398123" off the start of the text.
Duration takeFraction(std::string_view& text) {
    if (!hasShape(text, ".9") && !hasShape(text, ",9")) {
        return {};
    }
    const std::size_t end = std::min(text.find_first_not_of("0123456789", 1), text.size());
    const std::string millis =
        (std::string(text.substr(1, std::min<std::size_t>(end - 1, 3))) + "00").substr(0, 3);
    text.remove_prefix(end);
    return Duration(numberIn(millis));
}

Duration zoneAt(std::string_view text) {
    if (!text.starts_with('+') && !text.starts_with('-')) {
        return {};
    }
    const bool hasColon = hasShape(text, "?99:99");
    if (!hasColon && !hasShape(text, "?9999")) {
        return {};
    }
    const Duration offset = std::chrono::hours(numberIn(text.substr(1, 2))) +
                            std::chrono::minutes(numberIn(text.substr(hasColon ? 4 : 3, 2)));
    return text.front() == '-' ? -offset : offset;
}

/// The day of "2026-12-29T" or Spark's "26/12/29 " at the end of the text.
std::optional<std::chrono::sys_days> dayBefore(std::string_view text) {
    const auto endsIn = [text](std::string_view shape) {
        return text.size() >= shape.size() && hasShape(text.substr(text.size() - shape.size()), shape);
    };
    const bool hasCentury = endsIn("9999?99?99?");
    if (!hasCentury && !endsIn("99/99/99?")) {
        return std::nullopt;
    }
    const auto part = [text](std::size_t fromEnd, std::size_t length) {
        return numberIn(text.substr(text.size() - fromEnd, length));
    };
    const std::chrono::year_month_day date(
        std::chrono::year(static_cast<int>(hasCentury ? part(11, 4) : 2000 + part(9, 2))),
        std::chrono::month(static_cast<unsigned>(part(6, 2))),
        std::chrono::day(static_cast<unsigned>(part(3, 2))));
    return date.ok() && date.year() > std::chrono::year(1990) ? std::optional<std::chrono::sys_days>(date)
                                                              : std::nullopt;
}

std::optional<LogTime> findClockTime(std::string_view line) {
    for (std::size_t colon = line.find(':', 2); colon != std::string_view::npos;
         colon = line.find(':', colon + 1)) {
        std::string_view rest = line.substr(colon - 2);
        if (!hasShape(rest, "99:99:99")) {
            continue;
        }
        const Duration seconds = (numberIn(rest.substr(0, 2)) * 1h) + (numberIn(rest.substr(3, 2)) * 1min) +
                                 (numberIn(rest.substr(6, 2)) * 1s);
        rest.remove_prefix(8);
        const Duration ofDay = seconds + takeFraction(rest);
        const std::optional<std::chrono::sys_days> day = dayBefore(line.substr(0, colon - 2));
        return day ? LogTime(*day) + ofDay - zoneAt(rest) : LogTime(ofDay);
    }
    return std::nullopt;
}

std::optional<LogTime> findEpochTime(std::string_view line) {
    // Each key of a JSON logger is followed by its closing quote and a colon.
    for (const std::string_view key :
         {"|", "timeMillis\x1f:", "timestamp\x1f:", "epochSecond\x1f:", "ts\x1f:", "time\x1f:"}) {
        const std::size_t found = line.find(key);
        std::string_view rest =
            found != std::string_view::npos ? line.substr(found + key.size()) : std::string_view();
        if (hasShape(rest, "9999999999999")) {
            return LogTime(Duration(numberIn(rest.substr(0, 13))));
        }
        if (hasShape(rest, "9999999999")) {
            const Duration seconds = numberIn(rest.substr(0, 10)) * 1s;
            rest.remove_prefix(10);
            return LogTime(seconds + takeFraction(rest));
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<LogTime> findLogTime(std::string_view line) {
    const std::optional<LogTime> clock = findClockTime(line);
    if (clock && !isTimeOfDay(*clock)) {
        return clock;
    }
    const std::optional<LogTime> epoch = findEpochTime(line);
    return epoch ? epoch : clock;
}

bool namesTimeZone(std::string_view line) {
    static const QRegularExpression zoned(R"(\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d))");
    return findEpochTime(line) || toText(line).contains(zoned);
}

bool isTimeOfDay(LogTime time) {
    return time < LogTime(std::chrono::years(10));
}

QString clockOf(LogTime time, bool isExact) {
    const Duration ofDay = time - std::chrono::floor<std::chrono::days>(time);
    return QTime::fromMSecsSinceStartOfDay(static_cast<int>(ofDay.count()))
        .toString(isExact ? "HH:mm:ss.zzz" : "HH:mm:ss");
}

} // namespace lab
