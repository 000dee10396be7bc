#pragma once

#include "broker/kafka/config/settings.h"

namespace lab {

// What the files that hold the tables of settings share.

/// Stands for "never" in settings that Kafka keeps as a long, and leaves room to add the time of day.
inline constexpr std::int64_t kLongest = std::numeric_limits<std::int64_t>::max() / 2;

/// Marks a text for Qt's translation tools, which this library does not link.
constexpr const char* translatable(const char* /*context*/, const char* text) {
    return text;
}

std::span<const Setting> producerSettings();
std::span<const Setting> consumerSettings();
std::span<const Setting> topicSettings();
/// Without the cluster-wide defaults of the topics' settings.
std::span<const Setting> ownBrokerSettings();

} // namespace lab
