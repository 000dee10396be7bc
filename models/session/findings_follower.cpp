#include "models/session/findings_follower.h"

#include "models/findings/run_findings.h"

#include <memory>
#include <utility>

namespace lab {

FindingsFollower::FindingsFollower(QObject* parent) : QObject(parent) {
    pause_.setSingleShot(true);
    pause_.setInterval(std::chrono::milliseconds(300));
    connect(&pause_, &QTimer::timeout, this, &FindingsFollower::startIfDue);
}

void FindingsFollower::follow(const SharedSnapshot& snapshot) {
    latest_ = snapshot;
    startIfDue();
}

void FindingsFollower::startIfDue() {
    if (job_ != nullptr || pause_.isActive() || searched_.lock() == latest_) {
        return;
    }
    searched_ = latest_;
    const auto findings = std::make_shared<Findings>();
    job_ = new BackgroundJob(
        [findings, snapshot = latest_](const Progress& /*progress*/) { *findings = findingsOf(*snapshot); },
        this, PoolPriority::Low);
    connect(job_, &BackgroundJob::finished, this, [this, findings] {
        std::exchange(job_, nullptr)->deleteLater();
        pause_.start();
        emit found(*findings);
    });
}

} // namespace lab
