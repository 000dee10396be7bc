#include "broker/kafka/config/settings.h"

#include <charconv>
#include <string>

namespace lab {

bool Setting::accepts(std::string_view value) const {
    if (type == SettingType::Integer) {
        std::int64_t number = 0;
        const auto [stop, error] = std::from_chars(value.data(), value.data() + value.size(), number);
        const bool isWhole = error == std::errc() && stop == value.data() + value.size();
        return isWhole && minimum <= number && number <= maximum;
    }
    if (type == SettingType::Boolean) {
        return value == "true" || value == "false";
    }
    const auto enclosed = [](std::string_view text) {
        return "|" + std::string(text) + "|";
    };
    return type != SettingType::Choice || enclosed(choices).find(enclosed(value)) != std::string::npos;
}

} // namespace lab
