#include "models/watch/watched_cluster.h"

#include "models/run/work_pool.h"
#include "models/text/words.h"
#include "models/watch/cluster_probe.h"
#include "models/watch/watch_history.h"

namespace lab {

namespace {

constexpr Duration kLookPeriod = std::chrono::seconds(1);
constexpr int kFirstLookTries = 3;
/// Roughly how many partitions all snapshots together may show.
constexpr std::size_t kSnapshotBudget = 500'000;
constexpr std::size_t kMostSnapshots = 3600;
constexpr std::size_t kFewestSnapshots = 4;

std::size_t weightOf(const Snapshot& snapshot) {
    std::size_t weight = snapshot.sighting->observation->state.partitions.size() + 1;
    for (const GroupView& group : snapshot.groups) {
        weight += group.partitions.size() + group.consumers.size();
    }
    return weight;
}

} // namespace

struct WatchedCluster::Watcher {
    Watcher(const WatchTarget& target, std::shared_ptr<const Scenario> scenario)
        : probe(target), history(std::move(scenario)) {}

    void look(const Progress& progress) {
        try {
            Observation seen = probe.look(progress);
            result =
                history.add(clock.isValid() ? kStart + Duration(clock.elapsed()) : kStart, std::move(seen));
            if (!clock.isValid()) {
                clock.start();
            }
        } catch (const ClusterUnreachable& error) {
            isRefused = error.isRefused;
            if (!clock.isValid()) {
                throw;
            }
            result = history.addFailure(kStart + Duration(clock.elapsed()), error.what());
        }
    }

    ClusterProbe probe;
    WatchHistory history;
    /// Time 0 is that of the first look that succeeds.
    QElapsedTimer clock;
    SharedSnapshot result;
    bool isRefused = false;
};

WatchedCluster::WatchedCluster(const WatchTarget& target)
    : bootstrap_(target.bootstrap),
      scenario_(std::make_shared<const Scenario>(Scenario{
          .title = filled(tr("The cluster at %1"), target.bootstrap.section(',', 0, 0)).toStdString()})),
      watcher_(std::make_shared<Watcher>(target, scenario_)) {
    nextLook_.setSingleShot(true);
    connect(&nextLook_, &QTimer::timeout, this, &WatchedCluster::look);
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
    job_.reset();
    // Closing librdkafka's connections can take a second.
    workPool().start(
        [last = std::make_shared<std::shared_ptr<Watcher>>(std::move(watcher_))] { last->reset(); });
}

void WatchedCluster::look() {
    lookTime_.start();
    job_ = std::make_unique<BackgroundJob>(
        [watcher = watcher_](const Progress& progress) { watcher->look(progress); }, nullptr);
    // Queued, as a receiver may stop the watching, and so destroy the sender.
    connect(job_.get(), &BackgroundJob::finished, this, &WatchedCluster::onLooked, Qt::QueuedConnection);
}

void WatchedCluster::onLooked(const QString& failure) {
    if (!isOn()) {
        return;
    }
    if (failure.isEmpty()) {
        // A cluster that is slow to answer is asked less often.
        const Duration took(lookTime_.elapsed());
        nextLook_.start(std::max(kLookPeriod - took, std::min(took, kLookPeriod * 2)));
        keep(watcher_->result);
        emit looked();
    } else if (snapshots_.empty() && !watcher_->isRefused && ++failedFirstLooks_ < kFirstLookTries) {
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
