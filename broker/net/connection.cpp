#include "broker/net/connection.h"

#include "broker/core/bytes.h"
#include "broker/net/apis/dispatch.h"
#include "broker/net/wire/data.h"

#include <QtEndian>

namespace lab::wire {

namespace {

constexpr qint64 kSizeBytes = sizeof(qint32);
constexpr qint64 kKeyBytes = sizeof(qint16);

} // namespace

Connection::Connection(Bridge& bridge, BrokerId broker, ConnectionId id, QTcpSocket* socket)
    : bridge_(bridge), caller_{broker, {id}}, socket_(socket) {
    socket_->setReadBufferSize(kSizeBytes + limits::kFrameBytes);
    socket_->setSocketOption(QAbstractSocket::LowDelayOption, 1);
}

Connection::~Connection() {
    socket_->abort();
    socket_->deleteLater();
}

void Connection::take(const Reply& reply) {
    if (!reply.body) {
        close();
        return;
    }
    for (const std::unique_ptr<Exchange>& exchange : exchanges_) {
        exchange->take(reply.ticket.number, *reply.body);
    }
}

void Connection::work() {
    constexpr int kFramesInTurn = 64;
    hasClientGone_ = !isClosed_ && socket_->state() != QAbstractSocket::ConnectedState;
    sendAnswers();
    int frames = 0;
    try {
        for (std::optional<QByteArray> frame; frames < kFramesInTurn && (frame = nextFrame()); ++frames) {
            start(*frame);
        }
    } catch (const MalformedData&) {
        close();
    }
    hasBacklog_ = frames == kFramesInTurn;
}

void Connection::start(const QByteArray& frame) {
    std::unique_ptr<Exchange> exchange =
        dispatch(bridge_, caller_, {frame.constData(), static_cast<std::size_t>(frame.size())});
    if (exchange->hangsUp()) {
        close();
    } else if (exchange->hasResponse()) {
        exchanges_.push_back(std::move(exchange));
    }
}

void Connection::close() {
    isClosed_ = true;
    socket_->abort();
}

void Connection::sendAnswers() {
    while (!isClosed_ && !hasClientGone_ && !exchanges_.empty() && !exchanges_.front()->isWaiting()) {
        const std::string response = exchanges_.front()->encodeResponse();
        exchanges_.pop_front();
        const qint32_be size(static_cast<qint32>(response.size()));
        socket_->write(reinterpret_cast<const char*>(&size), kSizeBytes);
        socket_->write(response.data(), std::ssize(response));
        socket_->flush();
    }
}

std::optional<QByteArray> Connection::nextFrame() {
    if (isClosed_ || socket_->bytesAvailable() < kSizeBytes) {
        return std::nullopt;
    }
    const QByteArray start = socket_->peek(kSizeBytes + kKeyBytes);
    const qint64 size = qFromBigEndian<qint32>(start.constData());
    if (size < kKeyBytes || size > limits::kFrameBytes) {
        throw MalformedData("a frame's size is out of range");
    }
    if (socket_->bytesAvailable() < kSizeBytes + size ||
        !mayStart(qFromBigEndian<qint16>(start.constData() + kSizeBytes))) {
        return std::nullopt;
    }
    socket_->skip(kSizeBytes);
    return socket_->read(size);
}

bool Connection::mayStart(std::int16_t key) const {
    if (hasClientGone_) {
        // The requests that a client sent before it disconnected are still served, but only a limited number:
        // a real broker would have noticed the closed socket when it tried to answer.
        return exchanges_.size() <= limits::kPipelinedProduces;
    }
    const bool isPipelined = !exchanges_.empty() && key == Produce::kApi.key &&
                             exchanges_.front()->header().key == key &&
                             exchanges_.size() < limits::kPipelinedProduces;
    return socket_->bytesToWrite() == 0 && (exchanges_.empty() || isPipelined);
}

} // namespace lab::wire
