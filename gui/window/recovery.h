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
    /// A copy that a crashed window left behind. While this object holds the lock, no other window is offered
    /// it.
    struct Orphan {
        QString path;
        std::unique_ptr<QLockFile> lock;
    };

    explicit Recovery(QObject* parent);
    ~Recovery() override;
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;

    /// The copy is written a moment later, on another thread.
    void keep(std::shared_ptr<const Scenario> unsaved, Instant playedTo);
    void forget();
    /// Takes over an orphan's file as this window's copy, so that the work is on disk at all times.
    void adopt(const QString& orphan);

    /// Returns the newest orphan, if there is one.
    static std::optional<Orphan> findOrphan();

signals:
    void failed(const QString& message);

private:
    void write();
    void claim();

    QString path_;
    /// Marks the copy as in use. Qt can tell when the process that held a lock has died.
    QLockFile lock_;
    std::shared_ptr<const Scenario> pending_;
    Instant playedTo_;
    bool isKept_ = false;
    QTimer delay_;
    /// The pool has a single thread, so that writing and removing keep their order.
    QThreadPool disk_;
};

} // namespace lab
