#include "broker/log/record_batch.h"

#include <bit>

namespace lab {

namespace {

constexpr std::int64_t kNullLength = -1;

std::int64_t varintSize(std::int64_t value) {
    const std::uint64_t zigzag =
        (static_cast<std::uint64_t>(value) << 1) ^ static_cast<std::uint64_t>(value >> 63);
    return (static_cast<std::int64_t>(std::bit_width(zigzag | 1)) + 6) / 7;
}

std::int64_t lengthOf(const NullableBytes& bytes) {
    return bytes ? std::ssize(*bytes) : kNullLength;
}

std::int64_t fieldSize(std::int64_t length) {
    return varintSize(length) + (length == kNullLength ? 0 : length);
}

std::int64_t payloadSize(const Record& record) {
    if (const auto* generated = std::get_if<GeneratedPayload>(&record.content)) {
        return fieldSize(lengthOf(record.key())) + fieldSize(generated->valueSize);
    }
    const Payload& payload = *std::get<std::shared_ptr<const Payload>>(record.content);
    return fieldSize(lengthOf(payload.key)) + fieldSize(lengthOf(payload.value));
}

} // namespace

NullableBytes Record::key() const {
    const auto* generated = std::get_if<GeneratedPayload>(&content);
    if (generated == nullptr) {
        return std::get<std::shared_ptr<const Payload>>(content)->key;
    }
    if (generated->keyNumber == GeneratedPayload::kNoKey) {
        return std::nullopt;
    }
    return "k" + std::to_string(generated->keyNumber);
}

NullableBytes Record::value() const {
    const auto* generated = std::get_if<GeneratedPayload>(&content);
    if (generated == nullptr) {
        return std::get<std::shared_ptr<const Payload>>(content)->value;
    }
    std::string value = "record " + std::to_string(generated->number);
    value.resize(static_cast<std::size_t>(generated->valueSize), ' ');
    return value;
}

void RecordBatch::append(Record record) {
    sizeInBytes_ += sizeOf(record);
    records_.push_back(std::move(record));
}

std::int64_t RecordBatch::sizeOf(const Record& record) const {
    constexpr std::int64_t kAttributesAndHeaderCount = 2;
    const Duration timestampDelta =
        records_.empty() ? Duration(0) : record.timestamp - records_.front().timestamp;
    const std::int64_t body = kAttributesAndHeaderCount + varintSize(timestampDelta.count()) +
                              varintSize(recordCount()) + payloadSize(record);
    return varintSize(body) + body;
}

} // namespace lab
