#pragma once

#include "models/compare/comparison.h"
#include "models/session/session.h"

namespace lab {

/// The variants of a scenario, each a session of its own on the thread pool, under one playhead.
class CompareSession : public QObject {
    Q_OBJECT

public:
    explicit CompareSession(VariantSet variantSet, QObject* parent = nullptr);

    /// A seek waits for any seek that is still under way, so that all rows always show the same moment.
    void seek(Instant time);

signals:
    void compared(const std::shared_ptr<const lab::Comparison>& comparison);
    void progressed(double fraction);
    void failed(const QString& message);

private:
    enum class Stage {
        Idle,
        Seeking,
        Comparing,
        /// A row's run has failed and cannot go on, so nothing is compared any more.
        Failed,
    };

    void startSeek();
    void onSnapshot();
    void startComparing(std::vector<SharedSnapshot> snapshots);
    void onCompared(const std::shared_ptr<const Comparison>& comparison);
    void fail(const QString& message);

    std::shared_ptr<const VariantSet> variantSet_;
    std::vector<Session*> sessions_;
    std::vector<double> fractions_;
    std::optional<Instant> wanted_;
    Stage stage_ = Stage::Idle;
};

} // namespace lab
