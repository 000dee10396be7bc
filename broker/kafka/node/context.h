#pragma once

#include "broker/kafka/node/environment.h"

namespace lab {

/// A node's access to the world while it handles one delivery: the clock, the network, timers and the
/// observer. A node must not keep it afterwards.
class Context {
public:
    Context(Environment& environment, NodeId self) : environment_(environment), self_(self) {}

    NodeId self() const { return self_; }
    Incarnation incarnation() const { return environment_.network.incarnationOf(self_); }
    Instant now() const { return environment_.network.now(); }
    const Names& names() const { return *environment_.names; }
    const ClusterConfig& cluster() const { return *environment_.cluster; }
    Random& random() { return environment_.randoms[indexOf(self_)]; }
    Observer& observer() { return environment_.observer(); }
    TrafficMeter& traffic() { return environment_.traffic; }

    /// Sends a request outside any connection, as the messages to and from the controller and ZooKeeper
    /// travel.
    void send(NodeId to, CorrelationId correlation, RequestBody&& body) {
        forward(to, {self_, incarnation(), correlation}, std::move(body));
    }

    /// Sends a request on a connection. The broker reads it once it has answered the connection's earlier
    /// requests.
    void send(BrokerId to, ConnectionId connection, CorrelationId correlation, ClientRequest&& body) {
        forward(nodeOf(to), {self_, incarnation(), correlation, connection}, std::move(body));
    }

    /// Passes a request on. The answer goes straight to `replyTo`, and not back through this node.
    void forward(NodeId to, const ReplyTo& replyTo, RequestBody&& body) {
        environment_.network.sendRequest(self_, to, replyTo, std::move(body));
    }

    void reply(const ReplyTo& to, ResponseBody&& body) {
        environment_.network.sendResponse(self_, to, std::move(body));
    }

    void abandon(CorrelationId request) { environment_.network.abandonRequest(self_, request); }
    void setTimer(Instant at, Timer&& timer) { environment_.network.setTimer(self_, at, std::move(timer)); }
    void setTimerIn(Duration delay, Timer&& timer) { setTimer(now() + delay, std::move(timer)); }

    ConnectionId openConnection() { return environment_.network.openConnection(self_); }
    /// Closes a connection that this node has opened.
    void disconnect(BrokerId broker, ConnectionId connection) {
        environment_.network.closeAsClient(self_, nodeOf(broker), connection);
    }
    /// Closes the connection on which the client's request came.
    void closeConnection(const ReplyTo& client) { environment_.network.closeAsBroker(self_, client); }
    void closeConnections() { environment_.network.closeConnections(self_); }

    // These change the node's own process, and tell the network and the observer.
    Process::Duty signalProcess(Process& process, ProcessSignal signal);
    void enterState(Process& process, ProcessState state, bool isBySupervisor = false);
    /// Returns whether a new process is to start at once.
    bool endProcess(Process& process, ProcessState state);

    void report(NodeEvent event) { observer().onEvent(now(), std::move(event)); }
    /// Reports a call of a consumer's rebalance listener. As in Java, the listener is called for an empty
    /// assignment, but not when no partitions are revoked or lost.
    void reportCallback(const GroupId& group, NodeId consumer, RebalanceCallback callback,
                        Partitions partitions);

private:
    void reportState(const Process& process, bool isBySupervisor = false);

    Environment& environment_;
    NodeId self_;
};

} // namespace lab
