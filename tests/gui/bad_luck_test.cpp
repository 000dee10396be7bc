#include "gui/export/saving.h"
#include "gui/window/document.h"
#include "gui/window/recovery.h"
#include "models/io/errors.h"
#include "models/io/files.h"
#include "models/run/work_pool.h"
#include "tests/gui/window_fixture.h"

#include <QSemaphore>
#include <QStandardPaths>
#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

namespace lab::test {

namespace {

/// While this object lives, no file can grow beyond a few bytes.
class FullDisk {
public:
    FullDisk() {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit tight{.rlim_cur = 64, .rlim_max = usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &usual_); }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

private:
    rlimit usual_{};
};

class BadLuck : public Window {
protected:
    ~BadLuck() override { unsaved.removeRecursively(); }

    void waitForCopies(qsizetype count) {
        EXPECT_TRUE(QTest::qWaitFor(
            [&] { return unsaved.entryList({"*.yaml"}, QDir::Files).size() == count; }, kLongestWaitMs));
    }

    /// Leaves the recovery file of a window that crashed after its user had killed C0.
    void leaveRecoveryFile() {
        press("Kill C0");
        waitForCopies(1);
        QFile::copy(unsaved.entryInfoList({"*.yaml"}).front().filePath(), unsaved.filePath("crashed.yaml"));
        trigger("Undo");
        waitForCopies(1);
    }

    void answerOffer(const QString& button) {
        inNextDialog([button](QDialog& dialog) { named<QPushButton>(dialog, button)->click(); });
        window.document().offerRecovery();
    }

    QDir unsaved{QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved"};
};

TEST_F(BadLuck, TheCopyOfALivingWindowIsNobodysOrphanAndGoesWithASave) {
    press("Kill C0");
    waitForCopies(1);
    EXPECT_FALSE(Recovery::findOrphan());
    window.document().saveAs(folder.filePath("run.yaml"));
    waitForCopies(0);
}

TEST_F(BadLuck, UnsavedWorkIsOfferedBackUntilItIsTaken) {
    leaveRecoveryFile();
    answerOffer("Ask next time");
    EXPECT_TRUE(window.session().scenario().actions.empty());
    answerOffer("Bring them back");
    EXPECT_EQ(window.session().scenario().actions,
              (std::vector<TimedAction>{{kStart + 20s, Signal{ProcessSignal::Kill, "C0"}}}));
    EXPECT_TRUE(window.isWindowModified());
    EXPECT_FALSE(Recovery::findOrphan());
    waitForCopies(1);
}

TEST_F(BadLuck, WorkThatTheFirstReleaseLeftUnsavedIsOfferedBack) {
    const QString left = sourcePath("tests/data/first-release/written/unsaved.yaml");
    unsaved.mkpath(".");
    QFile::copy(left, unsaved.filePath("crashed.yaml"));
    answerOffer("Bring them back");
    EXPECT_EQ(window.session().scenario().title, "Every field of version 1");
    EXPECT_EQ(window.session().scenario().actions.size(), readFile(left).count("do:"));
    EXPECT_EQ(window.session().scenario().setup.groups.front().consumers.size(), 3);
}

TEST_F(BadLuck, AFullDiskLeavesTheOldFileAndTheWorkUnsaved) {
    const QString path = folder.filePath("run.yaml");
    ASSERT_TRUE(window.document().saveAs(path));
    const QString before = readFile(path);
    press("Kill C0");
    {
        const FullDisk disk;
        answerNextQuestion(QMessageBox::Ok);
        EXPECT_FALSE(window.document().save());
        EXPECT_THAT([&] { Files::write(path, QByteArray(1 << 20, 'x')); },
                    testing::ThrowsMessage<OutputError>(testing::HasSubstr("too large")));
    }
    EXPECT_EQ(readFile(path), before);
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"run.yaml"});
    EXPECT_TRUE(window.document().isModified());
}

TEST_F(BadLuck, ARunCanBeSavedOnItsWayPastTheLimitOfRecords) {
    window.session().open(Classroom{.producer = "rate: 1000"}.scenario());
    window.session().seek(kStart + 10h);
    ASSERT_TRUE(window.document().saveAs(folder.filePath("run.yaml")));
    EXPECT_EQ(ScenarioFile::load(folder.filePath("run.yaml")).scenario.setup,
              window.session().scenario().setup);
}

TEST_F(BadLuck, AnExceptionLeavesTheCopy) {
    try {
        Recovery recovery(nullptr);
        recovery.keep(std::make_shared<const Scenario>(Classroom().scenario()), kStart);
        waitForCopies(1);
        throw std::bad_alloc();
    } catch (const std::bad_alloc&) {
        EXPECT_TRUE(Recovery::findOrphan());
    }
}

TEST_F(BadLuck, ACancelledExportLeavesTheOldFile) {
    const QString path = folder.filePath("chart.csv");
    Files::write(path, "old");
    QSemaphore isCancelled;
    // The dialog appears only once the work has taken a while.
    QTimer user;
    QObject::connect(&user, &QTimer::timeout, [] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            dialog->reject();
        }
    });
    user.start(10);
    Saving::write(&window, path, [&](const Progress& /*progress*/) {
        isCancelled.acquire();
        return QByteArray("new");
    });
    isCancelled.release();
    workPool().waitForDone();
    EXPECT_EQ(readFile(path), "old");
}

TEST(ClosingTheWindow, EndsItsWorkInTheBackground) {
    for (const QString tab : {"Assignment", "Compare", "Protocol"}) {
        auto window = std::make_unique<MainWindow>(ScenarioFile::classicExperiment());
        window->show();
        ASSERT_TRUE(QTest::qWaitFor([&] { return window->session().snapshot() != nullptr; }, kLongestWaitMs));
        for (QAction* action : window->findChildren<QAction*>()) {
            if (action->text() == tab || (tab == "Assignment" && action->text() == "&Course")) {
                action->trigger();
            }
        }
        QTest::qWait(50);
        window->session().seek(kStart + std::chrono::days(20));
        QTest::qWait(100);
        EXPECT_GT(workPool().activeThreadCount(), 0);
        window.reset();
        EXPECT_TRUE(workPool().waitForDone(kLongestWaitMs / 2));
    }
}

} // namespace

} // namespace lab::test
