#include "models/session/session.h"

#include "broker/sim/world/world.h"
#include "models/run/transit_recorder.h"
#include "models/run/work_pool.h"
#include "models/scenario/limits.h"
#include "models/text/words.h"

namespace lab {

namespace {

using namespace std::chrono_literals;

constexpr auto kFramePeriod = 16ms;
/// A run that cannot keep up with the chosen speed slows down, rather than fall ever further behind.
constexpr auto kLongestFrame = 500ms;

} // namespace

Session::Session(Scenario scenario, QObject* parent, std::int64_t checkpointBudget, PoolPriority priority)
    : QObject(parent),
      worker_(std::make_shared<SessionWorker>(
          [this] { QMetaObject::invokeMethod(this, &Session::onResult, Qt::QueuedConnection); },
          checkpointBudget, priority)) {
    frames_.setInterval(kFramePeriod);
    frames_.setTimerType(Qt::PreciseTimer);
    connect(&frames_, &QTimer::timeout, this, &Session::onFrame);
    open(std::move(scenario));
}

Session::~Session() {
    worker_->shutDown();
    releaseOnPool(std::move(worker_));
}

void Session::open(Scenario scenario) {
    dropFeed();
    target_.time = kStart;
    target_.watch.partition.reset();
    target_.watch.broker.reset();
    target_.watch.replicasOf.reset();
    target_.watch.record.reset();
    target_.watch.producer.clear();
    switchTo({std::make_shared<const Scenario>(std::move(scenario))});
    emit opened();
}

void Session::change(Scenario scenario) {
    switchTo(branch_.changedTo(std::move(scenario)));
}

void Session::switchTo(Branch branch) {
    branch_ = std::move(branch);
    target_.scenario = branch_.scenario;
    submit();
    emit scenarioChanged();
}

void Session::attach(std::unique_ptr<LiveFeed> feed) {
    dropFeed();
    feed_ = std::move(feed);
    connect(feed_.get(), &LiveFeed::noticed, this, &Session::noticed);
    connect(feed_.get(), &LiveFeed::stopped, this, &Session::onFeedStopped);
    target_.time = feed_->present();
    switchTo({feed_->scenario()});
    follow();
    emit feedChanged();
}

void Session::extend(const Scenario& changed) {
    feed_->extend(changed);
    switchTo(branch_.extendedTo(feed_->scenario()));
    follow();
}

void Session::follow() {
    isFollowing_ = true;
    moveTo(feed_->present());
    setPlaying(feed_->isOn());
}

void Session::onFeedStopped() {
    if (feed_->recordedAt(time())) {
        setPlaying(false);
        emit feedChanged();
    } else {
        dropFeed();
    }
}

void Session::dropFeed() {
    if (feed_) {
        // The feed is deleted later, because it may be in the middle of emitting stopped().
        LiveFeed* feed = feed_.release();
        feed->disconnect(this);
        feed->stop();
        feed->setParent(this);
        feed->deleteLater();
        emit feedChanged();
    }
}

void Session::playUntilAnswered() {
    if (!isPlaying()) {
        setPlaying(true);
        pausesWhenAnswered_ = true;
    }
}

/// In slow motion, a typed record is still on its way long after it has arrived.
bool Session::showsAnswers() const {
    const auto isTyped = [](const RecordsTransit& transit) {
        return transit.typed.has_value();
    };
    const bool isCatchingUp = isInSlowMotion_ && snapshot_->flow &&
                              (snapshot_->flow->transits.isPlayingRebalance() ||
                               std::ranges::any_of(snapshot_->flow->transits.records, isTyped));
    return snapshot_->areCommandsAnswered() && !isCatchingUp;
}

void Session::setPlaying(bool playing) {
    pausesWhenAnswered_ = false;
    if (playing == isPlaying()) {
        return;
    }
    if (playing) {
        unplayedTime_ = {};
        sinceFrame_.start();
        frames_.start();
    } else {
        frames_.stop();
    }
    emit playingChanged(playing);
}

void Session::seek(Instant time) {
    isFollowing_ = feed_ && time >= feed_->present();
    moveTo(time);
}

void Session::moveTo(Instant time) {
    target_.time = std::clamp(time, kStart, feed_ ? feed_->present() : kStart + limits::kDuration);
    submit();
}

void Session::stepToNextEvent(EventFilter filter) {
    setPlaying(false);
    isFollowing_ = false;
    if (isInSlowMotion_ && snapshot_ && snapshot_->flow && snapshot_->flow->transits.isPlayingRebalance()) {
        seek(time() + TransitRecorder::kGroupTravel);
        return;
    }
    const SharedSnapshot latest = feed_ ? feed_->recordedAt(kNever) : nullptr;
    if (!latest) {
        submit(filter);
        return;
    }
    const EventLog& events = latest->events;
    std::size_t next = firstEventFrom(events, time() + Duration(1));
    while (next < events.size() && !passes(filter, events[next])) {
        ++next;
    }
    seek(next < events.size() ? events[next].at : latest->now);
}

void Session::stepToPreviousEvent(EventFilter filter) {
    setPlaying(false);
    if (!snapshot_) {
        return;
    }
    const EventLog& events = snapshot_->events;
    std::size_t end = firstEventFrom(events, time());
    while (end > 0 && !passes(filter, events[end - 1])) {
        --end;
    }
    seek(end > 0 ? events[end - 1].at : kStart);
}

void Session::stopReplay() {
    if (!isSettled()) {
        setPlaying(false);
        isFollowing_ = false;
        ++target_.serial;
        SessionTarget stop = target_;
        stop.stopsShort = true;
        worker_->submit(std::move(stop));
    }
}

void Session::watchTrace(const std::optional<TraceRequest>& request) {
    if (std::exchange(target_.watch.trace, request) != request) {
        submitWatch();
    }
}

void Session::watchConsoles(const std::vector<std::string>& consumers) {
    if (std::exchange(target_.watch.consoles, consumers) != consumers) {
        submitWatch();
    }
}

void Session::watchReplicas(const std::optional<PartitionName>& partition) {
    if (std::exchange(target_.watch.replicasOf, partition) != partition) {
        submitWatch();
    }
}

void Session::followRecord(const std::optional<RecordAddress>& record) {
    if (std::exchange(target_.watch.record, record) != record) {
        submitWatch();
    }
}

void Session::watchConsumer(const std::string& name) {
    target_.watch.consumer = name;
    submitWatch();
}

void Session::watchProducer(const std::string& name) {
    if (std::exchange(target_.watch.producer, name) != name) {
        submitWatch();
    }
}

void Session::watchLog(const PartitionName& partition, std::optional<BrokerId> broker) {
    target_.watch.partition = partition;
    target_.watch.broker = broker;
    submitWatch();
}

/// What is watched has no bearing on the time, so a search for the next event goes on.
void Session::submitWatch() {
    submit(isSettled() ? std::nullopt : target_.nextEvent);
}

void Session::submit(std::optional<EventFilter> nextEvent) {
    ++target_.serial;
    target_.nextEvent = nextEvent;
    target_.horizon = feed_ ? feed_->present() : kNever;
    if (SharedSnapshot recorded = feed_ ? feed_->recordedAt(time()) : nullptr) {
        settledSerial_ = target_.serial;
        const SharedSnapshot frontier = std::exchange(branch_.frontier, feed_->recordedAt(kNever));
        if (recorded != snapshot_ || frontier != branch_.frontier) {
            show(std::move(recorded));
        }
    } else {
        worker_->submit(target_);
    }
}

void Session::show(SharedSnapshot snapshot) {
    snapshot_ = std::move(snapshot);
    if (!branch_.frontier || snapshot_->now >= branch_.frontier->now) {
        branch_.frontier = snapshot_;
    }
    emit snapshotChanged(snapshot_);
}

void Session::onFrame() {
    const Duration elapsed(sinceFrame_.restart());
    const double speed = feed_ ? 1 : speed_;
    unplayedTime_ = std::min<decltype(unplayedTime_)>(unplayedTime_ + elapsed * speed, kLongestFrame * speed);
    if (isSettled()) {
        const auto whole = std::chrono::floor<Duration>(unplayedTime_);
        unplayedTime_ -= whole;
        seek(isFollowing() ? kNever : time() + whole);
    }
}

void Session::onResult() {
    using Outcome = SessionResult::Outcome;
    const std::optional<SessionResult> result = worker_->takeResult();
    if (!result || result->serial != target_.serial) {
        return;
    }
    emit progressed(result->fractionDone);
    if (result->outcome == Outcome::Working) {
        return;
    }
    settledSerial_ = result->serial;
    if (result->outcome == Outcome::Failed) {
        setPlaying(false);
        emit noticed(
            filled(tr("The run has failed (%1). The scenario can still be saved."), result->failure));
        return;
    }
    target_.time = result->snapshot->now;
    show(result->snapshot);
    if (pausesWhenAnswered_ && showsAnswers()) {
        setPlaying(false);
    }
    if (result->outcome == Outcome::NoNextEvent) {
        emit noticed(feed_ ? tr("No such event has happened since.")
                           : filled(tr("No such event comes in the next %1."), SessionWorker::kLookAhead));
    } else if (result->outcome == Outcome::WorldFull) {
        setPlaying(false);
        emit noticed(filled(tr("The run stops here: %1."), result->failure));
    }
}

} // namespace lab
