#include "broker/kafka/config/offset_reset.h"

#include <sstream>

namespace lab {

namespace {

using namespace std::chrono_literals;

/// Takes an amount such as "15M" off the front of `text`, if it is in that unit.
std::chrono::duration<double> takeAmount(std::string_view& text, char letter, Duration unit) {
    const std::size_t length = text.find_first_not_of("0123456789.");
    // Apple's standard library has no from_chars for fractions.
    std::istringstream digits(std::string(text.substr(0, length)));
    double amount = 0;
    if (length == std::string_view::npos || text[length] != letter || !(digits >> amount) || !digits.eof()) {
        return {};
    }
    text.remove_prefix(length + 1);
    return amount * unit;
}

/// Reads days, hours, minutes and seconds in ISO 8601's form, as in "P1DT2H30M".
std::optional<Duration> parseIsoDuration(std::string_view text) {
    constexpr auto kLongest = std::chrono::years(1000);
    if (!text.starts_with('P') || text.ends_with('P') || text.ends_with('T')) {
        return std::nullopt;
    }
    text.remove_prefix(1);
    std::chrono::duration<double> total = takeAmount(text, 'D', 24h);
    if (text.starts_with('T')) {
        text.remove_prefix(1);
        total += takeAmount(text, 'H', 1h);
        total += takeAmount(text, 'M', 1min);
        total += takeAmount(text, 'S', 1s);
    }
    return text.empty() && total <= kLongest ? std::optional(std::chrono::round<Duration>(total))
                                             : std::nullopt;
}

} // namespace

std::optional<OffsetReset> parseOffsetReset(std::string_view text) {
    if (text == "earliest" || text == "latest") {
        return text == "earliest" ? LogEnd::Earliest : LogEnd::Latest;
    }
    if (!text.starts_with(kByDurationPrefix)) {
        return std::nullopt;
    }
    return parseIsoDuration(text.substr(kByDurationPrefix.size()));
}

} // namespace lab
