#include "models/shell/kafka_tools/group_queries.h"
#include "models/shell/kafka_tools/kafka_tools.h"
#include "models/shell/program/columns.h"
#include "models/text/words.h"

// Kafka: GroupsCommand.
namespace lab::shell {

namespace {

bool passesGroupFilters(const Options& options, const GroupListing& group) {
    return passesListOption(options, "group-type", typeNameOf(group.type)) &&
           passesListOption(options, "protocol", toText(group.protocolType)) &&
           (!options.has("consumer") || isOfKind(group, false)) &&
           (!options.has("share") || isOfKind(group, true));
}

void runGroups(const ToolContext& context) {
    const Options& options = context.options;
    options.require("bootstrap-server");
    options.requireOneOf({"list"}, "Command must include exactly one action: --list.");
    options.refuseTogether("consumer", {"group-type", "protocol", "share"});
    options.refuseTogether("share", {"group-type", "protocol"});

    Columns table;
    for (const char* heading : {"GROUP", "TYPE", "PROTOCOL"}) {
        table.add(heading, 20, Columns::Width::Growing);
    }
    for (const GroupListing& group : listGroups(context)) {
        if (passesGroupFilters(options, group)) {
            table.addRow({toText(group.id), typeNameOf(group.type), toText(group.protocolType)});
        }
    }
    context.print(table.text());
}

} // namespace

Tool groupsTool() {
    return {
        .name = "kafka-groups",
        .summary = "Lists groups of every type.",
        .run = runGroups,
        .mainClass = "org.apache.kafka.tools.GroupsCommand",
        .options = {{
                        kBootstrapServer,
                        {"list", "", "Required."},
                        {"group-type", "TYPE", "Only classic, consumer or share groups."},
                        {"protocol", "NAME", "Only groups with this protocol type."},
                        {"consumer", "", "Only groups of consumers, under either protocol."},
                        {"share", "", "Only share groups."},
                        kAdminConfig,
                    },
                    {"streams"}},
        .failure = "Error while executing groups command : {message}",
        .feature = &KafkaVersion::hasReworkedTools,
    };
}

} // namespace lab::shell
