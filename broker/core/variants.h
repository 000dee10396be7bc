#pragma once

#include <concepts>
#include <type_traits>
#include <variant>

namespace lab {

/// Lets one handler of a visitor take several named alternatives. Unlike `auto`, it does not match an
/// alternative that is added later, so the build fails until somebody handles the new one.
template <typename Kind, typename... Kinds>
concept OneOf = (std::same_as<std::remove_cvref_t<Kind>, Kinds> || ...);

namespace detail {

template <typename... Variants>
struct Join;

template <typename... Kinds>
struct Join<std::variant<Kinds...>> {
    using Type = std::variant<Kinds...>;
};

template <typename... Kinds, typename... More, typename... Rest>
struct Join<std::variant<Kinds...>, std::variant<More...>, Rest...>
    : Join<std::variant<Kinds..., More...>, Rest...> {};

template <typename Kind, typename Variant>
inline constexpr bool kIsAlternative = false;

template <typename Kind, typename... Kinds>
inline constexpr bool kIsAlternative<Kind, std::variant<Kinds...>> = OneOf<Kind, Kinds...>;

} // namespace detail

/// Lets one handler of a visitor take all the alternatives of a smaller variant.
template <typename Kind, typename Variant>
concept AlternativeOf = detail::kIsAlternative<Kind, Variant>;

/// Lets one handler take everything else. A kind that is added to `Variant` still needs a handler of its own.
template <typename Kind, typename Variant>
concept NotAlternativeOf = !AlternativeOf<Kind, Variant>;

/// One variant with the alternatives of all the given variants.
template <typename... Variants>
using Joined = typename detail::Join<Variants...>::Type;

/// Calls `function` with the std::type_identity of each alternative in turn.
template <typename Variant, typename Function>
void forEachAlternative(Function function) {
    const auto callForAll = [&]<typename... Kinds>(std::type_identity<std::variant<Kinds...>>) {
        (function(std::type_identity<Kinds>()), ...);
    };
    callForAll(std::type_identity<Variant>());
}

} // namespace lab
