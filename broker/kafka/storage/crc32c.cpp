#include "broker/kafka/storage/crc32c.h"

#include <array>

namespace lab {

namespace {

constexpr std::array<std::uint32_t, 256> kCrcTable = [] {
    constexpr std::uint32_t kCastagnoli = 0x82F63B78;
    std::array<std::uint32_t, 256> table{};
    for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
        std::uint32_t crc = byte;
        for (int bit = 0; bit < 8; ++bit) {
            crc = (crc >> 1) ^ ((crc & 1) != 0 ? kCastagnoli : 0);
        }
        table[byte] = crc;
    }
    return table;
}();

} // namespace

std::int32_t crc32c(std::string_view bytes) {
    std::uint32_t crc = ~0U;
    for (const char byte : bytes) {
        crc = kCrcTable[(crc ^ static_cast<unsigned char>(byte)) & 0xFF] ^ (crc >> 8);
    }
    return static_cast<std::int32_t>(~crc);
}

} // namespace lab
