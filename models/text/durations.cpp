#include "models/text/durations.h"

#include <QRegularExpression>

#include <array>
#include <cmath>

namespace lab {

namespace {

using namespace std::chrono_literals;

struct Unit {
    const char* symbol;
    const char* spellings;
    Duration length;
};

constexpr std::array kUnits{
    Unit{"d", "d days day", 24h},
    Unit{"h", "h hr hours hour", 1h},
    Unit{"m", "m min mins minutes minute", 1min},
    Unit{"s", "s sec secs seconds second", 1s},
    Unit{"ms", "ms millis milliseconds", 1ms},
};

std::optional<Duration> lengthOf(const QString& spelling) {
    for (const Unit& unit : kUnits) {
        if (QString(unit.spellings).split(' ').contains(spelling, Qt::CaseInsensitive)) {
            return unit.length;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Duration> parseDuration(const QString& text) {
    static const QRegularExpression part(R"(\G\s*(\d+(?:\.\d*)?|\.\d+)\s*([A-Za-z]+)\s*)");
    // Far beyond any limit of a scenario, and safe to round to an integer.
    constexpr double kCeilingMs = 1e15;

    if (text.trimmed() == "0") {
        return Duration::zero();
    }
    static const QRegularExpression clock(R"(^\s*(?:(\d+):)?(\d+):([0-5]\d(?:\.\d+)?)\s*$)");
    if (const QRegularExpressionMatch match = clock.match(text); match.hasMatch()) {
        return parseDuration(
            QString("0%1h%2m%3s").arg(match.captured(1), match.captured(2), match.captured(3)));
    }
    double millis = 0;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : part.globalMatch(text)) {
        const std::optional<Duration> unit = lengthOf(match.captured(2));
        if (!unit) {
            return std::nullopt;
        }
        millis += match.captured(1).toDouble() * static_cast<double>(unit->count());
        end = match.capturedEnd();
    }
    if (end == 0 || end != text.size()) {
        return std::nullopt;
    }
    return Duration(std::llround(std::min(millis, kCeilingMs)));
}

std::string formatDuration(Duration duration) {
    std::string text;
    for (const Unit& unit : kUnits) {
        if (duration >= unit.length) {
            text += std::to_string(duration / unit.length) + unit.symbol;
            duration %= unit.length;
        }
    }
    return text.empty() ? "0s" : text;
}

} // namespace lab
