#include "gui/cli/command_line.h"
#include "gui/export/export_dialog.h"
#include "gui/export/export_panel.h"
#include "gui/window/document.h"
#include "gui/window/investigation.h"
#include "gui/window/main_window.h"
#include "gui/window/view_tabs.h"
#include "models/io/files.h"
#include "models/run/work_pool.h"
#include "models/scenario/limits.h"
#include "models/scenario/scenario_file.h"
#include "models/session/session.h"
#include "tests/tools/tools.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTimer>
#include <fmt/format.h>

#include <ctime>

namespace lab::test {

namespace {

using namespace std::chrono_literals;

double cpuMillis(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return (static_cast<double>(time.tv_sec) * 1e3) + (static_cast<double>(time.tv_nsec) / 1e6);
}

void idleFor(Duration time) {
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

void waitUntil(const std::function<bool()>& isDone) {
    do {
        idleFor(10ms);
    } while (!isDone());
}

class Bench {
public:
    explicit Bench(const QString& scenario) : window_(ScenarioFile::load(scenario).scenario) {
        window_.resize(1920, 1080);
        window_.show();
        window_.session().setPlaying(false);
        seek(25s);
    }

    void timeFrames() {
        for (int tab = 0; tab < tabs().count(); ++tab) {
            tabs().setCurrentIndex(tab);
            fmt::print("{}\t{}\n", tabs().tabText(tab).toStdString(), slowFrameMillis());
        }
    }

    /// It first waits for the idle threads of the pools to end, which takes a few milliseconds once.
    static void timePause() {
        idleFor(Duration(workPool().expiryTimeout()) + 2s);
        const double before = cpuMillis(CLOCK_PROCESS_CPUTIME_ID);
        idleFor(3s);
        fmt::print("paused\t{}\n", (cpuMillis(CLOCK_PROCESS_CPUTIME_ID) - before) / 3);
    }

    void timeStalls(const QString& paste) {
        timeStall("seek", [this] {
            for (const Duration time : {100s, 10s, 80s, 40s}) {
                seek(time);
            }
        });
        timeStall("export", [this] { exportEveryFormat(); });
        timeStall("compare", [this] {
            tabs().showView(viewType("compare"));
            waitUntil([this] { return tabs().chartData().comparison != nullptr; });
        });
        timeStall("import", [this, text = Files::readText(paste, limits::kPasteBytes)] {
            window_.investigation().paste(text);
            seek(0s);
        });
    }

private:
    ViewTabs& tabs() const { return *window_.findChild<ViewTabs*>(); }

    void seek(Duration time) {
        window_.session().seek(kStart + time);
        waitUntil([this] { return window_.session().isSettled(); });
    }

    /// The 95th percentile of the CPU time that the window's thread takes from one snapshot to the next,
    /// painting included, while the group loses a member and rebalances.
    double slowFrameMillis() {
        seek(25s);
        std::vector<double> frames;
        double last = cpuMillis(CLOCK_THREAD_CPUTIME_ID);
        const QObject listener;
        QObject::connect(&window_.session(), &Session::snapshotChanged, &listener, [&] {
            const double now = cpuMillis(CLOCK_THREAD_CPUTIME_ID);
            frames.push_back(now - std::exchange(last, now));
        });
        window_.session().setSpeed(5);
        window_.session().setPlaying(true);
        waitUntil([this] { return window_.session().time() >= kStart + 85s; });
        window_.session().setPlaying(false);
        std::ranges::sort(frames);
        return frames.at(frames.size() * 95 / 100);
    }

    /// The longest gap between the ticks of a timer that is due every millisecond.
    static void timeStall(const char* name, const std::function<void()>& work) {
        QElapsedTimer sinceTick;
        qint64 longest = 0;
        QTimer ticks;
        ticks.setTimerType(Qt::PreciseTimer);
        QObject::connect(&ticks, &QTimer::timeout, [&] { longest = std::max(longest, sinceTick.restart()); });
        sinceTick.start();
        ticks.start(1);
        work();
        idleFor(300ms);
        fmt::print("{}\t{}\n", name, longest);
    }

    void exportEveryFormat() {
        const QTemporaryDir folder;
        ExportDialog dialog(tabs().chartData(), tabs().chartOnView(), &window_);
        dialog.show();
        auto* panel = dialog.findChild<ExportPanel*>();
        waitUntil([panel] { return panel->hasChart(); });
        for (const QString& suffix : Charts::suffixes()) {
            idleFor(50ms);
            panel->saveAs(folder.filePath("chart." + suffix));
        }
    }

    /// Waits for background work after the window is destroyed, because that work still needs the
    /// application's fonts.
    QScopeGuard<void (*)()> drain_{[] {
        workPool().waitForDone();
    }};
    MainWindow window_;
};

class FirstPicture : public QObject {
protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto* tabs = qobject_cast<ViewTabs*>(watched);
        if (event->type() == QEvent::Paint && tabs != nullptr && tabs->focus().snapshot) {
            QTimer::singleShot(0, [] { QApplication::exit(); });
        }
        return false;
    }
};

} // namespace

void timeFrames(const QString& scenario) {
    Bench bench(scenario);
    bench.timeFrames();
    Bench::timePause();
}

void timeStalls(const QString& scenario, const QString& paste) {
    Bench(scenario).timeStalls(paste);
}

int showFirstPicture(char** argv) {
    static FirstPicture watcher;
    qAddPreRoutine([] { QCoreApplication::instance()->installEventFilter(&watcher); });
    return runCommandLine(1, argv);
}

} // namespace lab::test
