#include "broker/kafka/coordinator/group/common/offsets_records.h"

#include "broker/core/bytes.h"

namespace lab {

namespace {

/// The schema version that Kafka 3.9 writes.
constexpr std::int16_t kValueVersion = 3;

std::optional<std::string_view> nullIfEmpty(const std::string& text) {
    return text.empty() ? std::nullopt : std::optional<std::string_view>(text);
}

void writeMember(ByteWriter& out, const GroupMetadataValue::Member& member) {
    out.string(member.id.value);
    out.string(member.instanceId);
    out.string(member.clientId);
    out.string(member.clientHost);
    out.int32(member.rebalanceTimeout.count());
    out.int32(member.sessionTimeout.count());
    out.bytes(member.subscription);
    out.bytes(member.assignment);
}

GroupMetadataValue::Member readMember(ByteReader& in) {
    GroupMetadataValue::Member member;
    member.id.value = in.string();
    if (const std::string_view instanceId = in.string(); !instanceId.empty()) {
        member.instanceId = instanceId;
    }
    member.clientId = in.string();
    member.clientHost = in.string();
    member.rebalanceTimeout = Duration(in.int32());
    member.sessionTimeout = Duration(in.int32());
    member.subscription = in.bytes();
    member.assignment = in.bytes();
    return member;
}

} // namespace

std::string encode(const OffsetsKey& key) {
    ByteWriter out;
    out.int16(static_cast<std::int16_t>(key.kind));
    out.string(key.group.value);
    if (key.partition) {
        out.string(key.partition->topic);
        out.int32(key.partition->partition);
    } else if (key.member) {
        out.string(key.member->value);
    }
    return out.take();
}

std::string encode(const OffsetCommitValue& value) {
    ByteWriter out;
    out.int16(kValueVersion);
    out.int64(value.offset);
    out.int32(value.leaderEpoch.value);
    out.string(value.metadata);
    out.int64(value.commitTime.time_since_epoch().count());
    return out.take();
}

std::string encode(const GroupMetadataValue& value) {
    ByteWriter out;
    out.int16(kValueVersion);
    out.string(value.protocolType);
    out.int32(value.generation.value);
    out.string(nullIfEmpty(value.protocol));
    out.string(nullIfEmpty(value.leader.value));
    out.int64(value.stateTime.time_since_epoch().count());
    out.int32(std::ssize(value.members));
    for (const GroupMetadataValue::Member& member : value.members) {
        writeMember(out, member);
    }
    return out.take();
}

OffsetsKey decodeOffsetsKey(std::string_view bytes) {
    ByteReader in(bytes);
    const auto kind = static_cast<OffsetsRecordKind>(in.int16());
    OffsetsKey key{.group = {std::string(in.string())}, .kind = kind};
    if (kind == OffsetsRecordKind::Commit) {
        key.partition = PartitionName{std::string(in.string()), in.int32()};
    } else if (!in.rest().empty()) {
        key.member = MemberId{std::string(in.string())};
    }
    return key;
}

OffsetCommitValue decodeOffsetCommit(std::string_view bytes) {
    ByteReader in(bytes);
    in.int16();
    OffsetCommitValue value{.offset = in.int64(), .leaderEpoch = {in.int32()}};
    value.metadata = in.string();
    value.commitTime = Instant(Duration(in.int64()));
    return value;
}

GroupMetadataValue decodeGroupMetadata(std::string_view bytes) {
    ByteReader in(bytes);
    in.int16();
    GroupMetadataValue value;
    value.protocolType = in.string();
    value.generation = {in.int32()};
    value.protocol = in.string();
    value.leader.value = in.string();
    value.stateTime = Instant(Duration(in.int64()));
    for (std::int32_t remaining = in.int32(); remaining > 0; --remaining) {
        value.members.push_back(readMember(in));
    }
    return value;
}

} // namespace lab
