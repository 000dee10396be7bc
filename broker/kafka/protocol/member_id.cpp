#include "broker/kafka/protocol/member_id.h"

namespace lab {

MemberId newMemberId(Random& random) {
    // These are the letters of Base64 for URLs. They are in order here, so ids sort as their UUIDs do.
    constexpr std::string_view kLetters = "-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz";
    constexpr int kHexadecimal = 16;
    std::string digits = random.uuid() + '0';
    std::erase(digits, '-');

    std::string id;
    // Three digits have the bits of two letters.
    for (std::size_t start = 0; start < digits.size(); start += 3) {
        const std::size_t bits = std::stoul(digits.substr(start, 3), nullptr, kHexadecimal);
        id += {kLetters[bits / kLetters.size()], kLetters[bits % kLetters.size()]};
    }
    // Kafka makes no id that a tool would take for an option.
    id.front() = std::max(id.front(), '0');
    return {id};
}

} // namespace lab
