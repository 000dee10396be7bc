#include "broker/kafka/storage/record.h"

#include "broker/core/bytes.h"

#include <algorithm>
#include <cmath>

namespace lab {

namespace {

template <typename Bytes>
std::int64_t lengthOf(const std::optional<Bytes>& bytes) {
    return bytes ? std::ssize(*bytes) : -1;
}

struct PackedRecord {
    explicit PackedRecord(const Record& record)
        : rest(std::string_view(*record.payload->packed).substr(static_cast<std::size_t>(record.number))),
          key(rest.varBytes()),
          value(rest.varBytes()) {}

    /// After construction, this is positioned at the record's headers, behind the key and the value.
    ByteReader rest;
    std::optional<std::string_view> key;
    std::optional<std::string_view> value;
};

/// The hot key's records are spread evenly among the others.
std::int64_t keyNumberOf(const Payload& payload, std::int64_t number) {
    if (payload.hotKeyShare == 0 || payload.keyCycle == 1) {
        return number % payload.keyCycle;
    }
    const auto hotAmongFirst = [&payload](std::int64_t count) {
        return static_cast<std::int64_t>(std::ceil(static_cast<double>(count) * payload.hotKeyShare));
    };
    const std::int64_t hotBefore = hotAmongFirst(number);
    return hotAmongFirst(number + 1) > hotBefore ? 0 : 1 + ((number - hotBefore) % (payload.keyCycle - 1));
}

} // namespace

NullableBytes Record::key() const {
    if (payload->packed) {
        return NullableBytes(PackedRecord(*this).key);
    }
    return payload->keyCycle > 0 ? "k" + std::to_string(keyNumberOf(*payload, number)) : payload->key;
}

NullableBytes Record::value() const {
    if (payload->packed) {
        return NullableBytes(PackedRecord(*this).value);
    }
    if (!payload->generatedSize) {
        return payload->value;
    }
    std::string value = "record " + std::to_string(number);
    value.resize(static_cast<std::size_t>(*payload->generatedSize), ' ');
    return value;
}

std::vector<RecordHeader> Record::headers() const {
    std::vector<RecordHeader> headers;
    if (payload->packed) {
        ByteReader in = PackedRecord(*this).rest;
        for (std::int64_t remaining = in.varint(); remaining > 0; --remaining) {
            headers.push_back({std::string(in.varBytes().value_or("")), NullableBytes(in.varBytes())});
        }
    }
    return headers;
}

std::int64_t Record::keySize() const {
    if (payload->packed) {
        return lengthOf(PackedRecord(*this).key);
    }
    return payload->keyCycle > 0 ? lengthOf(key()) : lengthOf(payload->key);
}

std::int64_t Record::valueSize() const {
    if (payload->packed) {
        return lengthOf(PackedRecord(*this).value);
    }
    return payload->generatedSize ? *payload->generatedSize : lengthOf(payload->value);
}

std::int64_t Record::payloadBytes() const {
    return std::max<std::int64_t>(keySize(), 0) + std::max<std::int64_t>(valueSize(), 0);
}

} // namespace lab
