#include "models/session/background_job.h"

#include "models/run/exception_text.h"

#include <QPromise>

#include <memory>

namespace lab {

namespace {

class Cancelled : public std::exception {};

QString failureOf(const BackgroundJob::Work& work, QPromise<QString>& promise) {
    // A job that was cancelled while it was queued need not start.
    if (promise.isCanceled()) {
        return {};
    }
    try {
        work([&promise](double fraction) {
            if (promise.isCanceled()) {
                throw Cancelled();
            }
            promise.setProgressValue(static_cast<int>(fraction * 100));
        });
        return {};
    } catch (const std::exception& error) {
        return ExceptionText::of(error);
    }
}

} // namespace

BackgroundJob::BackgroundJob(Work work, QObject* parent, PoolPriority priority) : QObject(parent) {
    connect(&watcher_, &QFutureWatcherBase::progressValueChanged, this, &BackgroundJob::progressed);
    connect(&watcher_, &QFutureWatcherBase::finished, this, [this] { emit finished(watcher_.result()); });
    auto promise = std::make_shared<QPromise<QString>>();
    promise->start();
    promise->setProgressRange(0, 100);
    watcher_.setFuture(promise->future());
    workPool().start(
        [promise, work = std::move(work)] {
            promise->addResult(failureOf(work, *promise));
            promise->finish();
        },
        static_cast<int>(priority));
}

BackgroundJob::~BackgroundJob() {
    watcher_.cancel();
}

} // namespace lab
