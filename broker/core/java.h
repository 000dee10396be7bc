#pragma once

#include <cstdint>
#include <limits>
#include <string_view>

/// The Java functions that Kafka's results depend on, reproduced exactly. All text must be valid UTF-8.
namespace lab::java {

/// String.hashCode(), which runs over UTF-16 code units.
std::int32_t hashCode(std::string_view text);

/// String.compareTo() < 0, which also goes by UTF-16 code units.
bool less(std::string_view left, std::string_view right);

/// The MurmurHash2 variant with which the Java producer places keyed records.
std::int32_t murmur2(std::string_view bytes);

/// Drops the sign bit. Kafka: Utils.toPositive().
constexpr std::int32_t toPositive(std::int32_t number) {
    return number & std::numeric_limits<std::int32_t>::max();
}

} // namespace lab::java
