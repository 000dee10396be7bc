#include "models/session/comparison_job.h"

#include "broker/world/world.h"

#include <QPromise>
#include <QThreadPool>

namespace lab {

namespace {

class Cancelled : public std::exception {};

ComparisonJob::Result compareOrGiveUp(const Scenario& scenario, Instant at,
                                      QPromise<ComparisonJob::Result>& promise) {
    const auto progress = [&promise](double fraction) {
        if (promise.isCanceled()) {
            throw Cancelled();
        }
        promise.setProgressValue(static_cast<int>(fraction * 100));
    };
    try {
        return std::make_shared<const Comparison>(compareStrategies(scenario, at, progress));
    } catch (const std::exception&) {
        return nullptr;
    }
}

} // namespace

ComparisonJob::ComparisonJob(std::shared_ptr<const Scenario> scenario, Instant at, QObject* parent)
    : QObject(parent) {
    connect(&watcher_, &QFutureWatcherBase::progressValueChanged, this, &ComparisonJob::progressed);
    connect(&watcher_, &QFutureWatcherBase::finished, this, [this] { emit finished(watcher_.result()); });
    auto promise = std::make_shared<QPromise<Result>>();
    promise->start();
    promise->setProgressRange(0, 100);
    watcher_.setFuture(promise->future());
    QThreadPool::globalInstance()->start([promise, scenario = std::move(scenario), at] {
        promise->addResult(compareOrGiveUp(*scenario, at, *promise));
        promise->finish();
    });
}

ComparisonJob::~ComparisonJob() {
    watcher_.cancel();
}

} // namespace lab
