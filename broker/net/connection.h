#pragma once

#include "broker/net/bridge/exchange.h"

#include <QTcpSocket>

#include <deque>

namespace lab::wire {

/// One socket of a real client. As in Kafka, its requests are answered in their order, and the next is read
/// only once the last answer has gone out. Produce requests alone may follow each other without waiting.
class Connection {
public:
    Connection(Bridge& bridge, BrokerId broker, ConnectionId id, QTcpSocket* socket);
    ~Connection();
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    void take(const Reply& reply);
    /// Sends the answers that are complete, and reads the requests that may follow.
    void work();
    /// From the broker's end.
    void close();

    BrokerId broker() const { return caller_.broker; }
    bool isOver() const { return isClosed_ || (hasClientGone_ && !hasBacklog_); }
    /// It has left requests for the next turn, so that other connections get theirs.
    bool hasBacklog() const { return hasBacklog_; }
    bool hasClientGone() const { return hasClientGone_; }
    std::int64_t bufferedBytes() const { return socket_->bytesAvailable() + socket_->bytesToWrite(); }

private:
    void sendAnswers();
    void start(const QByteArray& frame);
    /// Empty until a whole one has arrived, and its turn has come.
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
