#include "gui/window/recovery.h"

#include "models/io/errors.h"
#include "models/io/files.h"
#include "models/scenario/scenario_file.h"
#include "models/scenario/scenario_writer.h"
#include "models/text/words.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace lab {

namespace {

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved"};
}

QString lockPathOf(const QString& copy) {
    return copy + ".lock";
}

} // namespace

Recovery::Recovery(QObject* parent)
    : QObject(parent),
      path_(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128).first(12) + ".yaml")),
      lock_(lockPathOf(path_)) {
    disk_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    delay_.setInterval(std::chrono::milliseconds(500));
    connect(&delay_, &QTimer::timeout, this, &Recovery::write);
}

Recovery::~Recovery() {
    // An exception that takes the window down is a crash too, so the copy is kept.
    if (std::uncaught_exceptions() == 0) {
        forget();
    }
    disk_.waitForDone();
}

void Recovery::keep(std::shared_ptr<const Scenario> unsaved, Instant playedTo) {
    pending_ = std::move(unsaved);
    playedTo_ = playedTo;
    if (!delay_.isActive()) {
        delay_.start();
    }
}

void Recovery::forget() {
    delay_.stop();
    pending_.reset();
    if (std::exchange(isKept_, false)) {
        disk_.start([this] { QFile::remove(path_); });
    }
}

void Recovery::adopt(const QString& orphan) {
    forget();
    disk_.waitForDone();
    claim();
    isKept_ = QFile::rename(orphan, path_);
}

std::optional<Recovery::Orphan> Recovery::findOrphan() {
    for (const QFileInfo& copy : recoveryFolder().entryInfoList({"*.yaml"}, QDir::Files, QDir::Time)) {
        auto lock = std::make_unique<QLockFile>(lockPathOf(copy.filePath()));
        // A window may stay open for days, so a lock must not count as stale because of its age.
        lock->setStaleLockTime(0);
        if (lock->tryLock()) {
            return Orphan{copy.filePath(), std::move(lock)};
        }
    }
    return std::nullopt;
}

void Recovery::write() {
    isKept_ = true;
    disk_.start([this, scenario = std::move(pending_), playedTo = playedTo_] {
        try {
            claim();
            Files::write(path_,
                         QByteArray::fromStdString(toYaml(ScenarioFile::extendedTo(*scenario, playedTo))));
        } catch (const OutputError& error) {
            emit failed(filled(tr("Unsaved work would not survive a crash. %1"), error.what()));
        }
    });
}

void Recovery::claim() {
    recoveryFolder().mkpath(".");
    if (!lock_.isLocked()) {
        lock_.tryLock();
    }
}

} // namespace lab
