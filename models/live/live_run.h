#pragma once

#include "broker/net/bridge/host.h"
#include "models/run/run.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <mutex>

namespace lab {

/// A run that keeps pace with the wall clock, for real clients. Use it only on the server's thread, except
/// for the functions that say otherwise.
class LiveRun : public Host {
    Q_DECLARE_TR_FUNCTIONS(LiveRun)

public:
    struct Options {
        /// The moment that the wall clock takes over at.
        Instant start;
        Instant end;
        /// Whether the journal keeps all that real clients send, so that the run can be replayed.
        bool isRecorded = false;
        /// Tells whether the user wants the run to end. It is called only when the simulation has been busy
        /// for so long that the server cannot react. If it returns true, catchUp() or feed() throws.
        std::function<bool()> isStopWanted;
    };

    /// The wall clock starts now, and the world with the first catchUp().
    LiveRun(Scenario scenario, Options options);

    const World& world() const override { return run_->world(); }
    std::vector<Reply> catchUp() override;
    bool isLive() const override { return run_->now() >= options_.start; }
    void feed(Input input) override;
    Config checkedSettings(Scope scope, const Config& settings) const override;
    std::string explain(const std::exception& error) const override;

    /// Marks the end in the journal, so that a replay can go on beyond this run.
    void end() { journal_->append({std::max(run_->now(), options_.start), input::Ended{}}); }

    const Run& run() const { return *run_; }
    bool isOver() const { return run_->now() >= options_.end; }
    /// An id that is higher than that of any connection so far.
    ConnectionId freeConnection() const { return idAt<ConnectionId>(journal_->size()); }

    /// The latest moment that a replay may reach, as no more inputs will come for it. Thread-safe.
    Instant settledUntil() const;
    /// Thread-safe.
    std::shared_ptr<const Scenario> scenario() const;
    /// Takes over the actions and consumers that `changed` adds, from the next moment on. Throws InputError
    /// if `changed` differs in anything else. Thread-safe.
    void extend(const Scenario& changed);

private:
    /// Returns whether the run has caught up with the wall clock.
    bool step(std::vector<Reply>& replies);
    void advanceTo(Instant time);

    Options options_;
    std::shared_ptr<Journal> journal_;
    QElapsedTimer clock_;

    mutable std::mutex mutex_;
    std::shared_ptr<const Scenario> scenario_;
    /// The time that the run has reached, or is advancing to. It is never before the start, as the user has
    /// seen that past, however long it takes to replay.
    Instant target_;

    std::unique_ptr<Run> run_;
};

} // namespace lab
