#include "models/evidence/watch/watched_cluster.h"

#include "models/evidence/watch/cluster_probe.h"
#include "models/evidence/watch/watch_history.h"
#include "models/run/work_pool.h"
#include "models/text/words.h"

#include <mutex>

namespace lab {

namespace {

constexpr Duration kLookPeriod = std::chrono::seconds(1);
/// A look counts as overdue after this, although it waits far longer for a silent broker. Together with the
/// pause between looks, this marks the picture as stale within 2.5 s.
constexpr Duration kOverdueAfter{1500};
constexpr int kFirstLookTries = 3;
/// Roughly how many partitions all snapshots together may show.
constexpr std::size_t kSnapshotBudget = 500'000;
constexpr std::size_t kMostSnapshots = 3600;
constexpr std::size_t kFewestSnapshots = 4;

std::size_t weightOf(const Snapshot& snapshot) {
    std::size_t weight = snapshot.realCluster->observation->state.partitions.size() + 1;
    for (const GroupView& group : snapshot.groups) {
        weight += group.partitions.size() + group.consumers.size();
    }
    return weight;
}

} // namespace

/// The state that two threads share: the pool's, which looks at the cluster, and the window's, which notes
/// when a look is overdue.
class WatchedCluster::Watcher {
public:
    Watcher(const WatchTarget& target, std::shared_ptr<const Scenario> scenario)
        : probe_(target), history_(std::move(scenario)) {}

    void look(const Progress& progress) {
        try {
            ClusterObservation seen = probe_.look(progress);
            const std::scoped_lock lock(mutex_);
            result_ = history_.add(clock_.isValid() ? now() : kStart, std::move(seen));
            if (!clock_.isValid()) {
                clock_.start();
            }
        } catch (const ClusterUnreachable& error) {
            const std::scoped_lock lock(mutex_);
            isRefused_ = error.isRefused;
            if (!clock_.isValid()) {
                throw;
            }
            result_ = history_.addFailure(now(), error.what());
        }
    }

    /// A stale snapshot of the present. Null if the look has ended meanwhile, or is just ending.
    SharedSnapshot noteDelay() {
        const std::unique_lock lock(mutex_, std::try_to_lock);
        return lock.owns_lock() && !result_ ? history_.addDelay(now()) : nullptr;
    }

    /// Call these two only after the look has ended, as they take no lock.
    SharedSnapshot takeResult() { return std::exchange(result_, nullptr); }
    bool isRefused() const { return isRefused_; }

private:
    Instant now() const { return kStart + Duration(clock_.elapsed()); }

    ClusterProbe probe_;
    /// Guards all the members below.
    std::mutex mutex_;
    WatchHistory history_;
    /// Time 0 is that of the first look that succeeds.
    QElapsedTimer clock_;
    SharedSnapshot result_;
    bool isRefused_ = false;
};

WatchedCluster::WatchedCluster(const WatchTarget& target)
    : bootstrap_(target.bootstrap),
      scenario_(std::make_shared<const Scenario>(Scenario{
          .title = filled(tr("The cluster at %1"), target.bootstrap.section(',', 0, 0)).toStdString()})),
      watcher_(std::make_shared<Watcher>(target, scenario_)) {
    nextLook_.setSingleShot(true);
    connect(&nextLook_, &QTimer::timeout, this, &WatchedCluster::look);
    overdue_.setSingleShot(true);
    connect(&overdue_, &QTimer::timeout, this, &WatchedCluster::onOverdue);
    look();
}

WatchedCluster::~WatchedCluster() {
    WatchedCluster::shutDown();
}

SharedSnapshot WatchedCluster::recordedAt(Instant time) const {
    return *std::prev(std::ranges::upper_bound(snapshots_, time, {}, &Snapshot::now));
}

void WatchedCluster::extend(const Scenario& /*changed*/) {
    throw InputError(tr("a real cluster is only watched. Make a scenario of it to experiment."));
}

void WatchedCluster::shutDown() {
    nextLook_.stop();
    overdue_.stop();
    job_.reset();
    // Closing librdkafka's connections can take a second.
    workPool().start(
        [last = std::make_shared<std::shared_ptr<Watcher>>(std::move(watcher_))] { last->reset(); });
}

void WatchedCluster::look() {
    lookTime_.start();
    if (!snapshots_.empty()) {
        // A cluster that is always slow to answer is given more time.
        overdue_.start(std::max(kOverdueAfter, quickestLook_ * 3 / 2));
    }
    job_ = std::make_unique<BackgroundJob>(
        [watcher = watcher_](const Progress& progress) { watcher->look(progress); }, nullptr);
    // Queued, as a receiver may stop the watching, and so destroy the sender.
    connect(job_.get(), &BackgroundJob::finished, this, &WatchedCluster::onLooked, Qt::QueuedConnection);
}

void WatchedCluster::onLooked(const QString& failure) {
    if (!isOn()) {
        return;
    }
    overdue_.stop();
    if (failure.isEmpty()) {
        // A cluster that is slow to answer is asked less often.
        const Duration took(lookTime_.elapsed());
        nextLook_.start(std::max(kLookPeriod - took, std::min(took, kLookPeriod * 2)));
        quickestLook_ = std::min(quickestLook_, took);
        keep(watcher_->takeResult());
        emit looked();
    } else if (snapshots_.empty() && !watcher_->isRefused() && ++failedFirstLooks_ < kFirstLookTries) {
        nextLook_.start(0);
    } else {
        stop();
        if (snapshots_.empty()) {
            emit failed(failure);
        } else {
            emit noticed(failure);
        }
    }
}

void WatchedCluster::onOverdue() {
    overdue_.start(kLookPeriod);
    if (SharedSnapshot stale = watcher_->noteDelay()) {
        keep(std::move(stale));
        emit delayed();
    }
}

void WatchedCluster::keep(SharedSnapshot snapshot) {
    if (snapshots_.size() >=
        std::clamp(kSnapshotBudget / weightOf(*snapshot), kFewestSnapshots, kMostSnapshots)) {
        for (std::size_t index = 1; index < snapshots_.size(); index += 2) {
            snapshots_[index].reset();
        }
        std::erase(snapshots_, nullptr);
    }
    snapshots_.push_back(freedOnPool(std::move(snapshot)));
}

} // namespace lab
