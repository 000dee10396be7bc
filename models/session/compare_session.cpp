#include "models/session/compare_session.h"

#include "models/run/work_pool.h"
#include "models/session/background_job.h"

#include <numeric>

namespace lab {

CompareSession::CompareSession(VariantSet variantSet, QObject* parent)
    : QObject(parent),
      variantSet_(freedOnPool(std::make_shared<const VariantSet>(std::move(variantSet)))),
      fractions_(variantSet_->variants.size()) {
    for (const Variant& variant : variantSet_->variants) {
        const std::size_t row = sessions_.size();
        // At the usual priority, the window's own run would wait behind every row, and its playhead would
        // stutter.
        auto* session = sessions_.emplace_back(new Session(
            variant.scenario, this, Checkpoints::kUsualBudget / std::ssize(fractions_), PoolPriority::Low));
        connect(session, &Session::snapshotChanged, this, &CompareSession::onSnapshot);
        connect(session, &Session::noticed, this, &CompareSession::fail);
        connect(session, &Session::progressed, this, [this, row](double fraction) {
            fractions_[row] = fraction;
            if (fraction < 1) {
                emit progressed(std::accumulate(fractions_.begin(), fractions_.end(), 0.0) /
                                static_cast<double>(fractions_.size()));
            }
        });
    }
}

void CompareSession::seek(Instant time) {
    wanted_ = time;
    if (stage_ == Stage::Idle) {
        startSeek();
    }
}

void CompareSession::onSnapshot() {
    if (stage_ != Stage::Seeking || !std::ranges::all_of(sessions_, &Session::isSettled)) {
        return;
    }
    std::vector<SharedSnapshot> snapshots;
    snapshots.reserve(sessions_.size());
    for (const Session* session : sessions_) {
        snapshots.push_back(session->snapshot());
    }
    startComparing(std::move(snapshots));
}

void CompareSession::startComparing(std::vector<SharedSnapshot> snapshots) {
    stage_ = Stage::Comparing;
    const auto comparison = freedOnPool(std::make_shared<Comparison>());
    const auto work = [comparison, variantSet = variantSet_,
                       rows = std::move(snapshots)](const Progress& /*progress*/) {
        *comparison = compare(*variantSet, rows);
    };
    auto* job = new BackgroundJob(work, this);
    connect(job, &BackgroundJob::finished, this, [this, job, comparison](const QString& failure) {
        job->deleteLater();
        if (!failure.isEmpty()) {
            fail(failure);
        } else if (stage_ == Stage::Comparing) {
            onCompared(comparison);
        }
    });
}

void CompareSession::onCompared(const std::shared_ptr<const Comparison>& comparison) {
    stage_ = Stage::Idle;
    if (wanted_) {
        startSeek();
    }
    emit compared(comparison);
}

void CompareSession::fail(const QString& message) {
    stage_ = Stage::Failed;
    emit failed(message);
}

void CompareSession::startSeek() {
    stage_ = Stage::Seeking;
    std::ranges::fill(fractions_, 0);
    for (Session* session : sessions_) {
        session->seek(*wanted_);
    }
    wanted_.reset();
}

} // namespace lab
