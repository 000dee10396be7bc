#include "models/live/served_lab.h"

#include "broker/net/server.h"
#include "models/io/errors.h"
#include "models/scenario/limits.h"
#include "models/text/words.h"

namespace lab {

ServedLab::ServedLab(const Scenario& scenario, Instant from, std::uint16_t firstPort)
    : firstPort_(firstPort),
      live_(scenario,
            {.start = from, .end = kStart + limits::kDuration, .isRecorded = true, .isStopWanted = [this] {
                 return isStopWanted_.load();
             }}) {
    try {
        server_ = std::make_unique<wire::Server>(live_, firstPort, live_.freeConnection());
    } catch (const wire::PortUnavailable& error) {
        throw InputError(toText(error.what()));
    }
    connect(server_.get(), &wire::Server::portLost, this, &ServedLab::noticed);
    connect(server_.get(), &wire::Server::failed, this, &ServedLab::giveUp);
    connect(server_.get(), &wire::Server::advanced, server_.get(), [server = server_.get()] {
        if (server->requestBytes() > kRecordingBytes) {
            server->fail(
                filled(tr("the recording has reached its limit of %1"), Words::bytes(kRecordingBytes)));
        }
    });
    server_->moveToThread(&thread_);
    thread_.start();
}

ServedLab::~ServedLab() {
    if (isOn()) {
        ServedLab::shutDown();
    }
}

void ServedLab::shutDown() {
    isStopWanted_ = true;
    QMetaObject::invokeMethod(server_.get(), &wire::Server::stop, Qt::BlockingQueuedConnection);
    thread_.quit();
    thread_.wait();
    live_.end();
}

void ServedLab::giveUp(const QString& cause) {
    if (isOn()) {
        emit noticed(filled(tr("Real clients are no longer accepted: %1."), cause));
        stop();
    }
}

} // namespace lab
