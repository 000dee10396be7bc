#pragma once

#include "broker/net/bridge/exchange.h"

#include <QTcpSocket>

#include <deque>

namespace lab::wire {

/// One socket of a real client. As in Kafka, requests are answered in order, and the next is read only once
/// the last answer has gone out. Only Produce requests may follow each other without waiting. Kafka:
/// KafkaChannel.
class Connection {
public:
    Connection(Bridge& bridge, BrokerId broker, ConnectionId id, QTcpSocket* socket);
    ~Connection();
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    void take(const Reply& reply);
    /// Sends the answers that are complete, and reads the requests that may follow.
    void work();
    /// Closes the connection from the broker's end.
    void close();

    BrokerId broker() const { return caller_.broker; }
    bool isOver() const { return isClosed_ || (hasClientGone_ && !hasBacklog_); }
    /// Whether work() stopped early to give other connections their turn, and so may have left requests
    /// unread.
    bool hasBacklog() const { return hasBacklog_; }
    bool hasClientGone() const { return hasClientGone_; }
    std::int64_t bufferedBytes() const { return socket_->bytesAvailable() + socket_->bytesToWrite(); }

private:
    void sendAnswers();
    void start(const QByteArray& frame);
    /// Returns the next request's bytes, or nothing until all of them have arrived and the request may start.
    std::optional<QByteArray> nextFrame();
    bool mayStart(std::int16_t key) const;

    Bridge& bridge_;
    Caller caller_;
    QTcpSocket* socket_;
    std::deque<std::unique_ptr<Exchange>> exchanges_;
    bool isClosed_ = false;
    bool hasClientGone_ = false;
    bool hasBacklog_ = false;
};

} // namespace lab::wire
