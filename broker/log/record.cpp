#include "broker/log/record.h"

#include <algorithm>

namespace lab {

namespace {

std::int64_t lengthOf(const NullableBytes& bytes) {
    return bytes ? std::ssize(*bytes) : -1;
}

} // namespace

NullableBytes Record::key() const {
    return payload->keyCycle > 0 ? "k" + std::to_string(number % payload->keyCycle) : payload->key;
}

NullableBytes Record::value() const {
    if (!payload->generatedSize) {
        return payload->value;
    }
    std::string value = "record " + std::to_string(number);
    value.resize(static_cast<std::size_t>(*payload->generatedSize), ' ');
    return value;
}

std::int64_t Record::keySize() const {
    return payload->keyCycle > 0 ? lengthOf(key()) : lengthOf(payload->key);
}

std::int64_t Record::valueSize() const {
    return payload->generatedSize ? *payload->generatedSize : lengthOf(payload->value);
}

std::int64_t Record::payloadBytes() const {
    return std::max<std::int64_t>(keySize(), 0) + std::max<std::int64_t>(valueSize(), 0);
}

} // namespace lab
