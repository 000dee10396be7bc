#include "broker/net/wire/codec.h"

#include "broker/core/bytes.h"

#include <QString>

namespace lab::wire {

void Reader::read(std::string& text) {
    NullableString nullable;
    read(nullable);
    text = std::move(nullable).value_or("");
}

void Reader::read(NullableString& text) {
    const std::int64_t size = isFlexible_ ? in_.compactLength() : in_.int16();
    if (size < 0) {
        return;
    }
    // As in Java, bytes that are not valid UTF-8 become replacement characters.
    text = QString::fromUtf8(in_.take(size)).toStdString();
    if (std::ssize(*text) > std::numeric_limits<std::int16_t>::max()) {
        throw MalformedData("a string is too long");
    }
}

void Reader::countElements(std::int64_t count) {
    if (count > limits::kElements - elements_) {
        throw MalformedData("a request has too many elements");
    }
    elements_ += std::max<std::int64_t>(count, 0);
}

void Writer::write(const Bytes& bytes) {
    writeLength(std::ssize(bytes.data));
    out_.raw(bytes.data);
}

} // namespace lab::wire
