#pragma once

#include <cstdint>
#include <string_view>

namespace lab {

/// The checksum of a record batch. zlib has only the CRC-32 of another polynomial.
std::int32_t crc32c(std::string_view bytes);

} // namespace lab
