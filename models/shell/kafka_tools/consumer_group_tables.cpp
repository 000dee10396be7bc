#include "models/shell/kafka_tools/consumer_group_tables.h"

#include "models/shell/program/columns.h"
#include "models/text/words.h"

namespace lab::shell {

namespace {

using DescribedMember = DescribeGroupResponse::Member;
constexpr Columns::Width kGrowing = Columns::Width::Growing;

/// Kafka 3's tool shows more with --verbose only among the members.
bool isVerboseKafka4(const ToolContext& context) {
    return context.options.has("verbose") && context.kafka().hasReworkedTools;
}

/// A classic group has no epochs.
QString epochText(const GroupDescription& group, Generation epoch) {
    return group.group.type == GroupType::Classic ? kNoValue : toText(epoch);
}

/// The partitions of the members, those who have most first, and then those that have only a commit.
std::vector<std::pair<TopicPartition, const DescribedMember*>>
rowsOfOffsets(const GroupDescription& group, const std::map<TopicPartition, PartitionOffset>& commits) {
    std::vector<const DescribedMember*> members;
    for (const DescribedMember& member : group.members) {
        members.push_back(&member);
    }
    std::ranges::stable_sort(members, std::greater(),
                             [](const DescribedMember* member) { return member->assigned.size(); });

    std::vector<std::pair<TopicPartition, const DescribedMember*>> rows;
    std::set<TopicPartition> assigned;
    for (const DescribedMember* member : members) {
        for (const TopicPartition partition : member->assigned) {
            rows.emplace_back(partition, member);
            assigned.insert(partition);
        }
    }
    for (const auto& [partition, commit] : commits) {
        if (!assigned.contains(partition)) {
            rows.emplace_back(partition, nullptr);
        }
    }
    return rows;
}

Columns offsetsTable(const ToolContext& context, const GroupDescription& group) {
    const GroupId& id = group.group.id;
    std::map<TopicPartition, PartitionOffset> commits;
    for (const PartitionOffset& commit :
         context.admin.askCoordinator(id, OffsetFetchRequest{.group = id, .wantsAll = true}).committed) {
        commits[commit.partition] = commit;
    }
    const auto rows = rowsOfOffsets(group, commits);
    const auto partitions = std::views::keys(rows);
    const std::map<TopicPartition, Offset> ends =
        context.admin.listOffsets({partitions.begin(), partitions.end()}, LogEnd::Latest);

    Columns table;
    table.add("GROUP", 15, kGrowing)
        .add("TOPIC", 15, kGrowing)
        .add("PARTITION", 10)
        .addIf(isVerboseKafka4(context), "LEADER-EPOCH", 15);
    table.add("CURRENT-OFFSET", 15)
        .add("LOG-END-OFFSET", 15)
        .add("LAG", 15)
        .add("CONSUMER-ID", 15, kGrowing)
        .add("HOST", 15, kGrowing)
        .add("CLIENT-ID", 0);
    for (const auto& [partition, member] : rows) {
        const PartitionOffset* commit = commits.contains(partition) ? &commits.at(partition) : nullptr;
        const std::optional<Offset> end =
            ends.contains(partition) ? std::optional(ends.at(partition)) : std::nullopt;
        const QStringList owner = member != nullptr ? QStringList{toText(member->id), toText(member->host),
                                                                  toText(member->clientId)}
                                                    : QStringList(3, kNoValue);
        table.addRow(QStringList{toText(id), context.nameOf(partition.topic), toText(partition.partition),
                                 commit != nullptr && commit->lastEpoch != kNoEpoch
                                     ? toText(commit->lastEpoch)
                                     : kNoValue,
                                 commit != nullptr ? toText(commit->offset) : kNoValue, numberOrDash(end),
                                 commit != nullptr && end ? toText(*end - commit->offset) : kNoValue} +
                     owner);
    }
    return table;
}

/// "(0,1)" if all are of one topic, and otherwise "first(0,1), second(2)".
QString olderAssignmentText(const ToolContext& context, const Partitions& partitions) {
    if (partitions.empty()) {
        return kNoValue;
    }
    QStringList topics = assignmentText(context, partitions).split(';');
    for (QString& topic : topics) {
        topic = filled("%1(%2)", topics.size() > 1 ? topic.section(':', 0, 0) : "", topic.section(':', 1));
    }
    return topics.join(", ");
}

Columns membersTable(const ToolContext& context, const GroupDescription& group) {
    const bool isVerbose = isVerboseKafka4(context);
    const bool hasStatic = std::ranges::any_of(
        group.members, [](const DescribedMember& member) { return member.instanceId.has_value(); });
    const auto classic = std::ranges::count(group.members, true, &DescribedMember::isClassic);

    Columns table;
    table.add("GROUP", 15, kGrowing)
        .add("CONSUMER-ID", 15, kGrowing)
        .addIf(hasStatic, "GROUP-INSTANCE-ID", 17, kGrowing);
    table.add("HOST", 15, kGrowing).add("CLIENT-ID", 15, kGrowing).add("#PARTITIONS", 15);
    table.addIf(isVerbose, "CURRENT-EPOCH", 15).addIf(isVerbose, "CURRENT-ASSIGNMENT", 20, kGrowing);
    table.addIf(isVerbose, "TARGET-EPOCH", 15).addIf(isVerbose, "TARGET-ASSIGNMENT", 20, kGrowing);
    table.addIf(isVerbose && classic > 0 && classic < std::ssize(group.members), "UPGRADED", 0);
    table.addIf(context.options.has("verbose") && !isVerbose, "ASSIGNMENT", 0);
    for (const DescribedMember& member : group.members) {
        table.addRow({toText(group.group.id), toText(member.id), toText(member.instanceId.value_or("")),
                      toText(member.host), toText(member.clientId), toText(member.assigned.size()),
                      epochText(group, member.epoch), assignmentText(context, member.assigned),
                      epochText(group, group.targetEpoch), assignmentText(context, member.target),
                      member.isClassic ? "false" : "true", olderAssignmentText(context, member.assigned)});
    }
    return table;
}

Columns stateTable(const ToolContext& context, const GroupDescription& group) {
    const bool isKafka4 = context.kafka().hasReworkedTools;
    const bool isVerbose = isVerboseKafka4(context);
    Columns table;
    table.add("GROUP", isKafka4 ? 15 : 25, kGrowing)
        .add("COORDINATOR (ID)", 25, kGrowing)
        .add("ASSIGNMENT-STRATEGY", 20)
        .add("STATE", isKafka4 ? 20 : 15);
    table.addIf(isVerbose, "GROUP-EPOCH", 15)
        .addIf(isVerbose, "TARGET-ASSIGNMENT-EPOCH", 25)
        .add("#MEMBERS", 0);
    table.addRow({toText(group.group.id), group.coordinator,
                  group.protocol.empty() && isKafka4 ? kNoValue : toText(group.protocol),
                  toText(nameOf(group.group.state)), epochText(group, group.epoch),
                  epochText(group, group.targetEpoch), toText(group.members.size())});
    return table;
}

} // namespace

void printConsumerGroup(const ToolContext& context, const GroupDescription& group) {
    const bool wantsMembers = context.options.has("members");
    const Columns table = wantsMembers
                              ? membersTable(context, group)
                              : (context.options.has("state") ? stateTable : offsetsTable)(context, group);
    if (group.group.state == GroupState::Empty) {
        context.remark(filled("\nConsumer group '%1' has no active members.", group.group.id));
    } else if (isRebalancing(group.group.state)) {
        context.remark(filled("\nWarning: Consumer group '%1' is rebalancing.", group.group.id));
    }
    if (table.hasRows() || wantsMembers) {
        context.print('\n' + table.text());
    }
}

} // namespace lab::shell
