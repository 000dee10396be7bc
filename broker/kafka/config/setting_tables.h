#pragma once

#include "broker/kafka/config/settings.h"

namespace lab {

// Declarations shared by the files that define the tables of settings.

/// Stands for "never" in settings that Kafka keeps as a long. It is half the maximum, so that adding the
/// current time cannot overflow.
inline constexpr std::int64_t kLongest = std::numeric_limits<std::int64_t>::max() / 2;

/// Marks a text for Qt's translation tools, which this library does not link.
constexpr const char* translatable(const char* /*context*/, const char* text) {
    return text;
}

std::span<const Setting> producerSettings();
std::span<const Setting> consumerSettings();
std::span<const Setting> topicSettings();
/// The broker's settings, except those that give the defaults of topic settings.
std::span<const Setting> ownBrokerSettings();

// Kafka 4 has these in addition.
std::span<const Setting> kafka4BrokerSettings();
std::span<const Setting> kafka4ConsumerSettings();
std::span<const Setting> groupSettings();

} // namespace lab
