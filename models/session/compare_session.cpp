#include "models/session/compare_session.h"

#include <numeric>

namespace lab {

CompareSession::CompareSession(Lineup lineup, QObject* parent)
    : QObject(parent), lineup_(std::move(lineup)), fractions_(lineup_.variants.size()) {
    for (const Variant& variant : lineup_.variants) {
        const std::size_t row = sessions_.size();
        auto* session = sessions_.emplace_back(
            new Session(variant.scenario, this, Checkpoints::kUsualBudget / std::ssize(fractions_)));
        connect(session, &Session::snapshotChanged, this, &CompareSession::onSnapshot);
        connect(session, &Session::noticed, this, &CompareSession::failed);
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
    if (!isSeeking_) {
        startSeek();
    }
}

void CompareSession::onSnapshot() {
    if (!isSeeking_ || !std::ranges::all_of(sessions_, &Session::isSettled)) {
        return;
    }
    std::vector<SharedSnapshot> snapshots;
    snapshots.reserve(sessions_.size());
    for (const Session* session : sessions_) {
        snapshots.push_back(session->snapshot());
    }
    isSeeking_ = false;
    if (wanted_) {
        startSeek();
    }
    if (std::ranges::find(snapshots, nullptr) == snapshots.end()) {
        emit compared(std::make_shared<const Comparison>(compare(lineup_, snapshots)));
    }
}

void CompareSession::startSeek() {
    isSeeking_ = true;
    std::ranges::fill(fractions_, 0);
    for (Session* session : sessions_) {
        session->seek(*wanted_);
    }
    wanted_.reset();
}

} // namespace lab
