#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace lab {

/// Writes the primitive types of Kafka's protocol: big-endian integers and length-prefixed strings.
class ByteWriter {
public:
    void int16(std::int64_t value) { integer(value, 2); }
    void int32(std::int64_t value) { integer(value, 4); }
    void int64(std::int64_t value) { integer(value, 8); }
    void string(std::optional<std::string_view> text) { prefixed(text, 2); }
    void bytes(std::optional<std::string_view> data) { prefixed(data, 4); }

    std::string take() { return std::move(bytes_); }

private:
    void integer(std::int64_t value, int size) {
        for (int shift = 8 * (size - 1); shift >= 0; shift -= 8) {
            bytes_.push_back(static_cast<char>(value >> shift));
        }
    }

    void prefixed(std::optional<std::string_view> data, int prefixSize) {
        integer(data ? std::ssize(*data) : -1, prefixSize);
        bytes_.append(data.value_or(""));
    }

    std::string bytes_;
};

/// Reads what ByteWriter writes, and throws std::out_of_range at the end of the data. Null reads as empty.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    std::int16_t int16() { return integer<std::int16_t>(); }
    std::int32_t int32() { return integer<std::int32_t>(); }
    std::int64_t int64() { return integer<std::int64_t>(); }
    std::string_view string() { return take(int16()); }
    std::string_view bytes() { return take(int32()); }

private:
    template <std::integral Integer>
    Integer integer() {
        std::uint64_t value = 0;
        for (const char byte : take(sizeof(Integer))) {
            value = (value << 8) | static_cast<unsigned char>(byte);
        }
        return static_cast<Integer>(value);
    }

    std::string_view take(std::int64_t length) {
        if (length > std::ssize(rest_)) {
            throw std::out_of_range("the data ends inside a field");
        }
        const std::string_view field = rest_.substr(0, length < 0 ? 0 : static_cast<std::size_t>(length));
        rest_.remove_prefix(field.size());
        return field;
    }

    std::string_view rest_;
};

} // namespace lab
