#include "broker/core/java.h"

#include <algorithm>
#include <filesystem>
#include <string>

namespace lab::java {

namespace {

/// std::filesystem::path has the standard library's only conversion from UTF-8 to UTF-16 that is not
/// deprecated.
std::u16string toUtf16(std::string_view text) {
    return std::filesystem::path(std::u8string(text.begin(), text.end())).u16string();
}

std::uint32_t littleEndian(std::string_view bytes) {
    std::uint32_t word = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        word |= static_cast<std::uint32_t>(static_cast<unsigned char>(bytes[i])) << (8 * i);
    }
    return word;
}

} // namespace

std::int32_t hashCode(std::string_view text) {
    std::uint32_t hash = 0;
    for (const char16_t unit : toUtf16(text)) {
        hash = (31 * hash) + unit;
    }
    return static_cast<std::int32_t>(hash);
}

bool less(std::string_view left, std::string_view right) {
    const auto [one, other] = std::ranges::mismatch(left, right);
    if (one == left.end() || other == right.end()) {
        return other != right.end();
    }
    // Byte order differs from UTF-16 order only between characters from U+E000 up.
    constexpr unsigned char kFirstOfThose = 0xEE;
    const auto oneByte = static_cast<unsigned char>(*one);
    const auto otherByte = static_cast<unsigned char>(*other);
    return std::min(oneByte, otherByte) >= kFirstOfThose ? toUtf16(left) < toUtf16(right)
                                                         : oneByte < otherByte;
}

std::int32_t murmur2(std::string_view bytes) {
    constexpr std::uint32_t kSeed = 0x9747b28c;
    constexpr std::uint32_t kMultiplier = 0x5bd1e995;

    std::uint32_t hash = kSeed ^ static_cast<std::uint32_t>(bytes.size());
    for (; bytes.size() >= 4; bytes.remove_prefix(4)) {
        std::uint32_t word = littleEndian(bytes.substr(0, 4)) * kMultiplier;
        word = (word ^ (word >> 24)) * kMultiplier;
        hash = (hash * kMultiplier) ^ word;
    }
    if (!bytes.empty()) {
        hash = (hash ^ littleEndian(bytes)) * kMultiplier;
    }
    hash = (hash ^ (hash >> 13)) * kMultiplier;
    return static_cast<std::int32_t>(hash ^ (hash >> 15));
}

} // namespace lab::java
