#pragma once

#include "broker/net/connection.h"

#include <QObject>
#include <QTcpServer>
#include <QTimer>

namespace lab::wire {

class PortUnavailable : public std::runtime_error {
public:
    explicit PortUnavailable(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// Listens on a loopback port for each broker, serves the real clients that connect, and keeps the world in
/// step with the wall clock. It starts to work when its thread's event loop next runs. Kafka: SocketServer.
class Server : public QObject {
    Q_OBJECT

public:
    /// Broker i gets the port `firstPort` + i. Throws PortUnavailable.
    /// Earlier connections of the run have ids below `firstConnection`.
    Server(Host& host, std::uint16_t firstPort, ConnectionId firstConnection = {});
    ~Server() override;

    /// Closes all sockets, and stops advancing the world.
    void stop();
    /// Calls stop(), and emits failed().
    void fail(const QString& cause);
    std::int64_t requestBytes() const { return bridge_.requestBytes(); }

signals:
    /// The world has caught up with the wall clock. This happens at least every 20 ms.
    void advanced();
    /// A broker has started, but another program has taken its port. The server keeps trying to listen.
    void portLost(const QString& message);
    /// The world cannot go on, and the server has stopped.
    void failed(const QString& cause);

private:
    struct Listener {
        QTcpServer* socket = nullptr;
        Incarnation incarnation;
        bool hasLostPort = false;
    };

    bool listen(BrokerId broker);
    QString listenError(BrokerId broker) const;
    void accept(BrokerId broker);
    void wake() { clock_->start(0); }
    void workOrFail();
    void work();
    void serveConnections();
    void syncSocketsWith(BrokerId broker);
    void closeLargestConnections();
    void dropFinished();

    Host& host_;
    Bridge bridge_;
    /// Indexed by BrokerId.
    std::vector<Listener> listeners_;
    std::map<ConnectionId, Connection> connections_;
    ConnectionId nextConnection_;
    QTimer* clock_;
};

} // namespace lab::wire
