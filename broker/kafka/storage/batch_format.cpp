#include "broker/kafka/storage/batch_format.h"

#include "broker/core/bytes.h"
#include "broker/kafka/storage/crc32c.h"

#include <limits>

namespace lab {

namespace {

constexpr std::int8_t kMagic = 2;
constexpr std::int16_t kCompressionBits = 0x07;
constexpr std::int16_t kIsTransactional = 0x10;
constexpr std::int16_t kIsControl = 0x20;
constexpr std::int16_t kHasDeleteHorizon = 0x40;

std::string encodeRecord(const Record& record, Instant baseTimestamp) {
    ByteWriter out;
    out.int8(0); // Attributes, which Kafka does not use.
    out.varint((record.timestamp - baseTimestamp).count());
    out.varint(record.offsetDelta);
    out.varBytes(record.key());
    out.varBytes(record.value());
    const std::vector<RecordHeader> headers = record.headers();
    out.varint(std::ssize(headers));
    for (const auto& [key, value] : headers) {
        out.varBytes(key);
        out.varBytes(value);
    }
    return out.take();
}

/// Encodes a batch from its checksum on. The checksum does not cover the fields before it, so a leader can
/// set the base offset and the leader epoch without computing a new one.
std::string encodeFromChecksum(const RecordBatch& batch, Duration unixTimeAtStart) {
    ByteWriter contents;
    contents.int16((batch.type() != BatchType::Plain ? kIsTransactional : 0) |
                   (batch.isControl() ? kIsControl : 0) | (batch.deleteHorizon() ? kHasDeleteHorizon : 0));
    contents.int32(batch.offsetCount() - 1);
    contents.int64((batch.baseTimestamp() - kStart + unixTimeAtStart).count());
    contents.int64((batch.maxTimestamp() - kStart + unixTimeAtStart).count());
    contents.int64(batch.sequence().id.value);
    contents.int16(batch.sequence().epoch);
    contents.int32(batch.sequence().baseSequence);
    contents.int32(batch.recordCount());
    for (const Record& record : batch.records()) {
        contents.varBytes(encodeRecord(record, batch.baseTimestamp()));
    }
    const std::string checked = contents.take();
    ByteWriter out;
    out.int32(crc32c(checked));
    out.raw(checked);
    return out.take();
}

/// Refuses timestamps so large that adding or subtracting a few of them could overflow. The sum is bounded
/// too, as it becomes the base when compaction rewrites the batch.
Instant boundedTimestamp(std::int64_t base, std::int64_t delta, Duration unixTimeAtStart) {
    constexpr std::int64_t kBound = std::numeric_limits<std::int64_t>::max() / 8;
    if (base > kBound || base < -kBound || delta > kBound - base || delta < -kBound - base) {
        throw MalformedData("a timestamp is out of range");
    }
    return kStart + Duration(base + delta) - unixTimeAtStart;
}

/// Checks a record's fields now, so that reading them later cannot fail.
void checkKeyValueAndHeaders(ByteReader in) {
    in.varBytes();
    in.varBytes();
    for (std::int64_t headers = in.varint(); headers > 0; --headers) {
        if (!in.varBytes()) {
            throw MalformedData("a header has no key");
        }
        in.varBytes();
    }
    if (!in.rest().empty()) {
        throw MalformedData("a record is longer than its fields");
    }
}

Record decodeRecord(ByteReader in, const SharedPayload& payload, std::int64_t baseTimestamp,
                    Duration unixTimeAtStart) {
    in.int8();
    Record record{boundedTimestamp(baseTimestamp, in.varint(), unixTimeAtStart), payload};
    record.offsetDelta = static_cast<std::int32_t>(in.varint());
    record.number = in.rest().data() - payload->packed->data();
    checkKeyValueAndHeaders(in);
    return record;
}

} // namespace

BatchHeader BatchHeader::read(ByteReader& in) {
    BatchHeader header{.baseOffset = in.int64()};
    ByteReader body(in.bytes());
    header.leaderEpoch = {body.int32()};
    const std::int8_t magic = body.int8();
    header.fromChecksum = body.rest();
    const std::int32_t crc = body.int32();
    if (magic != kMagic || crc != crc32c(body.rest())) {
        throw MalformedData("a batch has the wrong format or checksum");
    }
    header.attributes = body.int16();
    header.lastOffsetDelta = body.int32();
    header.baseTimestamp = body.int64();
    body.int64(); // The highest timestamp, which the records give too.
    header.sequence = {{body.int64()}, body.int16(), body.int32()};
    header.recordCount = body.int32();
    header.records = body.rest();
    return header;
}

Compression BatchHeader::compression() const {
    return static_cast<Compression>(attributes & kCompressionBits);
}

bool BatchHeader::hasDeleteHorizon() const {
    return (attributes & kHasDeleteHorizon) != 0;
}

BatchType BatchHeader::type() const {
    if ((attributes & kIsControl) != 0) {
        return BatchType::Control;
    }
    return (attributes & kIsTransactional) != 0 ? BatchType::Transactional : BatchType::Plain;
}

RecordBatch decodeBatch(const BatchHeader& header, const SharedBytes& packed, std::size_t start,
                        Duration unixTimeAtStart) {
    const auto payload = std::make_shared<const Payload>(Payload{.packed = packed});
    const Instant baseTimestamp = boundedTimestamp(header.baseTimestamp, 0, unixTimeAtStart);
    std::vector<Record> records;
    for (ByteReader in(std::string_view(*packed).substr(start)); !in.rest().empty();) {
        if (std::ssize(records) >= header.recordCount) {
            throw MalformedData("a batch has more records than it says");
        }
        const ByteReader record(in.varBytes().value_or(""));
        records.push_back(decodeRecord(record, payload, header.baseTimestamp, unixTimeAtStart));
    }
    if (std::ssize(records) != header.recordCount) {
        throw MalformedData("a batch has fewer records than it says");
    }
    RecordBatch batch(records, header.lastOffsetDelta + 1,
                      header.hasDeleteHorizon() ? std::optional(baseTimestamp) : std::nullopt);
    batch.setSequence(header.sequence);
    batch.setType(header.type());
    return batch;
}

std::string encodeBatch(const StoredBatch& stored, Duration unixTimeAtStart) {
    const RecordBatch& batch = *stored.batch;
    ByteWriter body;
    body.int32(stored.leaderEpoch.value);
    body.int8(kMagic);
    if (batch.verbatim()) {
        body.raw(*batch.verbatim());
    } else {
        body.raw(encodeFromChecksum(batch, unixTimeAtStart));
    }
    ByteWriter out;
    out.int64(stored.baseOffset);
    out.bytes(body.take());
    return out.take();
}

} // namespace lab
