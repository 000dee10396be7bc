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

Session::Session(Scenario scenario, QObject* parent)
    : QObject(parent), worker_(std::make_shared<SessionWorker>([this] {
          QMetaObject::invokeMethod(this, &Session::onResult, Qt::QueuedConnection);
      })) {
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
    change(std::move(scenario));
}

void Session::change(Scenario scenario) {
    order_.scenario = std::make_shared<const Scenario>(std::move(scenario));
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
    order_.time = std::min(time, kStart + limits::kDuration);
    submit();
}

void Session::stepToNextEvent(EventFilter filter) {
    setPlaying(false);
    submit(filter);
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
