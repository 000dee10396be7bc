#pragma once

#include <cstdint>
#include <string_view>

namespace lab {

/// CRC-32C, the checksum of a record batch. zlib's CRC-32 has another polynomial, so it cannot be used.
/// Kafka: Crc32C.
std::int32_t crc32c(std::string_view bytes);

} // namespace lab
