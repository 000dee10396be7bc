#include "broker/kafka/coordinator/transaction/transaction_records.h"

#include "broker/core/bytes.h"
#include "broker/core/sorted_partitions.h"

namespace lab {

namespace {

constexpr std::int16_t kKeyVersion = 0;
// Version 1 of the value is flexible, and has these tagged fields among others.
constexpr std::uint64_t kNextProducerIdTag = 1;
constexpr std::uint64_t kClientVersionTag = 2;
constexpr std::int64_t kNoTimestamp = -1;

void writeTransactionPartitions(ByteWriter& out, const TransactionMetadata& metadata, const Names& names,
                                bool isFlexible) {
    const auto writeLength = [&](std::int64_t length) {
        isFlexible ? out.compactLength(length) : out.int32(length);
    };
    const auto topics = numbersByTopic(metadata.partitions);
    writeLength(metadata.state == TransactionState::Empty ? -1 : std::ssize(topics));
    for (const auto& [topic, numbers] : topics) {
        isFlexible ? out.compactString(names.topics[topic]) : out.string(names.topics[topic]);
        writeLength(std::ssize(numbers));
        for (const std::int32_t number : numbers) {
            out.int32(number);
        }
        if (isFlexible) {
            out.noTaggedFields();
        }
    }
}

Partitions readTransactionPartitions(ByteReader& in, const Names& names, bool isFlexible) {
    const auto readLength = [&] {
        return isFlexible ? in.compactLength() : in.int32();
    };
    Partitions partitions;
    for (std::int64_t topics = readLength(); topics > 0; --topics) {
        const TopicId topic = names.topics.at(std::string(isFlexible ? in.compactString() : in.string()));
        for (std::int64_t numbers = readLength(); numbers > 0; --numbers) {
            partitions.push_back({topic, in.int32()});
        }
        if (isFlexible) {
            in.skipTaggedFields();
        }
    }
    return partitions;
}

std::map<std::uint64_t, std::string> taggedFieldsOf(const TransactionMetadata& metadata) {
    std::map<std::uint64_t, std::string> fields;
    if (metadata.nextProducerId) {
        ByteWriter field;
        field.int64(metadata.nextProducerId->value);
        fields[kNextProducerIdTag] = field.take();
    }
    if (metadata.version == TransactionVersion::Two) {
        ByteWriter field;
        field.int16(2);
        fields[kClientVersionTag] = field.take();
    }
    return fields;
}

void readTaggedFields(const ByteReader& in, TransactionMetadata& metadata) {
    if (const auto field = ByteReader(in).taggedField(kNextProducerIdTag)) {
        metadata.nextProducerId = ProducerId{ByteReader(*field).int64()};
    }
    if (const auto field = ByteReader(in).taggedField(kClientVersionTag);
        field && ByteReader(*field).int16() == 2) {
        metadata.version = TransactionVersion::Two;
    }
}

} // namespace

std::optional<TransactionRecord> TransactionRecord::decode(const Record& record, const Names& names,
                                                           Duration unixTimeAtStart) {
    const std::string keyBytes = record.key().value_or("");
    const std::string valueBytes = record.value().value_or("");
    ByteReader key(keyBytes);
    if (key.int16() != kKeyVersion) {
        return std::nullopt;
    }

    ByteReader in(valueBytes);
    const bool isFlexible = in.int16() > 0;
    TransactionMetadata metadata{.producer = {{in.int64()}, in.int16()},
                                 .timeout = Duration(in.int32()),
                                 .state = static_cast<TransactionState>(in.int8())};
    metadata.partitions = readTransactionPartitions(in, names, isFlexible);
    metadata.updatedAt = kStart + Duration(in.int64()) - unixTimeAtStart;
    if (const std::int64_t start = in.int64(); start != kNoTimestamp) {
        metadata.startedAt = kStart + Duration(start) - unixTimeAtStart;
    }
    if (isFlexible) {
        readTaggedFields(in, metadata);
    }
    return TransactionRecord{{std::string(key.string())}, std::move(metadata)};
}

Payload TransactionRecord::encode(const Names& names, const ClusterConfig& cluster) const {
    ByteWriter key;
    key.int16(kKeyVersion);
    key.string(id.value);

    const auto unixTimeOf = [&cluster](Instant time) {
        return (time - kStart + cluster.unixTimeAtStart).count();
    };
    const bool isFlexible = cluster.kafka->hasTransactionVersion2;
    ByteWriter out;
    out.int16(isFlexible ? 1 : 0);
    out.int64(metadata.producer.id.value);
    out.int16(metadata.producer.epoch);
    out.int32(metadata.timeout.count());
    out.int8(static_cast<std::int8_t>(metadata.state));
    writeTransactionPartitions(out, metadata, names, isFlexible);
    out.int64(unixTimeOf(metadata.updatedAt));
    out.int64(metadata.startedAt ? unixTimeOf(*metadata.startedAt) : kNoTimestamp);
    if (isFlexible) {
        out.taggedFields(taggedFieldsOf(metadata));
    }
    return {key.take(), out.take()};
}

} // namespace lab
