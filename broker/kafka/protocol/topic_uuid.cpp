#include "broker/kafka/protocol/topic_uuid.h"

namespace lab {

/// The 128 bits, six at a time, in the alphabet of Base64 for URLs.
std::string TopicUuid::text() const {
    constexpr std::string_view kAlphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    constexpr int kLetters = 22;
    auto first = static_cast<std::uint64_t>(high);
    auto second = static_cast<std::uint64_t>(low);
    std::string letters;
    for (int letter = 0; letter < kLetters; ++letter) {
        letters.push_back(kAlphabet[first >> 58]);
        first = (first << 6) | (second >> 58);
        second <<= 6;
    }
    return letters;
}

} // namespace lab
