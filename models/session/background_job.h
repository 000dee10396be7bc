#pragma once

#include "models/run/progress.h"
#include "models/run/work_pool.h"

#include <QFutureWatcher>
#include <QObject>

#include <functional>

namespace lab {

/// Long work on the thread pool. Destroying the job cancels it, at its next report of progress.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    using Work = std::function<void(const Progress& progress)>;

    /// The work may outlive the job, so it must own whatever it uses.
    BackgroundJob(Work work, QObject* parent, PoolPriority priority = PoolPriority::Usual);
    ~BackgroundJob() override;

signals:
    void progressed(int percent);
    /// `failure` is empty unless the work threw.
    void finished(const QString& failure);

private:
    QFutureWatcher<QString> watcher_;
};

} // namespace lab
