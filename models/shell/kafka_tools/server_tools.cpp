#include "broker/kafka/controller/placement.h"
#include "models/shell/kafka_tools/client_program.h"
#include "models/shell/kafka_tools/kafka_tools.h"
#include "models/shell/kafka_tools/tool_settings.h"
#include "models/text/words.h"

#include <QRegularExpression>

// Kafka: the scripts kafka-server-start.sh and kafka-server-stop.sh.
namespace lab::shell {

namespace {

/// A broker that was started without -daemon, so that Ctrl+C stops it.
class ServerProgram final : public CopyableProgram<ServerProgram, NodeProgram> {
public:
    explicit ServerProgram(NodeId node) : CopyableProgram(node) {}

    bool isSettled(const World& world) const override {
        const ProcessState state = processIn(world).state();
        return state == ProcessState::Frozen || state == ProcessState::Running;
    }

    std::optional<Duration> patience() const override { return std::chrono::minutes(1); }

private:
    void work(const ProgramContext& context) override {
        if (processIn(context.world()).state() == ProcessState::Running &&
            !std::exchange(hasStarted_, true)) {
            context.log(filled("INFO [KafkaServer id=%1] started", brokerAt(*node())),
                        ScreenLine::Kind::Output);
        }
    }

    void onEnded(const ProgramContext& context) override {
        context.log(filled("INFO [KafkaServer id=%1] shut down completed", brokerAt(*node())),
                    ScreenLine::Kind::Output);
    }

    bool hasStarted_ = false;
};

BrokerId existingBroker(const ToolContext& context, const QString& id) {
    return {
        static_cast<std::int32_t>(numberIn(id, "the broker's id", 0, context.world().cluster().brokers - 1))};
}

/// Courses run the same command on each machine, so a file that names no broker means the first that is down.
BrokerId brokerToStart(const ToolContext& context, const QString& file, const Config& settings) {
    static const QRegularExpression digits(R"(\d+)");
    for (const char* key : {"node.id", "broker.id"}) {
        if (const auto id = settings.find(key); id != settings.end()) {
            return existingBroker(context, toText(id->second));
        }
    }
    if (const QRegularExpressionMatch number = digits.match(file.section('/', -1)); number.hasMatch()) {
        return existingBroker(context, number.captured());
    }
    const Brokers brokers = firstBrokers(context.world().cluster().brokers);
    const auto down = std::ranges::find_if(
        brokers, [&](BrokerId broker) { return context.world().broker(broker).process().canBeStarted(); });
    const BrokerId chosen = down != brokers.end() ? *down : BrokerId();
    context.hint(
        filled(QCoreApplication::translate("Shell", "The file names no broker, so the lab takes broker %1. "
                                                    "To choose, use config/server-N.properties."),
               chosen));
    return chosen;
}

void runServerStart(const ToolContext& context) {
    if (context.options.operands().size() != 1) {
        throw Failure(
            "USAGE: kafka-server-start.sh [-daemon] server.properties [--override property=value]*");
    }
    const QString file = context.options.operands().front();
    const Config settings =
        overlaid(context.filesAtStart.read(context.pathOf(file)) ? context.readProperties(file) : Config(),
                 settingsIn(context.options.all("override")));
    const BrokerId broker = brokerToStart(context, file, settings);
    for (const auto& [key, value] : settings) {
        const Config& inForce = context.world().cluster().settings;
        if (context.kafka().broker.find(key) != nullptr &&
            (!inForce.contains(key) || inForce.at(key) != value)) {
            failForLackOf(filled(
                "a way to start one broker with other settings, such as %1. Set it in the scenario's cluster",
                key));
        }
    }

    if (!context.host.signal(nodeOf(broker), ProcessSignal::Start)) {
        throw Failure(filled("org.apache.kafka.common.KafkaException: Failed to acquire lock on file .lock "
                             "in %1. A Kafka instance in another process or thread is using this directory.",
                             logDirOf(broker)));
    }
    if (!context.options.has("daemon")) {
        context.host.showOutputOf(nodeOf(broker));
        context.machine.processes.hideFromJps(context.pid);
        context.become(ServerProgram(nodeOf(broker)));
    }
}

void runServerStop(const ToolContext& context) {
    const std::optional<QString> id = context.options.find("node-id");
    const Brokers brokers =
        id ? Brokers{existingBroker(context, *id)} : firstBrokers(context.world().cluster().brokers);
    std::int64_t stopped = 0;
    for (const BrokerId broker : brokers) {
        stopped += context.host.signal(nodeOf(broker), ProcessSignal::Stop) ? 1 : 0;
    }
    if (stopped == 0) {
        throw Failure("No kafka server to stop");
    }
    if (stopped > 1) {
        context.hint(QCoreApplication::translate("Shell",
                                                 "This stops every broker on the machine, and the lab's are "
                                                 "all on one. To stop only one, add --node-id=N."));
    }
}

} // namespace

Tool serverStartTool() {
    return {
        .name = "kafka-server-start",
        .summary = "Starts a broker that is down: kafka-server-start.sh -daemon config/server-1.properties",
        .run = runServerStart,
        .mainClass = "kafka.Kafka",
        .options = {{
            {"daemon", "", "Gives the prompt back. Without it, Ctrl+C stops the broker."},
            {"override", "KEY=VALUE", "node.id=N chooses the broker."},
        }},
        .takesOperands = true,
    };
}

Tool serverStopTool() {
    return {
        .name = "kafka-server-stop",
        .summary = "Has all brokers shut down cleanly, or one.",
        .run = runServerStop,
        .mainClass = "kafka-server-stop",
        .options = {{{"node-id", "N", "Stops only this broker."}}, {"process-role"}},
    };
}

} // namespace lab::shell
