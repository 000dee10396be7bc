#pragma once

#include "broker/core/ids.h"

namespace lab {

/// What Kafka's protocol calls a topic id. The default, all zeros, means "no id". Kafka: Uuid (KIP-516).
struct TopicUuid {
    std::int64_t high = 0;
    std::int64_t low = 0;

    /// A topic that is deleted and made again keeps its TopicId, and gets another UUID.
    static constexpr TopicUuid of(TopicId topic, Incarnation incarnation = {}) {
        constexpr std::int64_t kPrefix = 0x4c61'6254'6f70'4963;
        return {kPrefix, (std::int64_t{incarnation.value} << 32) | topic.value};
    }

    /// The TopicId inside the UUID. This works only for a UUID that of() has made.
    constexpr TopicId topic() const { return {static_cast<std::int32_t>(low)}; }

    constexpr Incarnation incarnation() const { return {static_cast<std::int32_t>(low >> 32)}; }
    /// The 22 letters by which Kafka prints it.
    std::string text() const;
    auto operator<=>(const TopicUuid&) const = default;
};

} // namespace lab
