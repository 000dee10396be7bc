#include "broker/kafka/coordinator/group/consumer/consumer_group_records.h"

#include "broker/core/bytes.h"
#include "broker/core/sorted_partitions.h"
#include "broker/kafka/coordinator/runtime/record_format.h"
#include "broker/kafka/protocol/consumer_protocol.h"
#include "broker/kafka/protocol/topic_uuid.h"

namespace lab {

namespace {

/// Writes the tagged fields of a member's metadata, of which this is the only one.
void writeClassicMemberMetadata(ByteWriter& out, const ConsumerGroupMember& member, const Names& names) {
    ByteWriter field;
    field.int8(1); // The struct is not null.
    field.int32(member.sessionTimeout.count());
    field.compactLength(std::ssize(member.classicProtocols));
    for (const GroupProtocol& protocol : member.classicProtocols) {
        field.compactString(protocol.name);
        field.compactString(encodeSubscription(protocol.subscription, names));
        field.noTaggedFields();
    }
    field.noTaggedFields();
    out.taggedFields({{0, field.take()}});
}

void readClassicMemberMetadata(ByteReader in, MemberMetadataValue& value) {
    in.int8();
    value.classicSessionTimeout = Duration(in.int32());
    for (std::int64_t protocols = in.compactLength(); protocols > 0; --protocols) {
        const std::string_view name = in.compactString();
        value.classicProtocols.emplace_back(name, in.compactString());
        in.skipTaggedFields();
    }
}

} // namespace

void ConsumerGroupRecords::addPartitionMetadata(const PartitionCounts& counts, const Names& names) {
    ByteWriter out = startValue();
    out.compactLength(std::ssize(counts));
    for (const auto& [topic, count] : counts) {
        writeTopicUuid(out, topic);
        out.compactString(names.topics[topic]);
        out.int32(count);
        out.compactLength(0); // The partitions' racks.
        out.noTaggedFields();
    }
    add(OffsetsRecordKind::PartitionMetadata, std::nullopt, finishValue(out));
}

void ConsumerGroupRecords::addMemberMetadata(const ConsumerGroupMember& member, const Names& names) {
    const std::string& assignor = member.serverAssignor;
    ByteWriter out = startValue();
    out.compactString(member.instanceId);
    out.compactString(std::nullopt); // The rack.
    out.compactString(member.clientId);
    out.compactString(hostOf(member.node, names));
    out.compactLength(std::ssize(member.topics));
    for (const TopicId topic : member.topics) {
        out.compactString(names.topics[topic]);
    }
    out.compactString(""); // The pattern of topics.
    out.int32(member.rebalanceTimeout.count());
    out.compactString(assignor.empty() ? std::nullopt : std::optional<std::string_view>(assignor));
    if (member.isClassic()) {
        writeClassicMemberMetadata(out, member, names);
    } else {
        out.noTaggedFields();
    }
    add(OffsetsRecordKind::MemberMetadata, member.id, out.take());
}

void ConsumerGroupRecords::addTarget(const ConsumerGroupMember& member) {
    ByteWriter out = startValue();
    writeByTopicUuid(out, member.target);
    add(OffsetsRecordKind::MemberTarget, member.id, finishValue(out));
}

void ConsumerGroupRecords::addAssignment(const ConsumerGroupMember& member) {
    const Reconciliation& progress = member.reconciliation;
    ByteWriter out = startValue();
    out.int32(progress.epoch.value);
    out.int32(progress.previousEpoch.value);
    out.int8(static_cast<std::int8_t>(progress.state));
    writeByTopicUuid(out, member.assignment);
    writeByTopicUuid(out, progress.revoking);
    add(OffsetsRecordKind::MemberAssignment, member.id, finishValue(out));
}

void ConsumerGroupRecords::addMember(const ConsumerGroupMember& member, const Names& names) {
    addMemberMetadata(member, names);
    addTarget(member);
    addAssignment(member);
}

void ConsumerGroupRecords::addTombstones(const MemberId& member) {
    add(OffsetsRecordKind::MemberAssignment, member, std::nullopt);
    add(OffsetsRecordKind::MemberTarget, member, std::nullopt);
    add(OffsetsRecordKind::MemberMetadata, member, std::nullopt);
}

void ConsumerGroupRecords::addGroupTombstones() {
    add(OffsetsRecordKind::TargetEpoch, std::nullopt, std::nullopt);
    add(OffsetsRecordKind::PartitionMetadata, std::nullopt, std::nullopt);
    add(OffsetsRecordKind::GroupEpoch, std::nullopt, std::nullopt);
}

void ConsumerGroupRecords::addEpoch(OffsetsRecordKind kind, Generation epoch) {
    ByteWriter out = startValue();
    out.int32(epoch.value);
    add(kind, std::nullopt, finishValue(out));
}

Generation decodeEpoch(std::string_view bytes) {
    return {openValue(bytes).int32()};
}

PartitionCounts decodePartitionMetadata(std::string_view bytes) {
    ByteReader in = openValue(bytes);
    PartitionCounts counts;
    for (std::int64_t topics = in.compactLength(); topics > 0; --topics) {
        const TopicId topic = readTopicUuid(in);
        in.compactString();
        counts[topic] = in.int32();
        in.compactLength();
        in.skipTaggedFields();
    }
    return counts;
}

MemberMetadataValue decodeMemberMetadata(std::string_view bytes) {
    ByteReader in = openValue(bytes);
    MemberMetadataValue value;
    if (const std::string_view instanceId = in.compactString(); !instanceId.empty()) {
        value.instanceId = instanceId;
    }
    in.compactString();
    value.clientId = in.compactString();
    value.clientHost = in.compactString();
    for (std::int64_t topics = in.compactLength(); topics > 0; --topics) {
        value.topics.emplace_back(in.compactString());
    }
    in.compactString();
    value.rebalanceTimeout = Duration(in.int32());
    value.serverAssignor = in.compactString();
    if (const std::optional<std::string_view> classic = in.taggedField(0)) {
        readClassicMemberMetadata(ByteReader(*classic), value);
    }
    return value;
}

Partitions decodeTarget(std::string_view bytes) {
    ByteReader in = openValue(bytes);
    return readByTopicUuid(in);
}

MemberAssignmentValue decodeMemberAssignment(std::string_view bytes) {
    ByteReader in = openValue(bytes);
    MemberAssignmentValue value{
        .reconciliation = {{in.int32()}, {in.int32()}, static_cast<Reconciliation::State>(in.int8())},
        .assigned = readByTopicUuid(in),
    };
    value.reconciliation.revoking = readByTopicUuid(in);
    return value;
}

} // namespace lab
