#include "broker/kafka/coordinator/share/share_state_records.h"

#include "broker/kafka/coordinator/runtime/record_format.h"
#include "broker/kafka/protocol/topic_uuid.h"

namespace lab {

namespace {

void writeBatches(ByteWriter& out, const std::vector<StateBatch>& batches) {
    out.compactLength(std::ssize(batches));
    for (const StateBatch& batch : batches) {
        out.int64(batch.from);
        out.int64(batch.to - 1);
        out.int8(static_cast<std::int8_t>(batch.state));
        out.int16(batch.deliveries);
        out.noTaggedFields();
    }
}

std::vector<StateBatch> readBatches(ByteReader& in) {
    std::vector<StateBatch> batches;
    for (std::int64_t left = in.compactLength(); left > 0; --left) {
        batches.push_back({in.int64(), in.int64() + 1, static_cast<DeliveryState>(in.int8()), in.int16()});
        in.skipTaggedFields();
    }
    return batches;
}

} // namespace

Payload ShareStateRecord::encode(Instant writtenAt) const {
    const TopicUuid topic = TopicUuid::of(key.partition.topic, key.topicIncarnation);
    ByteWriter keyBytes;
    keyBytes.int16(static_cast<std::int16_t>(kind));
    keyBytes.string(key.group.value);
    keyBytes.int64(topic.high);
    keyBytes.int64(topic.low);
    keyBytes.int32(key.partition.partition);
    if (!state) {
        return {keyBytes.take()};
    }
    ByteWriter out = startValue();
    out.int32(0); // The snapshot epoch.
    if (kind == Kind::Snapshot) {
        out.int32(0); // The state epoch.
    }
    out.int32(leaderEpoch.value);
    out.int64(state->startOffset.value_or(-1));
    out.int32(state->finishedCount());
    if (kind == Kind::Snapshot) {
        // When the snapshot was created, and when it was written.
        out.int64(writtenAt.time_since_epoch().count());
        out.int64(writtenAt.time_since_epoch().count());
    }
    writeBatches(out, state->batches);
    return {keyBytes.take(), finishValue(out)};
}

ShareStateRecord ShareStateRecord::decode(const Record& record) {
    const std::string keyBytes = record.key().value_or("");
    ByteReader key(keyBytes);
    ShareStateRecord decoded{static_cast<Kind>(key.int16()), {.group = {std::string(key.string())}}};
    const TopicUuid topic{key.int64(), key.int64()};
    decoded.key.partition = {topic.topic(), key.int32()};
    decoded.key.topicIncarnation = topic.incarnation();
    const NullableBytes value = record.value();
    if (!value) {
        return decoded;
    }
    const bool isSnapshot = decoded.kind == Kind::Snapshot;
    ByteReader in = openValue(*value);
    in.take(isSnapshot ? 8 : 4); // The epochs.
    decoded.leaderEpoch = {in.int32()};
    const Offset start = in.int64();
    in.take(isSnapshot ? 20 : 4); // The count of finished records, and the times.
    decoded.state = ShareState{start < 0 ? std::nullopt : std::optional(start), readBatches(in)};
    return decoded;
}

} // namespace lab
