#pragma once

#include "models/shell/program/tool.h"

namespace lab::shell {

// What the tools for consumer groups and for share groups have in common.

/// The groups of all brokers, sorted by id.
std::vector<GroupListing> listGroups(const ToolContext& context);

/// Those of --group, or with --all-groups those of the tool's own kind. Throws UsageError if neither is
/// given.
std::vector<GroupId> chosenGroups(const ToolContext& context, const QString& action, bool areShareGroups);

bool isOfKind(const GroupListing& group, bool isShareGroup);
/// "Classic", "Consumer" or "Share".
QString typeNameOf(GroupType type);
/// Whether the option, which may list names with commas, lets `name` through.
bool passesListOption(const Options& options, const QString& option, const QString& name);

struct GroupDescription : DescribeGroupResponse {
    /// "localhost:9094  (2)"
    QString coordinator;
};

/// Its error is GROUP_ID_NOT_FOUND if there is no such group. The members of a classic group have their
/// `assigned` filled in too.
GroupDescription describeGroup(const ToolContext& context, const GroupId& group);

/// "first:0,1;second:2", or "-".
QString assignmentText(const ToolContext& context, Partitions partitions);

/// Prints how the deletion of each group went. Each group comes with its exception, which is empty after a
/// success.
void printDeletions(const ToolContext& context, const QString& kind,
                    const std::vector<std::pair<GroupId, QString>>& failures);

/// The timeout of both tools.
Duration groupToolTimeout(const Options& options, const KafkaVersion& kafka);

} // namespace lab::shell
