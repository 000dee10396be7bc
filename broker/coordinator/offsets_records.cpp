#include "broker/coordinator/offsets_records.h"

#include "broker/core/sorted_partitions.h"
#include "broker/protocol/bytes.h"

#include <map>

namespace lab {

namespace {

// The schema versions that Kafka 3.9 writes.
constexpr std::int16_t kValueVersion = 3;
constexpr std::int16_t kConsumerProtocolVersion = 3;

std::optional<std::string_view> nullIfEmpty(const std::string& text) {
    return text.empty() ? std::nullopt : std::optional<std::string_view>(text);
}

void writeByTopic(ByteWriter& out, const Partitions& partitions, const Names& names) {
    const auto topics = numbersByTopic(partitions);
    out.int32(std::ssize(topics));
    for (const auto& [topic, numbers] : topics) {
        out.string(names.topics[topic]);
        out.int32(std::ssize(numbers));
        for (const std::int32_t number : numbers) {
            out.int32(number);
        }
    }
}

Partitions readByTopic(ByteReader& in, const Names& names) {
    Partitions partitions;
    for (std::int32_t topics = in.int32(); topics > 0; --topics) {
        const TopicId topic = names.topics.at(std::string(in.string()));
        for (std::int32_t numbers = in.int32(); numbers > 0; --numbers) {
            partitions.push_back({topic, in.int32()});
        }
    }
    return partitions;
}

NullableBytes userDataOf(const Subscription& subscription, const Names& names) {
    if (!subscription.memory) {
        return std::nullopt;
    }
    ByteWriter out;
    writeByTopic(out, subscription.memory->assignment, names);
    out.int32(subscription.memory->generation.value);
    return out.take();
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

GroupMetadataValue::Member storedFormOf(const GroupMember& member, const Subscription& subscription,
                                        const Names& names) {
    return {
        .id = member.id,
        .instanceId = member.instanceId,
        .clientId = member.clientId,
        .clientHost = hostOf(member.node, names),
        .rebalanceTimeout = member.rebalanceTimeout,
        .sessionTimeout = member.sessionTimeout,
        .subscription = encodeSubscription(subscription, names),
        .assignment = encodeAssignment(member.assignment, names),
    };
}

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
    out.string(""); // The application's own metadata.
    out.int64(value.commitTime.time_since_epoch().count());
    return out.take();
}

std::string encode(const GroupMetadataValue& value) {
    ByteWriter out;
    out.int16(kValueVersion);
    out.string("consumer");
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

std::string encodeSubscription(const Subscription& subscription, const Names& names) {
    ByteWriter out;
    out.int16(kConsumerProtocolVersion);
    out.int32(std::ssize(subscription.topics));
    for (const TopicId topic : subscription.topics) {
        out.string(names.topics[topic]);
    }
    out.bytes(userDataOf(subscription, names));
    writeByTopic(out, subscription.owned, names);
    out.int32(subscription.generation.value);
    out.string(std::nullopt); // The rack.
    return out.take();
}

std::string encodeAssignment(const Partitions& assignment, const Names& names) {
    ByteWriter out;
    out.int16(kConsumerProtocolVersion);
    writeByTopic(out, assignment, names);
    out.bytes(std::nullopt); // The assignor's user data.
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
    in.string();
    value.commitTime = Instant(Duration(in.int64()));
    return value;
}

GroupMetadataValue decodeGroupMetadata(std::string_view bytes) {
    ByteReader in(bytes);
    in.int16();
    in.string();
    GroupMetadataValue value{.generation = {in.int32()}};
    value.protocol = in.string();
    value.leader.value = in.string();
    value.stateTime = Instant(Duration(in.int64()));
    for (std::int32_t remaining = in.int32(); remaining > 0; --remaining) {
        value.members.push_back(readMember(in));
    }
    return value;
}

Subscription decodeSubscription(std::string_view bytes, const Names& names) {
    ByteReader in(bytes);
    in.int16();
    Subscription subscription;
    for (std::int32_t remaining = in.int32(); remaining > 0; --remaining) {
        subscription.topics.push_back(names.topics.at(std::string(in.string())));
    }
    if (ByteReader userData(in.bytes()); !userData.rest().empty()) {
        subscription.memory = Subscription::Memory{readByTopic(userData, names), {userData.int32()}};
    }
    subscription.owned = readByTopic(in, names);
    subscription.generation = {in.int32()};
    return subscription;
}

Partitions decodeAssignment(std::string_view bytes, const Names& names) {
    ByteReader in(bytes);
    in.int16();
    return readByTopic(in, names);
}

} // namespace lab
