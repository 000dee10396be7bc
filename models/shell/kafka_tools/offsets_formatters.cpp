#include "models/shell/kafka_tools/offsets_formatters.h"

#include "models/shell/kafka_tools/tool_json.h"
#include "models/text/words.h"

namespace lab::shell {

namespace {

ToolJson commitJson(const WallClock& clock, const OffsetCommitValue& commit) {
    return {{"offset", commit.offset},
            {"leaderEpoch", commit.leaderEpoch.value},
            {"metadata", commit.metadata},
            {"commitTimestamp", clock.unixTimeOfStored(commit.commitTime)}};
}

ToolJson groupMetadataJson(const WallClock& clock, const GroupMetadataValue& group) {
    const auto base64 = [](const std::string& bytes) {
        return QByteArray::fromStdString(bytes).toBase64().toStdString();
    };
    const auto orNull = [](const std::string& text) {
        return text.empty() ? ToolJson() : ToolJson(text);
    };
    ToolJson members = ToolJson::array();
    for (const GroupMetadataValue::Member& member : group.members) {
        members.push_back({{"memberId", member.id.value},
                           {"groupInstanceId", orNull(member.instanceId.value_or(""))},
                           {"clientId", member.clientId},
                           {"clientHost", member.clientHost},
                           {"rebalanceTimeout", member.rebalanceTimeout.count()},
                           {"sessionTimeout", member.sessionTimeout.count()},
                           {"subscription", base64(member.subscription)},
                           {"assignment", base64(member.assignment)}});
    }
    return {{"protocolType", group.protocolType},
            {"generation", group.generation.value},
            {"protocol", orNull(group.protocol)},
            {"leader", orNull(group.leader.value)},
            {"currentStateTimestamp", clock.unixTimeOfStored(group.stateTime)},
            {"members", std::move(members)}};
}

QString olderCommitText(const WallClock& clock, const OffsetCommitValue& commit) {
    return filled(
        "OffsetAndMetadata(offset=%1, leaderEpoch=%2, metadata=%3, commitTimestamp=%4, expireTimestamp=None)",
        commit.offset,
        commit.leaderEpoch == kNoEpoch ? "Optional.empty" : filled("Optional[%1]", commit.leaderEpoch),
        commit.metadata, clock.unixTimeOfStored(commit.commitTime));
}

QString olderGroupText(const GroupId& id, const GroupMetadataValue& group) {
    QStringList members;
    for (const GroupMetadataValue::Member& member : group.members) {
        members << filled("%1 -> MemberMetadata(memberId=%1, groupInstanceId=%2, clientId=%3, clientHost=%4, "
                          "sessionTimeoutMs=%5, rebalanceTimeoutMs=%6, supportedProtocols=List(%7))",
                          member.id, member.instanceId ? filled("Some(%1)", *member.instanceId) : "None",
                          member.clientId, member.clientHost, member.sessionTimeout.count(),
                          member.rebalanceTimeout.count(), group.protocol);
    }
    return filled(
        "GroupMetadata(groupId=%1, generation=%2, protocolType=%3, currentState=%4, members=HashMap(%5))", id,
        group.generation, group.protocolType.empty() ? "None" : filled("Some(%1)", group.protocolType),
        members.isEmpty() ? "Empty" : "Stable", members.join(", "));
}

} // namespace

QString jsonTextOf(const ProgramContext& context, const Record& record) {
    const OffsetsKey key = decodeOffsetsKey(*record.key());
    const bool isKafka4 = context.kafka().hasReworkedTools;
    ToolJson keyData{{"group", key.group.value}};
    if (key.partition) {
        keyData["topic"] = key.partition->topic;
        keyData["partition"] = key.partition->partition;
    }
    ToolJson value;
    if (const NullableBytes bytes = record.value()) {
        // Kafka 4 writes commits in version 4, which has the same fields as the lab's version 3.
        value = {{"version", key.partition && isKafka4 ? 4 : 3},
                 {"data", key.partition ? commitJson(context.clock(), decodeOffsetCommit(*bytes))
                                        : groupMetadataJson(context.clock(), decodeGroupMetadata(*bytes))}};
    }
    return textOfJson(
        {{"key", {{isKafka4 ? "type" : "version", static_cast<int>(key.kind)}, {"data", std::move(keyData)}}},
         {"value", std::move(value)}});
}

QString olderTextOf(const ProgramContext& context, const Record& record) {
    const OffsetsKey key = decodeOffsetsKey(*record.key());
    const NullableBytes bytes = record.value();
    if (key.partition) {
        return filled("[%1,%2,%3]::%4", key.group, key.partition->topic, key.partition->partition,
                      bytes ? olderCommitText(context.clock(), decodeOffsetCommit(*bytes)) : "NULL");
    }
    return filled("%1::%2", key.group,
                  bytes ? olderGroupText(key.group, decodeGroupMetadata(*bytes)) : "NULL");
}

} // namespace lab::shell
