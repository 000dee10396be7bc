#include "models/shell/program/running_tool.h"

#include "broker/kafka/controller/placement.h"
#include "models/text/words.h"

#include <QRegularExpression>
#include <QScopeGuard>

namespace lab::shell {

namespace {

using namespace std::chrono_literals;

/// A real tool needs a second or more to start. This is enough for the last command's effect to reach every
/// broker.
constexpr Duration kJavaStartTime = 200ms;
constexpr Duration kUsualApiTimeout = 60s;
constexpr Duration kUsualRequestTimeout = 30s;

/// Any address means the whole cluster, so a tool starts with a broker that works, as its user would.
BrokerId healthiestBroker(const World& world, NodeId terminal) {
    const auto healthOf = [&](BrokerId broker) {
        return std::pair(world.broker(broker).isServing() && !world.network().isCut(nodeOf(broker), terminal),
                         world.metadata().isActive(broker));
    };
    return std::ranges::max(firstBrokers(world.cluster().brokers), {}, healthOf);
}

} // namespace

void RunningTool::run(const ProgramContext& context) {
    if (started_ && started_->client.hasUnanswered()) {
        return;
    }
    Streams pass{.limitedOutput = TextSize()};
    const ProgramContext inPass{context.host,     context.client, context.machine,
                                context.terminal, pass,           context.pid};
    try {
        const auto liftLimit = qScopeGuard([&pass] { pass.limitedOutput.reset(); });
        runPass(inPass);
    } catch (const Waiting&) {
        pass.result.reset();
    } catch (const UsageError& error) {
        inPass.printError(error.what());
        inPass.remark(filled("(%1 --help lists the options)", tool_->name));
        pass.result = false;
    } catch (const Failure& error) {
        inPass.printError(error.what());
        pass.result = false;
    } catch (const KafkaException& error) {
        inPass.printError(QString(tool_->failure)
                              .replace("{exception}", error.text())
                              .replace("{message}", error.message()));
        pass.result = false;
    }

    for (; printedLines_ < pass.output.size(); ++printedLines_) {
        context.streams.output.push_back(std::move(pass.output[printedLines_]));
    }
    context.streams.result = successor_ ? std::nullopt : pass.result;
}

RunningTool::Started RunningTool::start(const ProgramContext& context) const {
    Options options = tool_->isOfKafka() ? Options(tool_->options, arguments_, context.kafka()) : Options();
    const Duration timeout =
        tool_->timeout != nullptr ? tool_->timeout(options, context.kafka()) : kUsualApiTimeout;
    return {std::move(options), context.machine.files,
            KafkaAdminClient({.requestTimeout = std::min(timeout, kUsualRequestTimeout)}),
            healthiestBroker(context.world(), context.client.self()), timeout};
}

void RunningTool::runPass(const ProgramContext& context) {
    context.exit(true);
    const bool needsOptions =
        std::ranges::count(tool_->options.known, std::string_view(kBootstrapServer.name), &Option::name) > 0;
    if ((arguments_.contains("--help") && *tool_->summary != '\0') ||
        (arguments_.isEmpty() && needsOptions)) {
        context.print(tool_->isOfKafka() ? tool_->help(context.kafka()) : tool_->summary);
        return;
    }
    if (tool_->isOfKafka() && arguments_.contains("--version")) {
        context.print(filled("%1 (simulated by Rebalance Lab)", context.kafka().name));
        return;
    }
    if (!started_) {
        started_ = start(context);
    }

    started_->client.rewind();
    Admin admin(context.client, started_->client, started_->bootstrap, started_->timeout);
    admin.sleep(tool_->isOfKafka() ? kJavaStartTime : 0ms);
    std::unique_ptr<Program> successor;
    const ToolContext inTool{context,         arguments_, started_->options, folder_,
                             started_->files, admin,      successor};
    remarkOnOptions(inTool);
    hintAtIgnoredWords(inTool);
    tool_->run(inTool);
    successor_ = std::move(successor);
}

void RunningTool::remarkOnOptions(const ToolContext& context) const {
    for (const auto& [former, successor] : context.options.deprecated()) {
        context.print(filled(tool_->deprecation, former, successor));
    }
    if (context.options.has(kAdminConfig.name) &&
        std::ranges::any_of(tool_->options.known, &Option::isOfAdminClient)) {
        context.readProperties(context.options.require(kAdminConfig.name));
        context.hint(QCoreApplication::translate(
            "Shell", "The settings of the admin client have no effect in the lab."));
    }
}

/// Kafka's tools pass over these in silence.
void RunningTool::hintAtIgnoredWords(const ToolContext& context) const {
    const Options& options = context.options;
    if (!tool_->takesOperands && !options.operands().isEmpty()) {
        context.hint(filled(
            QCoreApplication::translate("Shell", "This belongs to no option, so the tool ignores it: %1"),
            options.operands().join(' ')));
    }
    static const QRegularExpression endsInPort(R"(:\d+\z)");
    if (const QStringList addresses = options.all(kBootstrapServer.name);
        addresses.filter(endsInPort) != addresses) {
        context.hint(QCoreApplication::translate(
            "Shell", "The lab takes any address, but Kafka would refuse this one. It needs host:port."));
    }
    for (const auto& [action, dependents] : tool_->options.onlyWith) {
        for (const QString& name : options.has(action) ? QStringList() : options.among(dependents)) {
            context.hint(filled(QCoreApplication::translate("Shell", "Without --%1, the tool ignores --%2."),
                                action, name));
        }
    }
}

} // namespace lab::shell
