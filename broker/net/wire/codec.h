#pragma once

#include "broker/core/bytes.h"
#include "broker/net/wire/limits.h"
#include "broker/net/wire/schema.h"

#include <vector>

namespace lab::wire {

template <typename Field>
concept Sequence = !std::same_as<Field, std::string> && requires(Field field) { field.emplace_back(); };

template <typename Field, typename Io>
concept Described = requires(Field field, Io io) { field.describe(io); };

/// Fills in a message from its bytes. Throws MalformedData if they are malformed, or past a limit.
class Reader {
public:
    Reader(std::string_view bytes, Version version, bool isFlexible)
        : in_(bytes), version_(version), isFlexible_(isFlexible) {}

    template <typename... Fields>
    void operator()(Fields&&... fields) {
        (read(fields), ...);
    }

    std::string_view rest() const { return in_.rest(); }

private:
    void read(bool& flag) { flag = in_.int8() != 0; }
    void read(std::int8_t& number) { number = in_.int8(); }
    void read(std::int16_t& number) { number = in_.int16(); }
    void read(std::int32_t& number) { number = in_.int32(); }
    void read(std::int64_t& number) { number = in_.int64(); }
    void read(Duration& duration) { duration = Duration(in_.int32()); }
    void read(TopicUuid& id) { id = {in_.int64(), in_.int64()}; }
    void read(Bytes& bytes) { bytes.data = in_.take(length()); }
    void read(std::string& text);
    void read(NullableString& text);

    template <typename Tag, typename Value>
    void read(Id<Tag, Value>& id) {
        read(id.value);
    }

    template <typename Field>
    void read(Versioned<Field>& versioned) {
        if (versioned.first <= version_ && version_ <= versioned.last) {
            read(versioned.field);
        }
    }

    template <Sequence Field>
    void read(Field& elements) {
        readElements(elements, length());
    }

    template <Sequence Field>
    void read(std::optional<Field>& elements) {
        if (const std::int64_t count = length(); count >= 0) {
            readElements(elements.emplace(), count);
        }
    }

    template <Described<Reader> Field>
    void read(Field& message) {
        message.describe(*this);
        if (isFlexible_) {
            in_.skipTaggedFields();
        }
    }

    void readElements(Sequence auto& elements, std::int64_t count) {
        countElements(count);
        for (; count > 0; --count) {
            read(elements.emplace_back());
        }
    }

    /// Reads the length of a byte string or an array. A length of -1 means null.
    std::int64_t length() { return isFlexible_ ? in_.compactLength() : in_.int32(); }
    void countElements(std::int64_t count);

    ByteReader in_;
    Version version_;
    bool isFlexible_;
    std::int64_t elements_ = 0;
};

class Writer {
public:
    Writer(ByteWriter& out, Version version, bool isFlexible)
        : out_(out), version_(version), isFlexible_(isFlexible) {}

    template <typename... Fields>
    void operator()(Fields&&... fields) {
        (write(fields), ...);
    }

private:
    void write(bool flag) { out_.int8(flag ? 1 : 0); }
    void write(std::int8_t number) { out_.int8(number); }
    void write(std::int16_t number) { out_.int16(number); }
    void write(std::int32_t number) { out_.int32(number); }
    void write(std::int64_t number) { out_.int64(number); }
    void write(ErrorCode error) { out_.int16(static_cast<std::int16_t>(error)); }
    void write(Duration duration) { out_.int32(duration.count()); }
    void write(const TopicUuid& id) { (*this)(id.high, id.low); }
    void write(const Bytes& bytes);
    void write(const std::string& text) { writeString(text); }
    void write(const NullableString& text) { writeString(text); }

    template <typename Tag, typename Value>
    void write(const Id<Tag, Value>& id) {
        write(id.value);
    }

    template <typename Field>
    void write(Versioned<Field>& versioned) {
        if (versioned.first <= version_ && version_ <= versioned.last) {
            write(versioned.field);
        }
    }

    template <Sequence Field>
    void write(Field& elements) {
        writeLength(std::ssize(elements));
        for (auto& element : elements) {
            write(element);
        }
    }

    template <Described<Writer> Field>
    void write(Field& message) {
        message.describe(*this);
        if (!isFlexible_) {
            return;
        }
        if constexpr (requires { message.taggedFields; }) {
            out_.taggedFields(message.taggedFields);
        } else {
            out_.noTaggedFields();
        }
    }

    template <Described<Writer> Field>
    void write(std::optional<Field>& message) {
        out_.int8(message ? 1 : -1);
        if (message) {
            write(*message);
        }
    }

    void writeString(std::optional<std::string_view> text) {
        isFlexible_ ? out_.compactString(text) : out_.string(text);
    }
    void writeLength(std::int64_t length) { isFlexible_ ? out_.compactLength(length) : out_.int32(length); }

    ByteWriter& out_;
    Version version_;
    bool isFlexible_;
};

} // namespace lab::wire
