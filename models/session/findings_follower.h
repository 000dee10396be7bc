#pragma once

#include "models/findings/finding.h"
#include "models/run/snapshot.h"
#include "models/session/background_job.h"

#include <QObject>
#include <QTimer>

namespace lab {

/// Keeps the findings of the moment on view up to date. Finding them goes through all events, so it is done
/// on the thread pool, and not for every frame.
class FindingsFollower : public QObject {
    Q_OBJECT

public:
    explicit FindingsFollower(QObject* parent);

    void follow(const SharedSnapshot& snapshot);

signals:
    void found(const lab::Findings& findings);

private:
    void startIfDue();

    SharedSnapshot latest_;
    /// The snapshot of the last search.
    std::weak_ptr<const Snapshot> searched_;
    BackgroundJob* job_ = nullptr;
    QTimer pause_;
};

} // namespace lab
