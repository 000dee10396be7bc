#include "models/shell/kafka_tools/kafka_tools.h"
#include "models/text/words.h"

// Kafka: MetadataQuorumCommand.
namespace lab::shell {

namespace {

void runMetadataQuorum(const ToolContext& context) {
    context.options.require("bootstrap-server");
    if (context.options.operands() != QStringList{"describe"} || !context.options.has("status")) {
        failForLackOf("any command of this tool but describe --status");
    }
    const DescribeQuorumResponse& quorum = context.admin.askController(DescribeQuorumRequest{});
    requireSuccess(quorum.error);
    QStringList observers;
    for (const BrokerId broker : quorum.observers) {
        observers << filled(R"({"id": %1})", broker);
    }
    const auto printField = [&context](const QString& name, const QString& value) {
        context.print((name + ':').leftJustified(24) + value);
    };
    printField("LeaderId", toText(DescribeQuorumResponse::kLeaderId));
    printField("HighWatermark", toText(quorum.highWatermark));
    printField("CurrentVoters", filled(R"([{"id": %1}])", DescribeQuorumResponse::kLeaderId));
    printField("CurrentObservers", filled("[%1]", observers.join(", ")));
    context.hint(QCoreApplication::translate(
        "Shell", "The lab's quorum is one voter that never fails, so it has no epochs or lag to show."));
}

} // namespace

Tool metadataQuorumTool() {
    return {
        .name = "kafka-metadata-quorum",
        .summary = "Shows the KRaft controller and the brokers that follow it: describe --status",
        .run = runMetadataQuorum,
        .mainClass = "org.apache.kafka.tools.MetadataQuorumCommand",
        .options = {{kBootstrapServer, {"status", "", "Required, after describe."}, kAdminConfig},
                    {"bootstrap-controller", "replication", "human-readable"}},
        .takesOperands = true,
    };
}

} // namespace lab::shell
