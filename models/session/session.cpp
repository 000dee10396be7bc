#include "models/session/session.h"

#include "broker/world/world.h"
#include "models/scenario/limits.h"
#include "models/text/words.h"

namespace lab {

namespace {

using namespace std::chrono_literals;

constexpr auto kFramePeriod = 16ms;
/// A run that cannot keep up with the chosen speed slows down, rather than fall ever further behind.
constexpr auto kLongestFrame = 500ms;

} // namespace

Session::Session(Scenario scenario, QObject* parent, std::int64_t checkpointBudget)
    : QObject(parent),
      worker_(std::make_shared<SessionWorker>(
          [this] { QMetaObject::invokeMethod(this, &Session::onResult, Qt::QueuedConnection); },
          checkpointBudget)) {
    frames_.setInterval(kFramePeriod);
    frames_.setTimerType(Qt::PreciseTimer);
    connect(&frames_, &QTimer::timeout, this, &Session::onFrame);
    open(std::move(scenario));
}

Session::~Session() {
    worker_->shutDown();
}

void Session::open(Scenario scenario) {
    order_.time = kStart;
    order_.watch.partition.reset();
    order_.watch.broker.reset();
    switchTo({std::make_shared<const Scenario>(std::move(scenario))});
    emit opened();
}

void Session::change(Scenario scenario) {
    switchTo(branch_.changedTo(std::move(scenario)));
}

void Session::switchTo(Branch branch) {
    branch_ = std::move(branch);
    order_.scenario = branch_.scenario;
    submit();
    emit scenarioChanged();
}

void Session::setPlaying(bool playing) {
    if (playing == isPlaying()) {
        return;
    }
    if (playing) {
        owed_ = {};
        sinceFrame_.start();
        frames_.start();
    } else {
        frames_.stop();
    }
    emit playingChanged(playing);
}

void Session::seek(Instant time) {
    order_.time = std::clamp(time, kStart, kStart + limits::kDuration);
    submit();
}

void Session::stepToNextEvent(EventFilter filter) {
    setPlaying(false);
    submit(filter);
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
        seek(std::min(replayedTo_, time()));
    }
}

void Session::watchTrace(const std::optional<TraceRequest>& request) {
    if (std::exchange(order_.watch.trace, request) != request) {
        submit(isSettled() ? std::nullopt : order_.nextEvent);
    }
}

void Session::watchConsumer(const std::string& name) {
    order_.watch.consumer = name;
    submit();
}

void Session::watchLog(const PartitionName& partition, std::optional<BrokerId> broker) {
    order_.watch.partition = partition;
    order_.watch.broker = broker;
    submit();
}

void Session::submit(std::optional<EventFilter> nextEvent) {
    ++order_.serial;
    order_.nextEvent = nextEvent;
    worker_->submit(order_);
}

void Session::onFrame() {
    const Duration elapsed(sinceFrame_.restart());
    owed_ = std::min<decltype(owed_)>(owed_ + elapsed * speed_, kLongestFrame * speed_);
    if (isSettled()) {
        const auto whole = std::chrono::floor<Duration>(owed_);
        owed_ -= whole;
        seek(time() + whole);
    }
}

void Session::onResult() {
    using Outcome = SessionResult::Outcome;
    const std::optional<SessionResult> result = worker_->takeResult();
    if (!result || result->serial != order_.serial) {
        return;
    }
    emit progressed(result->fractionDone);
    if (result->outcome == Outcome::Working) {
        replayedTo_ = result->reached;
        return;
    }
    settledSerial_ = result->serial;
    if (result->outcome == Outcome::Failed) {
        setPlaying(false);
        emit noticed(
            filled(tr("The run has failed (%1). The scenario can still be saved."), result->failure));
        return;
    }
    snapshot_ = result->snapshot;
    order_.time = snapshot_->now;
    replayedTo_ = snapshot_->now;
    if (!branch_.frontier || snapshot_->now >= branch_.frontier->now) {
        branch_.frontier = snapshot_;
    }
    emit snapshotChanged(snapshot_);
    if (result->outcome == Outcome::NoNextEvent) {
        emit noticed(filled(tr("No such event comes in the next %1."), SessionWorker::kLookAhead));
    } else if (result->outcome == Outcome::WorldFull) {
        setPlaying(false);
        emit noticed(filled(tr("The logs have reached the limit of %1 records, so the run stops here."),
                            kMaxStoredRecords));
    }
}

} // namespace lab
