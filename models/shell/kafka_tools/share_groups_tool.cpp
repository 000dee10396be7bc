#include "models/shell/kafka_tools/group_queries.h"
#include "models/shell/kafka_tools/kafka_tools.h"
#include "models/shell/kafka_tools/offset_reset.h"
#include "models/shell/program/columns.h"
#include "models/text/words.h"

// Kafka: ShareGroupCommand.
namespace lab::shell {

namespace {

void listShareGroups(const ToolContext& context) {
    Columns table;
    table.add("GROUP", 15, Columns::Width::Growing).add("STATE", 0);
    for (const GroupListing& group : listGroups(context)) {
        const QString state = toText(nameOf(group.state));
        if (!isOfKind(group, true) || !passesListOption(context.options, "state", state)) {
            continue;
        }
        context.options.has("state") ? table.addRow({toText(group.id), state})
                                     : context.print(toText(group.id));
    }
    if (context.options.has("state")) {
        context.print(table.text());
    }
}

GroupDescription requireShareGroup(const ToolContext& context, const GroupId& id) {
    GroupDescription group = describeGroup(context, id);
    if (group.error != ErrorCode::None || group.group.type != GroupType::Share) {
        throw KafkaException(
            ErrorCode::GroupIdNotFound,
            filled(group.error != ErrorCode::None ? "Group %1 not found." : "Group %1 is not a share group.",
                   id));
    }
    return group;
}

void printStartOffsets(const ToolContext& context, const GroupId& id) {
    const DescribeShareOffsetsResponse& answer =
        context.admin.askCoordinator(id, DescribeShareOffsetsRequest{id});
    requireSuccess(answer.error);
    std::vector<DescribeShareOffsetsResponse::Partition> rows = answer.partitions;
    std::ranges::sort(rows, {}, &DescribeShareOffsetsResponse::Partition::partition);
    const auto partitions = std::views::transform(rows, &DescribeShareOffsetsResponse::Partition::partition);
    const OffsetsByPartition ends =
        context.admin.listOffsets({partitions.begin(), partitions.end()}, LogEnd::Latest);
    const MetadataImage& image = context.admin.metadata();

    Columns table;
    table.add("GROUP", 15, Columns::Width::Growing)
        .add("TOPIC", 15, Columns::Width::Growing)
        .add("PARTITION", 10);
    table.addIf(context.options.has("verbose"), "LEADER-EPOCH", 13).add("START-OFFSET", 13).add("LAG", 0);
    for (const auto& [partition, start, finished] : rows) {
        const PartitionMetadata* state = image.find(partition);
        table.addRow(
            {toText(id), context.nameOf(partition.topic), toText(partition.partition),
             state != nullptr ? toText(state->leaderEpoch) : kNoValue, numberOrDash(start),
             start && ends.contains(partition) ? toText(ends.at(partition) - *start - finished) : kNoValue});
    }
    context.print(table.hasRows() ? '\n' + table.text()
                                  : filled("\nShare group '%1' has no offset information.", id));
}

Columns shareMembersTable(const ToolContext& context, const GroupDescription& group) {
    constexpr Columns::Width kGrows = Columns::Width::Growing;
    Columns table;
    table.add("GROUP", 15, kGrows)
        .add("CONSUMER-ID", 15, kGrows)
        .add("HOST", 15, kGrows)
        .add("CLIENT-ID", 15, kGrows);
    table.add("#PARTITIONS", 12)
        .addIf(context.options.has("verbose"), "MEMBER-EPOCH", 13)
        .add("ASSIGNMENT", 0);
    for (const DescribeGroupResponse::Member& member : group.members) {
        table.addRow({toText(group.group.id), toText(member.id), toText(member.host), toText(member.clientId),
                      toText(member.assigned.size()), toText(member.epoch),
                      assignmentText(context, member.assigned)});
    }
    return table;
}

Columns shareStateTable(const ToolContext& context, const GroupDescription& group) {
    const bool isVerbose = context.options.has("verbose");
    Columns table;
    table.add("GROUP", 15, Columns::Width::Growing)
        .add("COORDINATOR (ID)", 25, Columns::Width::Growing)
        .add("STATE", 15);
    table.addIf(isVerbose, "GROUP-EPOCH", 12).addIf(isVerbose, "ASSIGNMENT-EPOCH", 17).add("#MEMBERS", 0);
    table.addRow({toText(group.group.id), group.coordinator, toText(nameOf(group.group.state)),
                  toText(group.epoch), toText(group.targetEpoch), toText(group.members.size())});
    return table;
}

void describeShareGroups(const ToolContext& context) {
    for (const GroupId& id : chosenGroups(context, "describe", true)) {
        const GroupDescription group = requireShareGroup(context, id);
        if (context.options.among({"members", "state"}).isEmpty()) {
            printStartOffsets(context, id);
            continue;
        }
        if (group.group.state == GroupState::Empty) {
            context.remark(filled("\nShare group '%1' has no active members.", id));
        }
        const Columns table =
            (context.options.has("members") ? shareMembersTable : shareStateTable)(context, group);
        if (table.hasRows()) {
            context.print('\n' + table.text());
        }
    }
}

/// Empty after a success.
QString deleteShareGroup(const ToolContext& context, const GroupId& id) {
    const GroupDescription group = describeGroup(context, id);
    if (group.error != ErrorCode::None || group.group.type != GroupType::Share) {
        return filled("java.lang.IllegalArgumentException: Group '%1' is not a share group.", id);
    }
    if (group.group.state != GroupState::Empty) {
        return KafkaException(ErrorCode::NonEmptyGroup, filled("Share group '%1' is not EMPTY.", id)).text();
    }
    const ErrorCode error = context.admin.askCoordinator(id, DeleteGroupRequest{id}).error;
    return error == ErrorCode::None ? QString() : KafkaException(error).text();
}

void deleteShareGroups(const ToolContext& context) {
    std::vector<std::pair<GroupId, QString>> failures;
    for (const GroupId& id : chosenGroups(context, "delete", true)) {
        failures.emplace_back(id, deleteShareGroup(context, id));
    }
    printDeletions(context, "share", failures);
}

void resetStartOffsets(const ToolContext& context) {
    context.options.requireOneOf({"execute", "dry-run"},
                                 "Option [reset-offsets] takes the option: [execute] or [dry-run]");
    const GroupId id{context.options.require("group").toStdString()};
    const GroupDescription group = describeGroup(context, id);
    OffsetsByPartition current;
    if (group.error == ErrorCode::None) {
        if (requireShareGroup(context, id).group.state != GroupState::Empty) {
            throw Failure(filled("\nError: Share group '%1' is not empty.", id));
        }
        for (const auto& described :
             context.admin.askCoordinator(id, DescribeShareOffsetsRequest{id}).partitions) {
            current[described.partition] = described.start.value_or(0);
        }
    }
    const OffsetsByPartition planned = plannedOffsets(context, id, current);
    if (context.options.has("execute") && !planned.empty()) {
        requireSuccess(
            context.admin.askCoordinator(id, AlterShareOffsetsRequest{id, positionsOf(planned)}).error);
    }
    printNewOffsets(context, {{id, planned}});
}

void deleteStartOffsets(const ToolContext& context) {
    const GroupId id{context.options.require("group").toStdString()};
    if (!context.options.has("topic")) {
        throw UsageError("Option [delete-offsets] takes the following options: [group], [topic]");
    }
    Columns table;
    table.add("TOPIC", 15, Columns::Width::Growing).add("STATUS", 0);
    for (const QString& topic : context.options.all("topic")) {
        const ErrorCode error =
            context.admin.askCoordinator(id, DeleteShareOffsetsRequest{id, context.nameTopic(topic)}).error;
        if (error != ErrorCode::None && error != ErrorCode::UnknownTopicOrPartition) {
            throw Failure("\nError: " + KafkaException(error).message());
        }
        table.addRow(
            {topic, error == ErrorCode::None ? "Successful" : "Error: " + KafkaException(error).text()});
    }
    context.print('\n' + table.text());
}

void runShareGroups(const ToolContext& context) {
    static constexpr auto kActions = std::to_array<ToolAction>({
        {"list", listShareGroups},
        {"describe", describeShareGroups},
        {"delete", deleteShareGroups},
        {"reset-offsets", resetStartOffsets},
        {"delete-offsets", deleteStartOffsets},
    });
    const ToolAction& action = chosenAction(context.options, kActions);
    context.options.require("bootstrap-server");
    action.run(context);
}

} // namespace

Tool shareGroupsTool() {
    return {
        .name = "kafka-share-groups",
        .summary = "Shows share groups, and changes their start offsets.",
        .run = runShareGroups,
        .mainClass = "org.apache.kafka.tools.consumer.group.ShareGroupCommand",
        .options =
            {{
                 kBootstrapServer,
                 {"list", "", "Lists the share groups."},
                 {"describe", "", "Shows each partition's stored start offset, and its lag."},
                 {"reset-offsets", "", "Moves the start offsets of a group without members."},
                 {"delete-offsets", "", "Makes a group without members forget a topic."},
                 {"delete", "", "Deletes a group without members."},
                 {"group", "ID", "The group."},
                 {"all-groups", "", "Every share group."},
                 {"offsets", "", "Describes the offsets, as is the default."},
                 {"members", "", "Describes the members instead."},
                 {"state", "[STATES]", "Describes the state instead. With --list, shows or chooses states."},
                 {"verbose", "", "Adds the epochs."},
                 {"topic", "NAME[:0,1]", "The topic, or some of its partitions. It may be repeated."},
                 {"all-topics", "", "Every topic that the group has read."},
                 {"to-earliest", "", "To the oldest record."},
                 {"to-latest", "", "To the end of the log."},
                 {"to-datetime", "TIME", "To a time such as 2026-01-01T00:01:00.000; date shows the lab's."},
                 {"execute", "", "Really resets."},
                 {"dry-run", "", "Only shows the plan."},
                 {"timeout", "MS", "How long to try each request."},
                 kAdminConfig,
             },
             {},
             {{"describe", {"offsets", "members"}},
              {"reset-offsets",
               {"all-topics", "to-earliest", "to-latest", "to-datetime", "execute", "dry-run"}}}},
        .failure = "\nError: Executing share group command failed due to {exception}",
        .timeout = groupToolTimeout,
        .feature = &KafkaVersion::hasShareGroups,
    };
}

} // namespace lab::shell
