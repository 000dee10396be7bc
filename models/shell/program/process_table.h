#pragma once

#include "broker/kafka/config/cluster_config.h"
#include "broker/runtime/process_signal.h"

#include <QString>

#include <utility>

namespace lab {
class World;
} // namespace lab

namespace lab::shell {

using Pid = Id<struct PidTag>;

/// A process that jps lists, or that kill can name.
struct ProcessEntry {
    Pid pid;
    /// The Java class with main(). Empty for a command that is not written in Java.
    QString mainClass;
    QString arguments;
    /// Set for a broker, and for a client with a node of its own.
    std::optional<NodeId> node;
};

/// The processes of the one machine that the terminals are on. A pid does not depend on what else the
/// scenario has, so a saved `kill` keeps its meaning when a client is added: broker N has 1000 + N, the
/// scenario's clients count from 2000, and commands from 20001.
class ProcessTable {
public:
    Pid add(const QString& mainClass, const QString& arguments);
    void setNode(Pid pid, NodeId node) { started_.at(pid).node = node; }
    /// For a command whose Java process jps lists anyway, as it does a broker.
    void hideFromJps(Pid pid) { started_.at(pid).mainClass.clear(); }
    /// A process with a node stays, as its card can start it again.
    void onCommandEnded(Pid pid);

    /// The node must be a broker or a simulated client.
    Pid pidOf(NodeId node, const ClusterConfig& cluster) const;
    std::vector<ProcessEntry> running(const World& world) const;

    /// A process without a node gets its signal once the present command has run.
    void post(Pid pid, ProcessSignal signal) { posted_.emplace_back(pid, signal); }
    std::vector<std::pair<Pid, ProcessSignal>> takePosted() { return std::exchange(posted_, {}); }

private:
    std::map<Pid, ProcessEntry> started_;
    Pid lastPid_{20'000};
    std::vector<std::pair<Pid, ProcessSignal>> posted_;
};

} // namespace lab::shell
