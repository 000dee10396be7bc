#include "gui/export/step_markdown.h"
#include "gui/lesson/choice_button.h"
#include "gui/lesson/course_record.h"
#include "gui/lesson/lesson_faults.h"
#include "gui/lesson/present_view.h"
#include "gui/window/document.h"
#include "models/io/files.h"
#include "tests/gui/window_fixture.h"

#include <QComboBox>
#include <QDir>
#include <QFile>
#include <QImage>
#include <QListWidget>
#include <QMenuBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextFrame>

namespace lab::test {

namespace {

class LessonWindow : public Window {
protected:
    ~LessonWindow() override {
        Languages::use(Language::English);
        theme::applyToWidgets(theme::Theme::Light);
    }

    void openLesson(const QString& id, std::size_t step = 0) {
        window.document().openLesson(Course::lesson(id));
        window.lessons().jumpTo(step);
        settled();
    }

    void waitForStep(std::size_t step) {
        EXPECT_TRUE(QTest::qWaitFor(
            [&] {
                return window.lessons().step() == step &&
                       window.lessons().state() == LessonPlayer::State::AtStep;
            },
            kLongestWaitMs));
        settled();
    }

    /// Chooses a menu option, and waits for the window to be rebuilt, which happens a moment later.
    void choose(const QString& option) {
        trigger(option);
        QTest::qWait(50);
        settled();
    }

    QTextBrowser& text() const { return *window.findChild<QTextBrowser*>(); }
    std::string said() const { return text().toPlainText().toStdString(); }
};

TEST(LessonCharts, HaveAllThatTheStepsHighlight) {
    for (const QString& id : Course::ids()) {
        for (const Diagnostic& fault :
             faultsOf(Playthrough(Course::lesson(id), std::nullopt, [](double /*fraction*/) {}))) {
            ADD_FAILURE() << fault.describe(id).toStdString();
        }
    }
}

TEST_F(LessonWindow, TheCoursePageOpensALessonAndTicksItOff) {
    CourseRecord::forget();
    press("Course");
    auto* cards = named<QListWidget>(window, "Lessons");
    ASSERT_EQ(cards->count(), 7 + 27 + 10);
    QListWidgetItem* range = cards->findItems("The range strategy", Qt::MatchExactly).at(0);
    cards->scrollToItem(range);
    QTest::mouseClick(cards->viewport(), Qt::LeftButton, {}, cards->visualItemRect(range).center());
    EXPECT_THAT(said(), testing::HasSubstr("C0 gets first-0..2"));
    window.lessons().jumpTo(window.lessons().playthrough()->size() - 1);
    EXPECT_FALSE(CourseRecord::isDone("range"));

    openLesson("range");
    while (!window.lessons().isAtLastStep()) {
        window.lessons().guess(1);
        window.lessons().jumpTo(window.lessons().step() + 1);
    }
    EXPECT_EQ(CourseRecord::homework().predictions["range"]["3"], "B");
    EXPECT_FALSE(window.document().isModified());
    // The panel has only just been shown, and its buttons have no size until it is laid out.
    QTest::qWait(50);
    press("To the course");
    EXPECT_TRUE(CourseRecord::isDone("range"));
    EXPECT_TRUE(cards->isVisible());
    choose("简体中文");
    EXPECT_TRUE(named<QListWidget>(window, "课程")->isVisible());
}

TEST_F(LessonWindow, DoingAsAskedGoesOnAndAnythingElseLeavesTheScript) {
    openLesson("kill-a-consumer");
    press("Kill C1");
    QTest::qWait(50);
    EXPECT_FALSE(text().isVisible());
    trigger("Next step");
    EXPECT_EQ(window.session().scenario().actions.size(), 1U);
    press("Back to the lesson");
    named<ChoiceButton>(window, "C. Nobody")->click();
    press("Kill C0");
    waitForStep(1);
    EXPECT_THAT(said(), testing::HasSubstr("As you predicted: C. Nobody"));
}

TEST_F(LessonWindow, TheButtonThatAStepNamesDoesWhatItAsks) {
    for (const auto& [id, step, button] :
         {std::tuple("sticky", 0U, "+ Consumer"), std::tuple("static-and-kip-848", 3U, "+ Consumer"),
          std::tuple("replicas", 5U, "Restart broker-2"), std::tuple("placement", 3U, "Close broker-2")}) {
        window.resize(1400, 800);
        openLesson(id, step);
        QTest::qWait(50);
        press(button);
        EXPECT_TRUE(QTest::qWaitFor([&, next = step + 1] { return window.lessons().step() == next; }, 5000))
            << id;
    }
}

TEST_F(LessonWindow, TermsExplainThemselves) {
    openLesson("kill-a-consumer");
    EXPECT_THAT(text().document()->find("heartbeat").charFormat().toolTip().toStdString(),
                testing::HasSubstr("its sender is alive"));
}

TEST_F(LessonWindow, TheLanguageChangesInTheMiddleOfALesson) {
    openLesson("replicas", 3);
    choose("简体中文");
    EXPECT_EQ(window.lessons().step(), 3);
    EXPECT_THAT(said(), testing::HasSubstr("高水位"));
    EXPECT_THAT(window.windowTitle().toStdString(), testing::StartsWith("副本"));
    const QRegularExpression english("[A-Za-z]{2} [a-z]{2}");
    for (const QObject* part : window.findChildren<QObject*>()) {
        for (const char* property : {"text", "toolTip", "title", "placeholderText", "accessibleName"}) {
            const QString words = part->property(property).toString();
            EXPECT_TRUE(hasChinese(words) || !words.contains(english)) << words.toStdString();
        }
    }
}

TEST_F(LessonWindow, TheThemeChangesAndTheRunStays) {
    press("Kill C0");
    choose("Dark theme");
    EXPECT_LT(window.grab().toImage().pixelColor(640, 600).lightness(), 128);
    trigger("Undo");
    EXPECT_TRUE(window.session().scenario().actions.empty());
}

TEST_F(LessonWindow, TheGroupOnViewOutlastsAChangeOfTheme) {
    window.session().open(parse("{version: 1, topics: [{name: t}], groups: [{id: a, topics: [t], consumers: "
                                "[A]}, {id: b, topics: [t], consumers: [B]}]}"));
    goTo(10s);
    named<QComboBox>(window, "Group on view")->setCurrentIndex(1);
    choose("Dark theme");
    EXPECT_EQ(named<QComboBox>(window, "Group on view")->currentText(), "b");
}

TEST_F(LessonWindow, DoingAsAskedCountsAfterAChangeOfLanguage) {
    openLesson("kill-a-consumer");
    goTo(30s);
    QTest::qWait(50);
    choose("简体中文");
    editor().act(Signal{ProcessSignal::Kill, "C0"});
    waitForStep(1);
}

TEST_F(LessonWindow, AClickerDrivesAPresentation) {
    openLesson("kill-a-consumer");
    // A slow machine shows a progress dialog first, and no window manager gives the focus back here.
    window.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
    press("Present");
    ASSERT_TRUE(QTest::qWaitFor([this] { return window.findChild<PresentView*>() != nullptr; }));
    auto* slide = window.findChild<PresentView*>();
    EXPECT_TRUE(window.isFullScreen());
    EXPECT_FALSE(window.menuBar()->isVisible());
    const QImage first = slide->grab().toImage();
    QTest::keyClick(slide, Qt::Key_PageDown);
    waitForStep(1);
    EXPECT_NE(slide->grab().toImage(), first);
    QTest::keyClick(slide, Qt::Key_PageUp);
    waitForStep(0);
    QTest::keyClick(slide, Qt::Key_Escape);
    ASSERT_TRUE(QTest::qWaitFor([this] { return window.findChild<PresentView*>() == nullptr; }));
    EXPECT_FALSE(window.isFullScreen());
    EXPECT_TRUE(QTest::qWaitFor([this] { return text().isVisible(); }));
}

TEST_F(LessonWindow, MarkupInATeachersLessonStaysText) {
    const QString path = folder.filePath("mine.yaml");
    Files::write(path, "version: 1\ntitle: <b>T</b>\nsteps: [{say: <b>bold</b> &amp; more}]\n");
    window.document().open(path);
    EXPECT_THAT(said(), testing::HasSubstr("<b>bold</b> &amp; more"));
}

TEST_F(LessonWindow, AGuessMadeAfterSeeingTheAnswerIsNotKept) {
    CourseRecord::forget();
    openLesson("range", 1);
    window.lessons().jumpTo(0);
    window.lessons().guess(1);
    window.lessons().jumpTo(1);
    EXPECT_TRUE(CourseRecord::homework().predictions.empty());
}

TEST_F(LessonWindow, MarkdownHasPicturesFromTheLessonsFolder) {
    ASSERT_TRUE(QDir(folder.path()).mkdir("own"));
    QImage picture(40, 30, QImage::Format_RGB32);
    picture.fill(Qt::red);
    ASSERT_TRUE(picture.save(folder.filePath("own/in.png")) && picture.save(folder.filePath("out.png")));
    const QString path = folder.filePath("own/mine.yaml");
    Files::write(path, "version: 1\ntitle: T\ntopics: [{name: t}]\ngroups: [{id: g, topics: [t], consumers: "
                       "['*C*']}]\nsteps:\n"
                       "- wait: 9s\n  markdown: |\n    **Bold** __a__ <b> {members(g)} `x_y`\n\n    - "
                       "item\n\n    ![a](in.png)\n"
                       "- say: |\n    One *line*\n\n    stays `plain`\n");
    window.document().open(path);
    EXPECT_THAT(said(),
                testing::AllOf(testing::HasSubstr("Bold __a__ <b> *C* x_y"), testing::HasSubstr("• item")));
    EXPECT_TRUE(text().document()->toRawText().contains(QChar::ObjectReplacementCharacter));
    EXPECT_NE(text().document()->find("x_y").charFormat().font().family(),
              text().document()->find("item").charFormat().font().family());
    window.lessons().jumpTo(1);
    EXPECT_THAT(said(), testing::HasSubstr("One *line* stays `plain`"));

    QFile::link(folder.filePath("out.png"), folder.filePath("own/link.png"));
    const QStringList outside{"../out.png", folder.filePath("out.png"), "link.png", ":/icons/app.svg"};
    EXPECT_EQ(missingPictures("![a](in.png) ![a](" + outside.join(") ![a](") + ")", folder.filePath("own")),
              outside);
}

TEST_F(LessonWindow, AFailedTryShowsItsRunAndASolutionIsKept) {
    CourseRecord::forget();
    window.document().open("survive-a-broker");
    QTest::qWait(50);
    named<QComboBox>(window, "replication-factor")->setCurrentText("3");
    press("Try it");
    EXPECT_GT(settled().producers.at(0).totals.lost, 0);
    EXPECT_FALSE(CourseRecord::isDone("survive-a-broker"));

    named<QComboBox>(window, "acks")->setCurrentText("all");
    press("Try it");
    EXPECT_TRUE(CourseRecord::isDone("survive-a-broker"));
    named<QComboBox>(window, "acks")->setCurrentText("1");
    press("Try it");
    EXPECT_EQ(CourseRecord::homework().solutions["survive-a-broker"]["acks"], "all");
    openLesson("range");
    EXPECT_EQ(window.challenges().challenge(), nullptr);
}

} // namespace

} // namespace lab::test
