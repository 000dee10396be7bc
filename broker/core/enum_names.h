#pragma once

#include <initializer_list>
#include <iterator>
#include <string_view>

namespace lab {

/// `names` has one name for each value of the enumeration, in the same order.
template <typename Enum>
std::string_view nameAmong(Enum value, std::initializer_list<std::string_view> names) {
    return *std::next(names.begin(), static_cast<std::ptrdiff_t>(value));
}

} // namespace lab
