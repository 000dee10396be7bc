#pragma once

#include "broker/net/bridge/host.h"
#include "models/run/run.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <mutex>

namespace lab {

/// A run on the wall clock, for real clients. It belongs to the server's thread, but for the functions that
/// say otherwise.
class LiveRun : public Host {
    Q_DECLARE_TR_FUNCTIONS(LiveRun)

public:
    struct Options {
        /// The moment that the wall clock takes over at.
        Instant start;
        Instant end;
        /// Whether the journal keeps all that real clients send, so that the run can be replayed.
        bool isRecorded = false;
        /// Whether the user wants the run to end. It is asked when the world has been busy for so long that
        /// the server cannot listen to them, and then makes catchUp() or feed() throw.
        std::function<bool()> isStopWanted;
    };

    /// The wall clock starts now, and the world with the first catchUp().
    LiveRun(Scenario scenario, Options options);

    const World& world() const override { return run_->world(); }
    std::vector<Reply> catchUp() override;
    bool isLive() const override { return run_->now() >= options_.start; }
    void feed(Input input) override;
    Config checkedTopicSettings(const Config& settings) const override;
    std::string explain(const std::exception& error) const override;

    /// Leaves the journal complete, for replays that go beyond this run.
    void end() { journal_->append({std::max(run_->now(), options_.start), input::Ended{}}); }

    const Run& run() const { return *run_; }
    bool isOver() const { return run_->now() >= options_.end; }
    /// Higher than that of any connection so far.
    ConnectionId freeConnection() const { return idAt<ConnectionId>(journal_->size()); }

    /// For any thread. The latest moment that a replay may reach, as no more inputs will come for it.
    Instant settledUntil() const;
    /// For any thread.
    std::shared_ptr<const Scenario> scenario() const;
    /// For any thread. Takes over the actions and consumers that `changed` adds, from the next moment on.
    /// Throws InputError if it differs in anything else.
    void extend(const Scenario& changed);

private:
    /// Returns whether it has caught up.
    bool step(std::vector<Reply>& replies);
    void advanceTo(Instant time);

    Options options_;
    std::shared_ptr<Journal> journal_;
    QElapsedTimer clock_;

    mutable std::mutex mutex_;
    std::shared_ptr<const Scenario> scenario_;
    /// What the run has reached, or is on its way to.
    Instant target_;

    std::unique_ptr<Run> run_;
};

} // namespace lab
