#pragma once

#include "models/evidence/watch/watch_target.h"
#include "models/session/background_job.h"
#include "models/session/live_feed.h"

#include <QElapsedTimer>
#include <QTimer>

namespace lab {

/// Polls a real cluster on the thread pool, and keeps the snapshots. One round of requests is called a look.
class WatchedCluster : public LiveFeed {
    Q_OBJECT

public:
    /// Starts watching at once. Throws InputError if librdkafka refuses the settings.
    explicit WatchedCluster(const WatchTarget& target);
    ~WatchedCluster() override;

    const QString& bootstrap() const { return bootstrap_; }
    /// Null until looked() has been emitted.
    SharedSnapshot latest() const { return snapshots_.empty() ? nullptr : snapshots_.back(); }

    std::shared_ptr<const Scenario> scenario() const override { return scenario_; }
    Instant present() const override { return latest()->now; }
    SharedSnapshot recordedAt(Instant time) const override;
    void extend(const Scenario& changed) override;

signals:
    /// A look has ended with a new snapshot, fresh or stale.
    void looked();
    /// A look is taking too long, and a stale snapshot has been added to keep the present moving.
    void delayed();
    /// No look at the cluster has succeeded, and no more will be tried.
    void failed(const QString& message);

private:
    class Watcher;

    void shutDown() override;
    void look();
    void onLooked(const QString& failure);
    void onOverdue();
    void keep(SharedSnapshot snapshot);

    QString bootstrap_;
    std::shared_ptr<const Scenario> scenario_;
    std::shared_ptr<Watcher> watcher_;
    std::unique_ptr<BackgroundJob> job_;
    QTimer nextLook_;
    QTimer overdue_;
    QElapsedTimer lookTime_;
    Duration quickestLook_ = Duration::max();
    int failedFirstLooks_ = 0;
    /// In order of time. Every second one is dropped whenever there are too many.
    std::vector<SharedSnapshot> snapshots_;
};

} // namespace lab
