#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace lab {

/// Thrown for bytes from outside that cannot be parsed, as opposed to a bug in this program.
class MalformedData : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Maps 0, -1, 1, -2... to 0, 1, 2, 3..., so that small numbers of either sign have short varints.
constexpr std::uint64_t zigzag(std::int64_t value) {
    return (static_cast<std::uint64_t>(value) << 1) ^ static_cast<std::uint64_t>(value >> 63);
}

constexpr std::int64_t varintSize(std::int64_t value) {
    return (static_cast<std::int64_t>(std::bit_width(zigzag(value) | 1)) + 6) / 7;
}

/// Writes the primitive types of Kafka's protocol: big-endian integers, varints and length-prefixed strings.
class ByteWriter {
public:
    void int8(std::int64_t value) { integer(value, 1); }
    void int16(std::int64_t value) { integer(value, 2); }
    void int32(std::int64_t value) { integer(value, 4); }
    void int64(std::int64_t value) { integer(value, 8); }
    void string(std::optional<std::string_view> text) { prefixed(text, 2); }
    void bytes(std::optional<std::string_view> data) { prefixed(data, 4); }

    void raw(std::string_view data) { bytes_.append(data); }

    void varint(std::int64_t value) { unsignedVarint(zigzag(value)); }

    void unsignedVarint(std::uint64_t value) {
        for (; value >= 0x80; value >>= 7) {
            bytes_.push_back(static_cast<char>(value | 0x80));
        }
        bytes_.push_back(static_cast<char>(value));
    }

    // The flexible versions of a schema write lengths as varints, and end each struct with its tagged fields.
    void compactLength(std::int64_t length) { unsignedVarint(length + 1); }
    void noTaggedFields() { unsignedVarint(0); }
    void taggedFields(const std::map<std::uint64_t, std::string>& fields) {
        unsignedVarint(fields.size());
        for (const auto& [tag, data] : fields) {
            unsignedVarint(tag);
            unsignedVarint(data.size());
            raw(data);
        }
    }

    void compactString(std::optional<std::string_view> text) {
        compactLength(text ? std::ssize(*text) : -1);
        raw(text.value_or(""));
    }

    void varBytes(std::optional<std::string_view> data) {
        varint(data ? std::ssize(*data) : -1);
        raw(data.value_or(""));
    }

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

/// Reads what ByteWriter writes. Throws MalformedData if the data ends inside a field.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    std::int8_t int8() { return integer<std::int8_t>(); }
    std::int16_t int16() { return integer<std::int16_t>(); }
    std::int32_t int32() { return integer<std::int32_t>(); }
    std::int64_t int64() { return integer<std::int64_t>(); }
    /// string() and bytes() read a null field as empty.
    std::string_view string() { return take(int16()); }
    std::string_view bytes() { return take(int32()); }

    std::int64_t varint() {
        const std::uint64_t value = unsignedVarint();
        return static_cast<std::int64_t>(value >> 1) ^ -static_cast<std::int64_t>(value & 1);
    }

    std::int64_t compactLength() { return static_cast<std::int64_t>(unsignedVarint() - 1); }
    /// A null string reads as empty.
    std::string_view compactString() { return take(compactLength()); }

    /// Consumes all tagged fields, and returns the one with this tag, if there is one.
    std::optional<std::string_view> taggedField(std::uint64_t wanted) {
        std::optional<std::string_view> found;
        for (std::uint64_t fields = unsignedVarint(); fields > 0; --fields) {
            const std::uint64_t tag = unsignedVarint();
            const std::string_view data = take(static_cast<std::int64_t>(unsignedVarint()));
            found = tag == wanted ? data : found;
        }
        return found;
    }
    void skipTaggedFields() { taggedField(0); }

    std::uint64_t unsignedVarint() {
        std::uint64_t value = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            const auto byte = integer<std::uint8_t>();
            value |= static_cast<std::uint64_t>(byte & 0x7F) << shift;
            if (byte < 0x80) {
                return value;
            }
        }
        throw MalformedData("a varint has more than 64 bits");
    }

    std::optional<std::string_view> varBytes() {
        const std::int64_t length = varint();
        return length < 0 ? std::nullopt : std::optional(take(length));
    }

    std::string_view rest() const { return rest_; }

    /// Consumes the next `length` bytes. A negative length, which stands for null, consumes nothing.
    std::string_view take(std::int64_t length) {
        if (length > std::ssize(rest_)) {
            throw MalformedData("the data ends inside a field");
        }
        const std::string_view field = rest_.substr(0, length < 0 ? 0 : static_cast<std::size_t>(length));
        rest_.remove_prefix(field.size());
        return field;
    }

private:
    template <std::integral Integer>
    Integer integer() {
        std::uint64_t value = 0;
        for (const char byte : take(sizeof(Integer))) {
            value = (value << 8) | static_cast<unsigned char>(byte);
        }
        return static_cast<Integer>(value);
    }

    std::string_view rest_;
};

} // namespace lab
