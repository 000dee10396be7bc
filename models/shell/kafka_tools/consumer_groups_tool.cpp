#include "broker/core/contains.h"
#include "models/shell/kafka_tools/consumer_group_tables.h"
#include "models/shell/kafka_tools/kafka_tools.h"
#include "models/shell/kafka_tools/offset_reset.h"
#include "models/shell/program/columns.h"
#include "models/text/words.h"

// Kafka: ConsumerGroupCommand.
namespace lab::shell {

namespace {

void listConsumerGroups(const ToolContext& context) {
    const Options& options = context.options;
    std::vector<GroupListing> groups = listGroups(context);
    std::erase_if(groups, [&](const GroupListing& group) {
        return !isOfKind(group, false) || !passesListOption(options, "state", toText(nameOf(group.state))) ||
               !passesListOption(options, "type", typeNameOf(group.type));
    });
    if (options.among({"state", "type"}).isEmpty()) {
        for (const GroupListing& group : groups) {
            context.print(toText(group.id));
        }
        return;
    }
    Columns table;
    table.add("GROUP", 25, Columns::Width::Growing)
        .addIf(options.has("type"), "TYPE", 20)
        .addIf(options.has("state"), "STATE", 20);
    for (const GroupListing& group : groups) {
        table.addRow({toText(group.id), typeNameOf(group.type), toText(nameOf(group.state))});
    }
    context.print(table.text());
}

void refuseShareGroup(const GroupDescription& group) {
    if (group.group.type == GroupType::Share) {
        throw KafkaException(ErrorCode::GroupIdNotFound,
                             filled("Group %1 is not a consumer group.", group.group.id));
    }
}

void describeConsumerGroups(const ToolContext& context) {
    if (context.options.among({"members", "offsets", "state"}).size() > 1) {
        throw UsageError(
            "Option [describe] takes at most one of these options: [members], [offsets], [state]");
    }
    for (const GroupId& id : chosenGroups(context, "describe", false)) {
        const GroupDescription group = describeGroup(context, id);
        refuseShareGroup(group);
        if (group.error == ErrorCode::None) {
            printConsumerGroup(context, group);
        } else if (context.kafka().hasReworkedTools) {
            throw KafkaException(group.error, filled("Group %1 not found.", id));
        } else {
            context.printError(filled("\nError: Consumer group '%1' does not exist.", id));
        }
    }
}

void deleteConsumerGroups(const ToolContext& context) {
    if (context.options.has("topic")) {
        throw UsageError(
            "The consumer does not support topic-specific offset deletion from a consumer group.");
    }
    const QString wrapper =
        context.kafka().hasReworkedTools ? "" : "java.util.concurrent.ExecutionException: ";
    std::vector<std::pair<GroupId, QString>> failures;
    for (const GroupId& id : chosenGroups(context, "delete", false)) {
        const ErrorCode error = context.admin.askCoordinator(id, DeleteGroupRequest{id}).error;
        failures.emplace_back(id,
                              error == ErrorCode::None ? QString() : wrapper + KafkaException(error).text());
    }
    printDeletions(context, "consumer", failures);
}

void warnOfDryRun(const ToolContext& context) {
    if (context.options.has("dry-run") && context.options.has("execute")) {
        throw UsageError("Option [reset-offsets] only accepts one of [execute] and [dry-run]");
    }
    if (!context.options.among({"dry-run", "execute"}).isEmpty()) {
        return;
    }
    context.remark(filled(
        "WARN: No action will be performed as the --execute option is missing.%1 You should add the "
        "--dry-run option explicitly if you are scripting this command and want to keep the current default "
        "behavior without prompting.",
        context.kafka().hasReworkedTools
            ? " In version 5.0, this command will require either --dry-run or --execute to be specified."
            : "In a future major release, the default behavior of this command will be to prompt the user "
              "before executing the reset rather than doing a dry run."));
}

void resetCommittedOffsets(const ToolContext& context) {
    warnOfDryRun(context);
    std::map<GroupId, OffsetsByPartition> planned;
    for (const GroupId& id : chosenGroups(context, "reset-offsets", false)) {
        const GroupDescription group = describeGroup(context, id);
        refuseShareGroup(group);
        if (group.error == ErrorCode::None && group.group.state != GroupState::Empty) {
            context.printError(filled("\nError: Assignments can only be reset if the group '%1' is inactive, "
                                      "but the current state is %2.",
                                      id, nameOf(group.group.state)));
            continue;
        }
        OffsetsByPartition current;
        for (const PartitionOffset& commit :
             context.admin.askCoordinator(id, OffsetFetchRequest{.group = id, .wantsAll = true}).committed) {
            current[commit.partition] = commit.offset;
        }
        planned[id] = plannedOffsets(context, id, current);
        if (context.options.has("execute") && !planned[id].empty()) {
            requireSuccess(
                context.admin.askCoordinator(id, OffsetCommitRequest{{id}, positionsOf(planned[id])}).error);
        }
    }
    printNewOffsets(context, planned);
}

void deleteCommittedOffsets(const ToolContext& context) {
    if (!context.options.has("group") || !context.options.has("topic")) {
        throw UsageError("Option [delete-offsets] takes the following options: [group], [topic]");
    }
    const bool isKafka4 = context.kafka().hasReworkedTools;
    const GroupId id{context.options.require("group").toStdString()};
    const Partitions partitions = partitionsOfTopicOptions(context);
    const OffsetDeleteResponse& answer =
        context.admin.askCoordinator(id, OffsetDeleteRequest{id, partitions});
    if (answer.error != ErrorCode::None) {
        context.printError("\nError: " + (isKafka4 ? KafkaException(answer.error).message()
                                                   : filled("'%1' does not exist.", id)));
    } else if (!answer.subscribed.empty()) {
        context.printError(isKafka4
                               ? "\nError: Encountered some partition-level error, see the follow-up details."
                               : "\nError: Encounter some partition level error, see the follow-up details:");
    } else {
        context.print(filled("Request succeeded for deleting offsets from group %1.", id));
    }

    Columns table;
    table.add("TOPIC", isKafka4 ? 15 : 30, Columns::Width::Growing)
        .add("PARTITION", isKafka4 ? 10 : 15)
        .add("STATUS", 15);
    for (const TopicPartition partition : partitions) {
        const ErrorCode error =
            contains(answer.subscribed, partition) ? ErrorCode::GroupSubscribedToTopic : answer.error;
        table.addRow({context.nameOf(partition.topic), toText(partition.partition),
                      error == ErrorCode::None ? "Successful" : "Error: " + KafkaException(error).text()});
    }
    context.print('\n' + table.text());
}

void runConsumerGroups(const ToolContext& context) {
    static constexpr auto kActions = std::to_array<ToolAction>({
        {"list", listConsumerGroups},
        {"describe", describeConsumerGroups},
        {"delete", deleteConsumerGroups},
        {"reset-offsets", resetCommittedOffsets},
        {"delete-offsets", deleteCommittedOffsets},
    });
    context.options.require("bootstrap-server");
    const ToolAction& action = chosenAction(context.options, kActions);
    context.options.refuseTogether("group", {"list"});
    context.options.refuseTogether("topic", {"list", "describe"});
    action.run(context);
}

} // namespace

Tool consumerGroupsTool() {
    return {
        .name = "kafka-consumer-groups",
        .summary = "Shows consumer groups with their lag, and changes their committed offsets.",
        .run = runConsumerGroups,
        .mainClass = "org.apache.kafka.tools.consumer.group.ConsumerGroupCommand",
        .options =
            {{
                 kBootstrapServer,
                 {"list", "", "Lists the groups."},
                 {"describe", "", "Shows each partition's commit, lag and owner."},
                 {"reset-offsets", "", "Moves the commits of a group without members."},
                 {"delete-offsets", "", "Deletes the group's commits in a topic."},
                 {"delete", "", "Deletes a group without members."},
                 {"group", "ID", "The group. It may be repeated."},
                 {"all-groups", "", "Every consumer group."},
                 {"offsets", "", "Describes the offsets, as is the default."},
                 {"members", "", "Describes the members instead."},
                 {"state", "[STATES]", "Describes the state instead. With --list, shows or chooses states."},
                 {"type", "[TYPES]", "With --list, shows or chooses types: classic or consumer."},
                 {"verbose", "", "Adds assignments and epochs."},
                 {"topic", "NAME[:0,1]", "The topic, or some of its partitions. It may be repeated."},
                 {"all-topics", "", "Every partition in which the group has a commit."},
                 {"to-earliest", "", "To the oldest record."},
                 {"to-latest", "", "To the end of the log."},
                 {"to-current", "", "To where it is."},
                 {"to-offset", "N", "To this offset."},
                 {"shift-by", "N", "Forward by N, or back if N is negative."},
                 {"to-datetime", "TIME", "To a time such as 2026-01-01T00:01:00.000; date shows the lab's."},
                 {"by-duration", "DURATION", "To that long ago, as in PT5M."},
                 {"from-file", "FILE", "To the offsets in lines of topic,partition,offset."},
                 {"execute", "", "Really resets. Without it, the plan is only shown."},
                 {"dry-run", "", "Only shows the plan."},
                 {"export", "", "Shows the plan as --from-file reads it."},
                 {"timeout", "MS", "How long to try each request."},
                 kAdminConfig,
             },
             {"validate-regex"},
             {{"describe", {"offsets", "members"}},
              {"list", {"type"}},
              {"reset-offsets",
               {"all-topics", "to-earliest", "to-latest", "to-current", "to-offset", "shift-by",
                "to-datetime", "by-duration", "from-file", "execute", "dry-run", "export"}}}},
        .failure = "\nError: Executing consumer group command failed due to {exception}",
        .timeout = groupToolTimeout,
    };
}

} // namespace lab::shell
