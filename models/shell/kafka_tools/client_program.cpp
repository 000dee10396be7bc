#include "models/shell/kafka_tools/client_program.h"

#include "broker/core/overloaded.h"
#include "models/text/words.h"

#include <QCoreApplication>

namespace lab::shell {

namespace {

constexpr std::size_t kMostConsoleClients = 200;

std::string freeClientName(const Names& names, const std::string& prefix, const std::string& givenId) {
    const auto isFree = [&names](const std::string& name) {
        return !names.nodes.find(name) && name != kControllerName;
    };
    std::string name = givenId;
    // A client id may be any text, but a host's name is plain.
    for (int number = 1; !isTopicName(name) || !isFree(name); ++number) {
        name = prefix + "-" + std::to_string(number);
    }
    return name;
}

void hintAtMissingTopics(const ToolContext& context, const std::vector<std::string>& topics) {
    for (const std::string& name : topics) {
        if (!context.findTopic(context.world().metadata(), toText(name)) && !name.starts_with("__")) {
            context.hint(
                filled(QCoreApplication::translate(
                           "Shell", "There is no topic %1 yet. By default, Kafka creates a missing topic "
                                    "when a client asks for it, even if its name is a typing error."),
                       name));
        }
    }
}

} // namespace

NodeId startClient(const ToolContext& context, const std::string& prefix, const std::string& givenId,
                   ClientProcess::Spec spec) {
    if (context.world().consoleClients().size() >= kMostConsoleClients) {
        throw Failure(
            filled("Rebalance Lab starts no more than %1 clients from commands.", kMostConsoleClients));
    }
    const std::string name = freeClientName(context.names(), prefix, givenId);
    const auto fillIn = [&](auto& client, const std::vector<std::string>& topics) {
        hintAtMissingTopics(context, topics);
        client.name = name;
        client.start = context.world().now();
    };
    std::visit(Overloaded{[&](ConsumerLaunch& consumer) { fillIn(consumer.spec, *consumer.spec.topics); },
                          [&](ProducerSpec& producer) {
                              fillIn(producer, {producer.topic});
                          }},
               spec);
    const NodeId node = context.host.startClient(name, std::move(spec));
    context.machine.processes.setNode(context.pid, node);
    context.terminal.clients.push_back(node);
    return node;
}

void NodeProgram::run(const ProgramContext& context) {
    const auto guarded = [&](const std::function<void()>& step) {
        try {
            step();
        } catch (const Failure& failure) {
            if (!std::exchange(hasFailed_, true)) {
                context.printError(failure.what());
            }
            close(context);
        }
    };
    for (const ProcessOutput& news : std::exchange(context.streams.news, {})) {
        guarded([&] { take(context, news); });
    }
    if (!context.streams.result && !hasFailed_ && processIn(context.world()).isUp()) {
        guarded([&] { work(context); });
    }
}

void NodeProgram::close(const ProgramContext& context) const {
    if (!processIn(context.world()).isClosing()) {
        context.host.signal(node_, ProcessSignal::Stop);
    }
}

void NodeProgram::take(const ProgramContext& context, const ProcessOutput& news) {
    const Overloaded handOver{
        [&](const RecordRun& records) { onRecords(context, records); },
        [&](const SendOutcome& outcome) { onSent(context, outcome); },
        [&](const event::ClientError& error) {
            // Java's clients look for their coordinator without a warning.
            if (error.error != ErrorCode::CoordinatorNotAvailable &&
                error.error != ErrorCode::NotCoordinator) {
                context.log(filled("WARN [%1] %2", context.names().nodes[node_], nameOf(error.error)));
            }
        },
        [&](const event::ProcessChanged& change) { onChanged(context, change.state); },
    };
    std::visit(handOver, news.content);
}

void NodeProgram::onChanged(const ProgramContext& context, ProcessState state) {
    if (state == ProcessState::Killed) {
        context.remark("Killed");
        context.exit(false);
    } else if (state == ProcessState::Closed || state == ProcessState::Crashed) {
        const ClientProcess* client = context.world().findClient(node_);
        if (client != nullptr && client->failure()) {
            context.printError(KafkaException(*client->failure()).text());
        }
        onEnded(context);
        context.exit(state == ProcessState::Closed && !hasFailed_);
    }
}

} // namespace lab::shell
