#pragma once

#include "models/live/live_run.h"
#include "models/session/live_feed.h"

#include <QThread>

#include <atomic>

namespace lab {

namespace wire {
class Server;
}

/// Accepts real clients on a thread of its own, and records what they do, so that a session can replay it.
class ServedLab : public LiveFeed {
    Q_OBJECT

public:
    /// The lab stops when its recording has grown to this size, not counting the records that were produced.
    static constexpr std::int64_t kRecordingBytes = 512 << 20;

    /// Serves the scenario from the moment `from` on. Throws InputError if a port is in use.
    ServedLab(const Scenario& scenario, Instant from, std::uint16_t firstPort);
    ~ServedLab() override;

    std::uint16_t firstPort() const { return firstPort_; }

    std::shared_ptr<const Scenario> scenario() const override { return live_.scenario(); }
    Instant present() const override { return live_.settledUntil(); }
    SharedSnapshot recordedAt(Instant /*time*/) const override { return nullptr; }
    void extend(const Scenario& changed) override { live_.extend(changed); }

private:
    void shutDown() override;
    void giveUp(const QString& cause);

    std::uint16_t firstPort_;
    std::atomic<bool> isStopWanted_ = false;
    LiveRun live_;
    std::unique_ptr<wire::Server> server_;
    QThread thread_;
};

} // namespace lab
