#pragma once

#include "models/charts/comparison.h"

#include <QFutureWatcher>
#include <QObject>

namespace lab {

/// Compares the strategies on the thread pool. Destroying the job cancels it.
class ComparisonJob : public QObject {
    Q_OBJECT

public:
    using Result = std::shared_ptr<const Comparison>;

    ComparisonJob(std::shared_ptr<const Scenario> scenario, Instant at, QObject* parent = nullptr);
    ~ComparisonJob() override;

signals:
    void progressed(int percent);
    /// Null if a run failed, as by outgrowing its limit.
    void finished(const lab::ComparisonJob::Result& comparison);

private:
    QFutureWatcher<Result> watcher_;
};

} // namespace lab
