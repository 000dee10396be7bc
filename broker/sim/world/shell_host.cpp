#include "broker/sim/world/shell_host.h"

#include "broker/sim/world/action_runner.h"

namespace lab {

TopicId ShellHost::nameTopic(const std::string& name) {
    if (!world_.names().topics.find(name)) {
        world_.environment_.addTopic(name);
    }
    return world_.names().topics.at(name);
}

NodeId ShellHost::addTerminal(const std::string& name) {
    return world_.environment_.addTerminal(name, Random(world_.seed_, name));
}

NodeId ShellHost::startClient(const std::string& name, ClientProcess::Spec spec) {
    const NodeId node = world_.environment_.addClient(name, Random(world_.seed_, name));
    Context context = contextOn(node);
    ClientProcess& client =
        world_.consoleClients_.emplace(node, ClientProcess(context, std::move(spec))).first->second;
    showOutputOf(node);
    client.signal(context, ProcessSignal::Start);
    return node;
}

bool ShellHost::signal(NodeId node, ProcessSignal signal) {
    return ActionRunner::runForCommand(world_, Signal{signal, world_.names().nodes[node]});
}

void ShellHost::send(NodeId producer, const Produce& records) {
    Context context = contextOn(producer);
    world_.clientOn(producer).submit(context, records);
}

} // namespace lab
