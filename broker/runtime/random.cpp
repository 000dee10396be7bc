#include "broker/runtime/random.h"

namespace lab {

Random::Random(std::uint64_t seed, std::string_view name) : state_(seed) {
    for (const char letter : name) {
        state_ = next() ^ static_cast<unsigned char>(letter);
    }
}

std::uint64_t Random::next() {
    state_ += 0x9e3779b97f4a7c15;
    std::uint64_t mixed = (state_ ^ (state_ >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
}

std::int32_t Random::below(std::int32_t bound) {
    return static_cast<std::int32_t>(next() % static_cast<std::uint64_t>(bound));
}

std::string Random::uuid() {
    constexpr std::string_view kDigits = "0123456789abcdef";
    std::string text = "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx";
    for (char& place : text) {
        if (place == 'x') {
            place = kDigits[next() % 16];
        } else if (place == 'y') {
            place = kDigits[8 + (next() % 4)];
        }
    }
    return text;
}

} // namespace lab
