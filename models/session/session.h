#pragma once

#include "models/session/branch.h"
#include "models/session/live_feed.h"
#include "models/session/session_worker.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace lab {

/// A scenario being played. It lives on the GUI thread and holds only the scenario and the playhead; the run
/// follows them on the thread pool, and comes back as snapshots.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(Scenario scenario, QObject* parent = nullptr,
                     std::int64_t checkpointBudget = Checkpoints::kUsualBudget,
                     PoolPriority priority = PoolPriority::Usual);
    ~Session() override;

    const Scenario& scenario() const { return *target_.scenario; }
    const Branch& branch() const { return branch_; }
    Instant time() const { return target_.time; }
    double speed() const { return speed_; }
    const Watch& watch() const { return target_.watch; }
    /// Null until the first snapshot has arrived.
    const SharedSnapshot& snapshot() const { return snapshot_; }
    /// Whether the snapshot shows the present scenario at the present time.
    bool isSettled() const { return settledSerial_ == target_.serial; }
    bool isPlaying() const { return frames_.isActive(); }
    /// The live feed that moves the present, or null if there is none. A feed that has stopped stays attached
    /// if it has recorded snapshots of the past.
    LiveFeed* feed() const { return feed_.get(); }
    /// Whether the playhead keeps to the feed's present as it plays.
    bool isFollowing() const { return feed_ && isFollowing_; }

    /// Starts another scenario from its beginning.
    void open(Scenario scenario);
    /// Stays at this moment, replaying the past if the change affects it.
    void change(Scenario scenario);
    void switchTo(Branch branch);
    /// Switches to the feed's scenario, and follows the feed's present.
    void attach(std::unique_ptr<LiveFeed> feed);
    /// While there is a feed, this is the only way to change the scenario. Throws InputError.
    void extend(const Scenario& changed);
    void follow();

    void setPlaying(bool playing);
    /// Lets a paused run play until the commands in its terminals are answered.
    void playUntilAnswered();
    void setSpeed(double speed) { speed_ = speed; }
    void seek(Instant time);
    /// Pauses at the next event that passes the filter.
    void stepToNextEvent(EventFilter filter);
    /// Says whether the view slows messages down. A rebalance's events then lie milliseconds apart while its
    /// picture takes seconds, so stepToNextEvent() goes through it message by message.
    void setSlowMotion(bool isOn) { isInSlowMotion_ = isOn; }
    void stepToPreviousEvent(EventFilter filter);
    /// Abandons a long replay, and stays at the moment that it has reached.
    void stopReplay();
    /// Chooses the consumer whose console the snapshots carry.
    void watchConsumer(const std::string& name);
    /// Chooses the producer, and with it the transactional id, that the snapshots show in detail.
    void watchProducer(const std::string& name);
    /// Chooses the log that the snapshots carry. Without a broker it is the leader's.
    void watchLog(const PartitionName& partition, std::optional<BrokerId> broker);
    /// Chooses the messages that the snapshots carry, if any.
    void watchTrace(const std::optional<TraceRequest>& request);
    void watchConsoles(const std::vector<std::string>& consumers);
    /// Chooses the partition whose replicas the snapshots carry record by record, if any.
    void watchReplicas(const std::optional<PartitionName>& partition);
    /// Chooses the record whose journey they carry, if any.
    void followRecord(const std::optional<RecordAddress>& record);

signals:
    void snapshotChanged(const lab::SharedSnapshot& snapshot);
    void scenarioChanged();
    /// Another scenario has been started, and nothing of the last one applies.
    void opened();
    /// A feed has been attached, has stopped or has gone.
    void feedChanged();
    void playingChanged(bool playing);
    /// A long replay is this far along; 1 when it is done.
    void progressed(double fraction);
    void noticed(const QString& message);

private:
    void submitWatch();
    void submit(std::optional<EventFilter> nextEvent = std::nullopt);
    void moveTo(Instant time);
    void show(SharedSnapshot snapshot);
    bool showsAnswers() const;
    void onFeedStopped();
    void dropFeed();
    void onFrame();
    void onResult();

    std::shared_ptr<SessionWorker> worker_;
    SessionTarget target_;
    Branch branch_;
    std::unique_ptr<LiveFeed> feed_;
    bool isFollowing_ = false;
    bool isInSlowMotion_ = false;
    bool pausesWhenAnswered_ = false;
    std::uint64_t settledSerial_ = 0;
    SharedSnapshot snapshot_;
    QTimer frames_;
    QElapsedTimer sinceFrame_;
    double speed_ = 1;
    /// Simulated time that has passed on the wall clock and has not been added to the target yet.
    std::chrono::duration<double, std::milli> unplayedTime_{};
};

/// Holds a session still for as long as it lives, as while a dialog is open.
class Pause {
public:
    explicit Pause(Session& session) : session_(session), wasPlaying_(session.isPlaying()) {
        session_.setPlaying(false);
    }
    ~Pause() { session_.setPlaying(wasPlaying_); }
    Pause(const Pause&) = delete;
    Pause& operator=(const Pause&) = delete;

private:
    Session& session_;
    bool wasPlaying_;
};

} // namespace lab
