#pragma once

#include "broker/sim/scenario/scenario.h"
#include "models/scenario/field.h"

#include <span>
#include <string>
#include <string_view>

namespace lab {

/// Something about all consumers of a group, or about its topics, that can be varied, but is not one of
/// Kafka's settings. Its key is that of scenario files.
struct ApplicationSetting {
    static std::span<const ApplicationSetting> all();
    /// Null for any other key.
    static const ApplicationSetting* find(std::string_view key);

    std::string_view key;
    /// Returns the value in canonical form. Throws InputError.
    std::string (*parse)(const Field& value);
    void (*apply)(Scenario& scenario, GroupSpec& group, const std::string& value);
    /// Values that are worth comparing.
    std::string_view examples;
};

} // namespace lab
