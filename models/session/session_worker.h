#pragma once

#include "models/run/snapshot.h"
#include "models/run/tracer.h"
#include "models/run/work_pool.h"
#include "models/session/checkpoints.h"
#include "models/story/event_filter.h"

#include <functional>
#include <memory>
#include <mutex>
#include <optional>

namespace lab {

class RecordFollower;

/// What the window wants to see. Each target replaces the one before.
struct SessionTarget {
    std::uint64_t serial = 0;
    std::shared_ptr<const Scenario> scenario;
    Instant time;
    /// Go on from `time` to the next event that passes this filter.
    std::optional<EventFilter> nextEvent;
    /// The search for the next event stops at this time.
    Instant horizon = kNever;
    Watch watch;
    /// Show the run as far as it has come, even in the middle of a moment, instead of going on to `time`.
    bool stopsShort = false;
};

struct SessionResult {
    enum class Outcome {
        /// A long replay is under way, and there is no snapshot yet.
        Working,
        Reached,
        NoNextEvent,
        WorldFull,
        /// The engine threw, and there is no snapshot.
        Failed,
    };

    std::uint64_t serial = 0;
    Outcome outcome = Outcome::Reached;
    SharedSnapshot snapshot;
    double fractionDone = 1;
    /// Why the world is full, or the engine threw.
    QString failure;
};

/// Brings a run to the state of the newest target, in short tasks on the work pool. Targets and
/// results cross between threads through one mutex; the run itself belongs to whichever task is running.
class SessionWorker : public std::enable_shared_from_this<SessionWorker> {
public:
    /// How far "next event" looks ahead.
    static constexpr Duration kLookAhead = std::chrono::minutes(10);

    /// `onResult` is called on a pool thread when a result is ready to take.
    SessionWorker(std::function<void()> onResult, std::int64_t checkpointBudget, PoolPriority priority);
    ~SessionWorker();
    SessionWorker(const SessionWorker&) = delete;
    SessionWorker& operator=(const SessionWorker&) = delete;

    void submit(SessionTarget target);
    std::optional<SessionResult> takeResult();
    /// After this returns, `onResult` is never called again.
    void shutDown();

private:
    struct Search;

    void startTask();
    void runTask();
    SessionResult work(const SessionTarget& target);
    SessionResult workOrFail(const SessionTarget& target);
    bool advanceBriefly(Instant time);
    void rewindIfNeeded(const std::shared_ptr<const Scenario>& scenario, Instant time);
    bool traceBriefly(const std::optional<TraceRequest>& wanted);
    bool followBriefly(const std::optional<RecordAddress>& wanted);
    Replayed replayed() const;
    void startSearch(const SessionTarget& target);
    static void searchBriefly(Search& search, EventFilter filter);

    PoolPriority priority_;
    std::mutex mutex_;
    std::function<void()> onResult_;
    SessionTarget target_;
    std::optional<SessionResult> result_;
    bool isTaskQueued_ = false;

    std::unique_ptr<Run> run_;
    Checkpoints checkpoints_;
    std::unique_ptr<Tracer> tracer_;
    std::unique_ptr<RecordFollower> follower_;
    std::unique_ptr<Search> search_;
};

} // namespace lab
