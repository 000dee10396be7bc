#include "models/session/session_worker.h"

#include "models/run/exception_text.h"
#include "models/run/progress.h"
#include "models/run/record_follower.h"
#include "models/run/run.h"
#include "models/shell/terminals.h"

#include <QDeadlineTimer>

#include <utility>

namespace lab {

namespace {

/// A task that runs no longer than this notices a new target soon, and leaves the pool to others.
constexpr std::chrono::milliseconds kTaskTime{40};
/// A task ends between two moments if it can. A moment that is still going on after this is interrupted.
constexpr std::chrono::milliseconds kLongestTaskTime{200};
constexpr Duration kStep{100};

class TaskTimeOver : public std::exception {};

/// Calls `advance` again and again until it returns true, or the task's time is over. Returns whether
/// `advance` returned true.
bool repeatBriefly(const std::function<bool(const StepHook&)>& advance) {
    const QDeadlineTimer wish(kTaskTime);
    const StepHook interruptIfLate = everyFewSteps([limit = QDeadlineTimer(kLongestTaskTime)] {
        if (limit.hasExpired()) {
            throw TaskTimeOver();
        }
    });
    try {
        while (!advance(interruptIfLate)) {
            if (wish.hasExpired()) {
                return false;
            }
        }
        return true;
    } catch (const TaskTimeOver&) {
        return false;
    }
}

/// Below 1 even at `goal`, as that moment has yet to be worked through.
double fractionOfTheWay(Instant now, Instant goal) {
    return toSeconds(now) / toSeconds(goal + Duration(1));
}

} // namespace

/// Looks for the next event in a copy of the world, so that the run stays where it is if there is none.
struct SessionWorker::Search {
    std::uint64_t serial = 0;
    World world;
    Instant giveUpAt;
    std::optional<Instant> found;

    bool isOver() const { return found || world.isFull() || world.nextActivity() > giveUpAt; }
};

SessionWorker::SessionWorker(std::function<void()> onResult, std::int64_t checkpointBudget,
                             PoolPriority priority)
    : priority_(priority), onResult_(std::move(onResult)), checkpoints_(checkpointBudget) {}

SessionWorker::~SessionWorker() = default;

void SessionWorker::submit(SessionTarget target) {
    const std::scoped_lock lock(mutex_);
    target_ = std::move(target);
    if (!std::exchange(isTaskQueued_, true)) {
        startTask();
    }
}

std::optional<SessionResult> SessionWorker::takeResult() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(result_, std::nullopt);
}

void SessionWorker::shutDown() {
    const std::scoped_lock lock(mutex_);
    onResult_ = nullptr;
}

void SessionWorker::startTask() {
    workPool().start([self = shared_from_this()] { self->runTask(); }, static_cast<int>(priority_));
}

void SessionWorker::runTask() {
    std::unique_lock lock(mutex_);
    const SessionTarget target = target_;
    lock.unlock();

    SessionResult result = workOrFail(target);

    lock.lock();
    isTaskQueued_ =
        onResult_ && (result.outcome == SessionResult::Outcome::Working || target_.serial != target.serial);
    result_ = std::move(result);
    if (onResult_) {
        onResult_();
    }
    if (isTaskQueued_) {
        startTask();
    }
}

/// An exception that left a pool task would end the process, and with it the user's unsaved work.
SessionResult SessionWorker::workOrFail(const SessionTarget& target) {
    try {
        return work(target);
    } catch (const std::exception& error) {
        run_.reset();
        tracer_.reset();
        follower_.reset();
        search_.reset();
        checkpoints_.clear();
        return {.serial = target.serial,
                .outcome = SessionResult::Outcome::Failed,
                .failure = ExceptionText::of(error)};
    }
}

SessionResult SessionWorker::work(const SessionTarget& target) {
    using Outcome = SessionResult::Outcome;
    if (search_ && search_->serial != target.serial) {
        search_.reset();
    }
    const Instant time = search_ ? search_->found.value_or(target.time) : target.time;
    rewindIfNeeded(target.scenario, time);
    const auto finish = [&](Outcome outcome) {
        SharedSnapshot snapshot = takeSnapshot(*run_, target.watch, replayed());
        return SessionResult{target.serial, outcome, freedOnPool(std::move(snapshot))};
    };
    const auto working = [&](double fraction) {
        return SessionResult{.serial = target.serial, .outcome = Outcome::Working, .fractionDone = fraction};
    };

    try {
        if (target.stopsShort) {
            if (!advanceBriefly(run_->now()) || !traceBriefly(target.watch.trace)) {
                tracer_.reset();
            }
            follower_.reset();
            return finish(Outcome::Reached);
        }
        if (!advanceBriefly(time)) {
            return working(fractionOfTheWay(run_->now(), time));
        }
        if (!traceBriefly(target.watch.trace)) {
            return working(fractionOfTheWay(tracer_->now(), time));
        }
        if (!followBriefly(target.watch.record)) {
            return working(fractionOfTheWay(follower_->now(), time));
        }
        if (!target.nextEvent || (search_ && search_->found)) {
            return finish(Outcome::Reached);
        }
        if (!search_) {
            startSearch(target);
        }
        searchBriefly(*search_, *target.nextEvent);
        if (search_->isOver() && !search_->found) {
            return finish(Outcome::NoNextEvent);
        }
        return working(toSeconds(search_->world.now() - time) / toSeconds(kLookAhead));
    } catch (const WorldFull& full) {
        SessionResult result = finish(Outcome::WorldFull);
        result.failure = ExceptionText::of(full);
        return result;
    }
}

void SessionWorker::startSearch(const SessionTarget& target) {
    search_ = std::make_unique<Search>(
        Search{target.serial, run_->world(), std::min(target.time + kLookAhead, target.horizon)});
    // Nobody would take the copies of its messages.
    search_->world.tap({});
}

/// Leaves the run at the nearest moment from which it can reach `time` under that scenario.
void SessionWorker::rewindIfNeeded(const std::shared_ptr<const Scenario>& scenario, Instant time) {
    if (run_ && run_->scenario() != scenario) {
        tracer_.reset();
        follower_.reset();
    }
    checkpoints_.adopt(scenario);
    const Run* checkpoint = checkpoints_.latestAt(time);
    const bool canGoOn = run_ && run_->now() <= time && run_->adopt(scenario);
    if (!canGoOn || (checkpoint != nullptr && checkpoint->now() > run_->now())) {
        run_.reset();
        run_ = checkpoint != nullptr ? std::make_unique<Run>(*checkpoint) : std::make_unique<Run>(scenario);
    }
}

/// Returns whether the trace, if one is wanted, has caught up with the run.
bool SessionWorker::traceBriefly(const std::optional<TraceRequest>& wanted) {
    if (!wanted) {
        tracer_.reset();
        return true;
    }
    TraceRequest request = *wanted;
    const Instant end = std::min(request.to, run_->now());
    request.from = std::min(request.from, end);
    if (!tracer_ || !tracer_->adopt(request, end, run_->world().names())) {
        tracer_.reset();
        const Run* checkpoint = checkpoints_.latestAt(request.from - Duration(1));
        tracer_ =
            std::make_unique<Tracer>(checkpoint != nullptr ? checkpoint->world() : worldOf(*run_->scenario()),
                                     request, run_->world().names());
    }
    return repeatBriefly([&](const StepHook& beforeStep) {
        tracer_->advanceTo(std::min(end, tracer_->now() + kStep), beforeStep);
        return tracer_->now() == end;
    });
}

/// Returns whether the run has reached `time`.
bool SessionWorker::advanceBriefly(Instant time) {
    return repeatBriefly([&](const StepHook& beforeStep) {
        run_->advanceTo(std::min({time, run_->now() + kStep, run_->world().nextActivity()}), beforeStep);
        checkpoints_.offer(*run_);
        return run_->now() == time;
    });
}

/// Returns whether the journey of the record, if one is followed, has caught up with the run.
bool SessionWorker::followBriefly(const std::optional<RecordAddress>& wanted) {
    std::optional<RecordJourney> journey =
        wanted ? RecordFollower::find(run_->world(), *wanted) : std::nullopt;
    if (!journey) {
        follower_.reset();
        return true;
    }
    if (!follower_ || !follower_->journey().isOfSameRecordAs(*journey) || follower_->now() > run_->now()) {
        const Run* checkpoint = checkpoints_.latestAt(journey->record.timestamp - Duration(1));
        // A real producer may give its records any timestamp.
        const bool isEarlyEnough = checkpoint != nullptr && !journey->record.payload->packed;
        follower_ = std::make_unique<RecordFollower>(
            isEarlyEnough ? checkpoint->world() : worldOf(*run_->scenario()), std::move(*journey));
    }
    return repeatBriefly([&](const StepHook& beforeStep) {
        follower_->advanceTo(std::min(run_->now(), follower_->now() + kStep), beforeStep);
        return follower_->now() == run_->now();
    });
}

Replayed SessionWorker::replayed() const {
    return {.trace = tracer_ ? tracer_->trace() : nullptr,
            .journey = follower_ ? std::make_shared<const RecordJourney>(follower_->journey()) : nullptr};
}

void SessionWorker::searchBriefly(Search& search, EventFilter filter) {
    const QDeadlineTimer deadline(kTaskTime);
    const EventLog& events = search.world.events();
    while (!search.isOver() && !deadline.hasExpired()) {
        std::size_t next = events.size();
        search.world.step();
        for (; next < events.size(); ++next) {
            if (passes(filter, events[next])) {
                search.found = search.world.now();
            }
        }
    }
}

} // namespace lab
