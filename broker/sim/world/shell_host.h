#pragma once

#include "broker/sim/world/world.h"

namespace lab {

/// What a shell can do to its world: all that somebody at the machines could. It is valid for one call.
class ShellHost {
public:
    explicit ShellHost(World& world) : world_(world) {}

    /// For the processes and the disks. What Kafka knows must be asked for with requests.
    const World& world() const { return world_; }
    Context contextOn(NodeId node) { return {world_.environment_, node}; }

    /// Gives the name an id, whether or not such a topic exists. It invalidates references to the names.
    TopicId nameTopic(const std::string& name);
    // The names must be free.
    NodeId addTerminal(const std::string& name);
    /// The client's output is shown to the shell.
    NodeId startClient(const std::string& name, ClientProcess::Spec spec);
    void showOutputOf(NodeId node) { world_.environment_.observer().shown.insert(node); }

    /// Returns false if the process cannot take the signal, as when it is not running.
    bool signal(NodeId node, ProcessSignal signal);
    /// The producer must be running.
    void send(NodeId producer, const Produce& records);

private:
    World& world_;
};

} // namespace lab
