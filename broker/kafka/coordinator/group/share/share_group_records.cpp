#include "broker/kafka/coordinator/group/share/share_group_records.h"

#include "broker/kafka/coordinator/runtime/record_format.h"

namespace lab {

namespace {

void readMemberMetadata(ByteReader in, const Names& names, ShareGroupMember& member) {
    in.compactString();
    member.clientId = in.compactString();
    member.node = nodeAtHost(std::string(in.compactString()), names);
    for (std::int64_t topics = in.compactLength(); topics > 0; --topics) {
        member.topics.push_back(names.topics.at(std::string(in.compactString())));
    }
}

} // namespace

std::string decodeShareClientId(std::string_view value) {
    ByteReader in = openValue(value);
    in.compactString();
    return std::string(in.compactString());
}

void decodeShareAssignment(std::string_view value, ShareGroupMember& member) {
    ByteReader in = openValue(value);
    member.epoch = {in.int32()};
    member.previousEpoch = {in.int32()};
    in.int8();
    member.assignment = readByTopicUuid(in);
}

PartitionCounts decodePartitionsWithState(std::string_view value) {
    ByteReader in = openValue(value);
    PartitionCounts counts;
    in.compactLength();
    for (std::int64_t topics = in.compactLength(); topics > 0; --topics) {
        const TopicId topic = readTopicUuid(in);
        in.compactString();
        counts[topic] = static_cast<std::int32_t>(in.compactLength());
        in.take(counts[topic] * std::int64_t{sizeof(std::int32_t)});
        in.skipTaggedFields();
    }
    return counts;
}

void ShareGroupRecords::addGroupEpoch(Generation epoch) {
    ByteWriter out = startValue();
    out.int32(epoch.value);
    out.int64(0); // The hash of the topics' metadata, which the lab does not need.
    add(OffsetsRecordKind::ShareGroupEpoch, std::nullopt, finishValue(out));
}

void ShareGroupRecords::addTargetEpoch(Generation epoch) {
    ByteWriter out = startValue();
    out.int32(epoch.value);
    add(OffsetsRecordKind::ShareTargetEpoch, std::nullopt, finishValue(out));
}

void ShareGroupRecords::addInitialized(const PartitionCounts& counts, const Names& names) {
    ByteWriter out = startValue();
    out.compactLength(0); // The topics that are being initialized.
    out.compactLength(std::ssize(counts));
    for (const auto& [topic, count] : counts) {
        writeTopicUuid(out, topic);
        out.compactString(names.topics[topic]);
        out.compactLength(count);
        for (std::int32_t number = 0; number < count; ++number) {
            out.int32(number);
        }
        out.noTaggedFields();
    }
    out.compactLength(0); // The topics that are being deleted.
    add(OffsetsRecordKind::SharePartitionsWithState, std::nullopt, finishValue(out));
}

void ShareGroupRecords::addMemberMetadata(const ShareGroupMember& member, const Names& names) {
    ByteWriter out = startValue();
    out.compactString(std::nullopt); // The rack.
    out.compactString(member.clientId);
    out.compactString(hostOf(member.node, names));
    out.compactLength(std::ssize(member.topics));
    for (const TopicId topic : member.topics) {
        out.compactString(names.topics[topic]);
    }
    add(OffsetsRecordKind::ShareMemberMetadata, member.id, finishValue(out));
}

void ShareGroupRecords::addTarget(const ShareGroupMember& member) {
    ByteWriter out = startValue();
    writeByTopicUuid(out, member.target);
    add(OffsetsRecordKind::ShareMemberTarget, member.id, finishValue(out));
}

void ShareGroupRecords::addAssignment(const ShareGroupMember& member) {
    ByteWriter out = startValue();
    out.int32(member.epoch.value);
    out.int32(member.previousEpoch.value);
    out.int8(static_cast<std::int8_t>(Reconciliation::State::Stable));
    writeByTopicUuid(out, member.assignment);
    add(OffsetsRecordKind::ShareMemberAssignment, member.id, finishValue(out));
}

void ShareGroupRecords::addTombstones(const MemberId& member) {
    add(OffsetsRecordKind::ShareMemberAssignment, member, std::nullopt);
    add(OffsetsRecordKind::ShareMemberTarget, member, std::nullopt);
    add(OffsetsRecordKind::ShareMemberMetadata, member, std::nullopt);
}

void ShareGroupRecords::addGroupTombstones() {
    add(OffsetsRecordKind::ShareTargetEpoch, std::nullopt, std::nullopt);
    add(OffsetsRecordKind::SharePartitionsWithState, std::nullopt, std::nullopt);
    add(OffsetsRecordKind::ShareGroupEpoch, std::nullopt, std::nullopt);
}

StoredShareGroup::StoredShareGroup(const std::vector<StoredRecord>& records, const Names& names) {
    for (const auto& [key, value] : records) {
        ByteReader in = openValue(value);
        if (key.kind == OffsetsRecordKind::ShareGroupEpoch) {
            epoch = {in.int32()};
        } else if (key.kind == OffsetsRecordKind::ShareTargetEpoch) {
            targetEpoch = {in.int32()};
        } else if (key.kind == OffsetsRecordKind::SharePartitionsWithState) {
            initialized = decodePartitionsWithState(value);
        } else if (key.kind == OffsetsRecordKind::ShareMemberMetadata) {
            members[*key.member].id = *key.member;
            readMemberMetadata(in, names, members[*key.member]);
        } else if (key.kind == OffsetsRecordKind::ShareMemberTarget) {
            members[*key.member].target = readByTopicUuid(in);
        } else {
            decodeShareAssignment(value, members[*key.member]);
        }
    }
}

} // namespace lab
