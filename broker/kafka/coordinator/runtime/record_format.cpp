#include "broker/kafka/coordinator/runtime/record_format.h"

#include "broker/core/sorted_partitions.h"
#include "broker/kafka/protocol/topic_uuid.h"

namespace lab {

ByteWriter startValue() {
    ByteWriter out;
    out.int16(0);
    return out;
}

std::string finishValue(ByteWriter& out) {
    out.noTaggedFields();
    return out.take();
}

ByteReader openValue(std::string_view bytes) {
    ByteReader in(bytes);
    in.int16();
    return in;
}

void writeTopicUuid(ByteWriter& out, TopicId topic) {
    const TopicUuid uuid = TopicUuid::of(topic);
    out.int64(uuid.high);
    out.int64(uuid.low);
}

TopicId readTopicUuid(ByteReader& in) {
    return TopicUuid{in.int64(), in.int64()}.topic();
}

void writeByTopicUuid(ByteWriter& out, const Partitions& partitions) {
    const auto topics = numbersByTopic(partitions);
    out.compactLength(std::ssize(topics));
    for (const auto& [topic, numbers] : topics) {
        writeTopicUuid(out, topic);
        out.compactLength(std::ssize(numbers));
        for (const std::int32_t number : numbers) {
            out.int32(number);
        }
        out.noTaggedFields();
    }
}

Partitions readByTopicUuid(ByteReader& in) {
    Partitions partitions;
    for (std::int64_t topics = in.compactLength(); topics > 0; --topics) {
        const TopicId topic = readTopicUuid(in);
        for (std::int64_t numbers = in.compactLength(); numbers > 0; --numbers) {
            partitions.push_back({topic, in.int32()});
        }
        in.skipTaggedFields();
    }
    return partitions;
}

} // namespace lab
