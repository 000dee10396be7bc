#include "models/shell/kafka_tools/group_queries.h"

#include "broker/kafka/protocol/consumer_protocol.h"
#include "models/scenario/limits.h"
#include "models/shell/program/columns.h"
#include "models/text/words.h"

namespace lab::shell {

std::vector<GroupListing> listGroups(const ToolContext& context) {
    std::map<GroupId, GroupListing> byId;
    for (const BrokerId broker : listedBrokers(context.admin.metadata())) {
        for (const GroupListing& group : context.admin.ask(broker, ListGroupsRequest{}).groups) {
            byId[group.id] = group;
        }
    }
    const auto groups = std::views::values(byId);
    return {groups.begin(), groups.end()};
}

std::vector<GroupId> chosenGroups(const ToolContext& context, const QString& action, bool areShareGroups) {
    const Options& options = context.options;
    if (options.among({"group", "all-groups"}).isEmpty()) {
        throw UsageError(filled("Option [%1] takes one of these options: [group], [all-groups]", action));
    }
    options.refuseTogether("group", {"all-groups"});
    std::set<GroupId> ids;
    for (const QString& id : options.all("group")) {
        ids.insert({id.toStdString()});
    }
    for (const GroupListing& group :
         options.has("all-groups") ? listGroups(context) : std::vector<GroupListing>()) {
        if (isOfKind(group, areShareGroups)) {
            ids.insert(group.id);
        }
    }
    return {ids.begin(), ids.end()};
}

bool isOfKind(const GroupListing& group, bool isShareGroup) {
    const bool hasConsumers = group.protocolType.empty() || group.protocolType == kConsumerProtocolType;
    return isShareGroup ? group.type == GroupType::Share : group.type != GroupType::Share && hasConsumers;
}

QString typeNameOf(GroupType type) {
    const QString name = toText(kGroupTypes.at(static_cast<std::size_t>(type)).name);
    return name.front().toUpper() + name.mid(1);
}

bool passesListOption(const Options& options, const QString& option, const QString& name) {
    const std::optional<QString> wanted = options.find(option);
    return !wanted || QString(*wanted).remove(' ').split(',').contains(name, Qt::CaseInsensitive);
}

GroupDescription describeGroup(const ToolContext& context, const GroupId& group) {
    GroupDescription description{context.admin.askCoordinator(group, DescribeGroupRequest{group})};
    const BrokerId coordinator = context.admin.findCoordinator(group);
    description.coordinator = filled("%1  (%2)", addressOf(coordinator), coordinator);
    description.group.id = group;
    for (DescribeGroupResponse::Member& member : description.members) {
        if (description.group.type == GroupType::Classic) {
            member.assigned = decodeAssignment(member.assignment, context.names());
        }
    }
    return description;
}

QString assignmentText(const ToolContext& context, Partitions partitions) {
    context.names().sort(partitions);
    QStringList topics;
    std::optional<TopicId> last;
    for (const TopicPartition partition : partitions) {
        if (std::exchange(last, partition.topic) != partition.topic) {
            topics << filled("%1:%2", context.nameOf(partition.topic), partition.partition);
        } else {
            topics.back() += ',' + toText(partition.partition);
        }
    }
    return topics.isEmpty() ? kNoValue : topics.join(';');
}

void printDeletions(const ToolContext& context, const QString& kind,
                    const std::vector<std::pair<GroupId, QString>>& failures) {
    QStringList deleted;
    QStringList refused;
    for (const auto& [group, exception] : failures) {
        if (exception.isEmpty()) {
            deleted << filled("'%1'", group);
        } else {
            refused << filled("* Group '%1' could not be deleted due to: %2", group, exception);
        }
    }
    if (refused.isEmpty()) {
        context.print(
            filled("Deletion of requested %1 groups (%2) was successful.", kind, deleted.join(", ")));
        return;
    }
    context.printError(filled("\nError: Deletion of some %1 groups failed:\n%2", kind, refused.join('\n')));
    if (!deleted.isEmpty()) {
        context.print(filled("\nThese %1 groups were deleted successfully: %2", kind, deleted.join(", ")));
    }
}

Duration groupToolTimeout(const Options& options, const KafkaVersion& kafka) {
    return Duration(options.findNumber("timeout", 1, limits::kDuration.count())
                        .value_or(kafka.hasReworkedTools ? 30'000 : 5000));
}

} // namespace lab::shell
