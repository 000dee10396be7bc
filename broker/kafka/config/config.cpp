#include "broker/kafka/config/config.h"

#include <algorithm>
#include <charconv>
#include <stdexcept>

namespace lab {

Config overlaid(Config base, const Config& overrides) {
    for (const auto& [key, value] : overrides) {
        base.insert_or_assign(key, value);
    }
    return base;
}

Config changed(Config base, const ConfigChange& change) {
    for (const auto& [key, value] : change) {
        if (value) {
            base.insert_or_assign(key, *value);
        } else {
            base.erase(key);
        }
    }
    return base;
}

std::vector<std::string_view> splitAtCommas(std::string_view list) {
    std::vector<std::string_view> parts;
    for (std::size_t comma = list.find(','); comma != std::string_view::npos; comma = list.find(',')) {
        parts.push_back(list.substr(0, comma));
        list.remove_prefix(comma + 1);
    }
    parts.push_back(list);
    return parts;
}

std::string ConfigReader::text(std::string_view key) const {
    const Setting* setting = table_.find(key);
    if (setting == nullptr) {
        throw std::logic_error("not in the table of settings: " + std::string(key));
    }
    const auto entry = config_.find(key);
    const bool isUsable = entry != config_.end() && (!setting->wasIgnored || setting->accepts(entry->second));
    return isUsable ? entry->second : std::string(setting->defaultValue);
}

std::int64_t ConfigReader::integer(std::string_view key) const {
    return std::stoll(text(key));
}

double ConfigReader::ratio(std::string_view key) const {
    // std::stod() would expect the decimal comma of the user's locale.
    const std::string digits = text(key);
    double value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value;
}

std::vector<const Assignor*> ConfigReader::strategies() const {
    const std::string names = text(kStrategyKey);
    std::vector<const Assignor*> strategies;
    for (const std::string_view name : splitAtCommas(names)) {
        strategies.push_back(findAssignor(name));
    }
    return strategies;
}

GroupType ConfigReader::groupType() const {
    const auto found = std::ranges::find(kGroupTypes, text(kGroupProtocolKey), &GroupTypeInfo::name);
    return static_cast<GroupType>(found - kGroupTypes.begin());
}

} // namespace lab
