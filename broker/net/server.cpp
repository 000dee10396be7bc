#include "broker/net/server.h"

#include "broker/kafka/controller/placement.h"

#include <ranges>

namespace lab::wire {

namespace {

constexpr Duration kLongestSleep{20};

} // namespace

Server::Server(Host& host, std::uint16_t firstPort, ConnectionId firstConnection)
    : host_(host), bridge_(host, firstPort), nextConnection_(firstConnection), clock_(new QTimer(this)) {
    for (const BrokerId broker : firstBrokers(host.world().cluster().brokers)) {
        QTcpServer* socket = listeners_.emplace_back(Listener{new QTcpServer(this)}).socket;
        connect(socket, &QTcpServer::newConnection, this, [this, broker] { accept(broker); });
        // Every port is tried now, even that of a broker that is down, while the user can still choose other
        // ports.
        if (!listen(broker)) {
            throw PortUnavailable(listenError(broker));
        }
        syncSocketsWith(broker);
    }
    clock_->setSingleShot(true);
    clock_->setTimerType(Qt::PreciseTimer);
    connect(clock_, &QTimer::timeout, this, &Server::workOrFail);
    wake();
}

Server::~Server() {
    stop();
}

void Server::stop() {
    connections_.clear();
    for (const Listener& listener : listeners_) {
        listener.socket->close();
    }
    listeners_.clear();
    if (clock_->isActive()) {
        clock_->stop();
    }
}

void Server::fail(const QString& cause) {
    stop();
    emit failed(cause);
}

bool Server::listen(BrokerId broker) {
    const std::int32_t port = bridge_.endpointOf(broker).port;
    return listeners_[indexOf(broker)].socket->listen(QHostAddress::LocalHost, static_cast<quint16>(port));
}

QString Server::listenError(BrokerId broker) const {
    const QTcpServer& socket = *listeners_[indexOf(broker)].socket;
    const bool isInUse = socket.serverError() == QAbstractSocket::AddressInUseError;
    return tr("broker %1 cannot listen on port %2: %3")
        .arg(broker.value)
        .arg(bridge_.endpointOf(broker).port)
        .arg(isInUse ? tr("another program is using it") : socket.errorString());
}

void Server::accept(BrokerId broker) {
    while (QTcpSocket* socket = listeners_[indexOf(broker)].socket->nextPendingConnection()) {
        const ConnectionId id = nextConnection_;
        ++nextConnection_.value;
        connections_.try_emplace(id, bridge_, broker, id, socket);
        if (connections_.size() > limits::kConnections) {
            connections_.erase(id);
            continue;
        }
        connect(socket, &QTcpSocket::readyRead, this, &Server::wake);
        connect(socket, &QTcpSocket::bytesWritten, this, &Server::wake);
        connect(socket, &QTcpSocket::disconnected, this, &Server::wake);
    }
}

/// Catches what work() throws, because an exception must not pass through Qt's event loop.
void Server::workOrFail() {
    try {
        work();
    } catch (const std::exception& error) {
        fail(QString::fromStdString(host_.explain(error)));
        return;
    }
    const World& world = host_.world();
    const bool isBehind =
        !host_.isLive() || std::ranges::any_of(connections_ | std::views::values, &Connection::hasBacklog);
    clock_->start(isBehind ? Duration::zero()
                           : std::min(world.nextActivity(), world.now() + kLongestSleep) - world.now());
    emit advanced();
}

void Server::work() {
    for (const Reply& reply : host_.catchUp()) {
        if (const auto found = connections_.find(reply.ticket.connection); found != connections_.end()) {
            found->second.take(reply);
        }
    }
    if (!host_.isLive()) {
        return;
    }
    serveConnections();
    for (std::size_t index = 0; index < listeners_.size(); ++index) {
        syncSocketsWith(idAt<BrokerId>(index));
    }
    closeLargestConnections();
    dropFinished();
}

void Server::serveConnections() {
    constexpr std::int64_t kLargeAnswer = 1 << 20;
    for (auto& [id, connection] : connections_) {
        const std::int64_t before = connection.bufferedBytes();
        connection.work();
        if (connection.bufferedBytes() > before + kLargeAnswer) {
            closeLargestConnections();
        }
    }
}

/// Makes a broker's sockets match the state of its simulated process. When the process ends, its sockets
/// close. When it is frozen they stay open, and the operating system still accepts new connections.
void Server::syncSocketsWith(BrokerId broker) {
    Listener& listener = listeners_[indexOf(broker)];
    const bool isListening = host_.world().broker(broker).isListening();
    const Incarnation incarnation = host_.world().network().incarnationOf(nodeOf(broker));
    if (std::exchange(listener.incarnation, incarnation) != incarnation || !isListening) {
        for (auto& [id, connection] : connections_) {
            if (connection.broker() == broker) {
                connection.close();
            }
        }
    }
    if (!isListening) {
        listener.socket->close();
    } else if (listener.socket->isListening() || listen(broker)) {
        listener.hasLostPort = false;
    } else if (!std::exchange(listener.hasLostPort, true)) {
        emit portLost(listenError(broker));
    }
}

void Server::closeLargestConnections() {
    std::int64_t total = 0;
    std::multimap<std::int64_t, Connection*, std::greater<>> bySize;
    for (auto& [id, connection] : connections_) {
        if (const std::int64_t bytes = connection.bufferedBytes(); bytes > 0) {
            total += bytes;
            bySize.emplace(bytes, &connection);
        }
    }
    for (auto largest = bySize.begin(); total > limits::kBufferedBytes; ++largest) {
        total -= largest->first;
        largest->second->close();
    }
}

void Server::dropFinished() {
    std::erase_if(connections_, [this](const auto& entry) {
        const auto& [id, connection] = entry;
        if (connection.isOver()) {
            host_.feed(input::Disconnected{id, connection.hasClientGone()});
        }
        return connection.isOver();
    });
}

} // namespace lab::wire
