#include "broker/log/file_format.h"

#include "broker/protocol/bytes.h"

#include <array>

namespace lab {

namespace {

constexpr std::int8_t kMagic = 2;
constexpr std::int16_t kHasDeleteHorizon = 0x40;

constexpr std::array<std::uint32_t, 256> kCrcTable = [] {
    constexpr std::uint32_t kCastagnoli = 0x82F63B78;
    std::array<std::uint32_t, 256> table{};
    for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
        std::uint32_t crc = byte;
        for (int bit = 0; bit < 8; ++bit) {
            crc = (crc >> 1) ^ ((crc & 1) != 0 ? kCastagnoli : 0);
        }
        table[byte] = crc;
    }
    return table;
}();

std::int32_t crc32c(std::string_view bytes) {
    std::uint32_t crc = ~0U;
    for (const char byte : bytes) {
        crc = kCrcTable[(crc ^ static_cast<unsigned char>(byte)) & 0xFF] ^ (crc >> 8);
    }
    return static_cast<std::int32_t>(~crc);
}

std::string encodeRecord(const Record& record, Instant baseTimestamp) {
    ByteWriter out;
    out.int8(0); // Attributes, which Kafka does not use.
    out.varint((record.timestamp - baseTimestamp).count());
    out.varint(record.offsetDelta);
    out.varBytes(record.key());
    out.varBytes(record.value());
    out.varint(std::ssize(record.payload->headers));
    for (const auto& [key, value] : record.payload->headers) {
        out.varBytes(key);
        out.varBytes(value);
    }
    return out.take();
}

Record decodeRecord(std::string_view bytes, Instant baseTimestamp) {
    ByteReader in(bytes);
    in.int8();
    Record record{.timestamp = baseTimestamp + Duration(in.varint())};
    record.offsetDelta = static_cast<std::int32_t>(in.varint());
    Payload payload{in.varBytes(), in.varBytes()};
    for (std::int64_t remaining = in.varint(); remaining > 0; --remaining) {
        payload.headers.push_back({in.varBytes().value_or(""), in.varBytes()});
    }
    record.payload = std::make_shared<const Payload>(std::move(payload));
    return record;
}

/// The part that the CRC covers. A leader sets the fields before it without having to compute a new one.
std::string encodeContents(const RecordBatch& batch) {
    ByteWriter out;
    out.int16(batch.deleteHorizon() ? kHasDeleteHorizon : 0);
    out.int32(batch.offsetCount() - 1);
    out.int64((batch.baseTimestamp() - kStart).count());
    out.int64((batch.maxTimestamp() - kStart).count());
    out.int64(batch.stamp().id.value);
    out.int16(batch.stamp().epoch);
    out.int32(batch.stamp().baseSequence);
    out.int32(batch.recordCount());
    for (const Record& record : batch.records()) {
        out.varBytes(encodeRecord(record, batch.baseTimestamp()));
    }
    return out.take();
}

SharedBatch decodeContents(ByteReader in) {
    const bool hasDeleteHorizon = (in.int16() & kHasDeleteHorizon) != 0;
    const std::int32_t offsetCount = in.int32() + 1;
    const Instant baseTimestamp = kStart + Duration(in.int64());
    in.int64(); // The highest timestamp, which the records give too.
    const ProducerStamp stamp{{in.int64()}, in.int16(), in.int32()};
    std::vector<Record> records;
    for (std::int32_t remaining = in.int32(); remaining > 0; --remaining) {
        records.push_back(decodeRecord(in.varBytes().value_or(""), baseTimestamp));
    }
    RecordBatch batch(std::move(records), offsetCount,
                      hasDeleteHorizon ? std::optional(baseTimestamp) : std::nullopt);
    batch.setStamp(stamp);
    return std::make_shared<const RecordBatch>(std::move(batch));
}

} // namespace

std::string fileStemOf(const Segment& segment) {
    constexpr std::size_t kDigits = 20;
    const std::string number = std::to_string(segment.baseOffset());
    return std::string(kDigits - number.size(), '0') + number;
}

std::string encodeBatch(const StoredBatch& stored) {
    const std::string contents = encodeContents(*stored.batch);
    ByteWriter body;
    body.int32(stored.leaderEpoch.value);
    body.int8(kMagic);
    body.int32(crc32c(contents));
    body.raw(contents);
    ByteWriter out;
    out.int64(stored.baseOffset);
    out.bytes(body.take());
    return out.take();
}

std::vector<StoredBatch> decodeBatches(std::string_view bytes) {
    std::vector<StoredBatch> batches;
    for (ByteReader in(bytes); !in.rest().empty();) {
        const Offset baseOffset = in.int64();
        ByteReader body(in.bytes());
        const LeaderEpoch epoch{body.int32()};
        const std::int8_t magic = body.int8();
        const std::int32_t crc = body.int32();
        if (magic != kMagic || crc != crc32c(body.rest())) {
            throw std::out_of_range("a batch has the wrong format or checksum");
        }
        batches.push_back({.baseOffset = baseOffset, .leaderEpoch = epoch, .batch = decodeContents(body)});
    }
    return batches;
}

std::string encodeOffsetIndex(const SegmentIndex& index, Offset baseOffset) {
    ByteWriter out;
    for (const auto& [offset, position] : index.offsets) {
        out.int32(offset - baseOffset);
        out.int32(position);
    }
    return out.take();
}

std::string encodeTimeIndex(const SegmentIndex& index, Offset baseOffset) {
    ByteWriter out;
    for (const auto& [timestamp, offset] : index.times) {
        out.int64((timestamp - kStart).count());
        out.int32(offset - baseOffset);
    }
    return out.take();
}

std::string encodeLeaderEpochs(const PartitionLog& log) {
    std::string lines;
    std::size_t count = 0;
    for (const auto& [epoch, offset] : log.epochs().entries()) {
        // Kafka forgets the epochs whose records retention has deleted.
        if (epoch >= log.epochs().epochAt(log.startOffset())) {
            lines += std::to_string(epoch.value) + " " + std::to_string(std::max(offset, log.startOffset())) +
                     "\n";
            ++count;
        }
    }
    return "0\n" + std::to_string(count) + "\n" + lines;
}

} // namespace lab
