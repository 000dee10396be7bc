#pragma once

#include "broker/sim/scenario/scenario.h"

#include <QLockFile>
#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <memory>
#include <optional>

namespace lab {

/// Keeps a copy of unsaved work on disk, which only a crash leaves behind.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// The copy of a window that did not close. Nobody else is offered it while this lives.
    struct Orphan {
        QString path;
        std::unique_ptr<QLockFile> lock;
    };

    explicit Recovery(QObject* parent);
    ~Recovery() override;
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;

    /// It is written a moment later, on another thread.
    void keep(std::shared_ptr<const Scenario> unsaved, Instant playedTo);
    void forget();
    /// Makes an orphan's file its own copy, so that there is no moment without one.
    void adopt(const QString& orphan);

    /// The newest; empty if there is none.
    static std::optional<Orphan> findOrphan();

signals:
    void failed(const QString& message);

private:
    void write();
    void claim();

    QString path_;
    /// Qt knows a lock whose process has gone.
    QLockFile lock_;
    std::shared_ptr<const Scenario> pending_;
    Instant playedTo_;
    bool isKept_ = false;
    QTimer delay_;
    /// Of one thread, so that writing and removing keep their order.
    QThreadPool disk_;
};

} // namespace lab
