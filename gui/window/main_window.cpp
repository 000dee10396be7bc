#include "gui/window/main_window.h"

#include "gui/export/saving.h"
#include "gui/forms/scenario_editor.h"
#include "gui/incident/incident_page.h"
#include "gui/lesson/course_page.h"
#include "gui/lesson/present_view.h"
#include "gui/theme/keyboard_focus.h"
#include "gui/theme/preferences.h"
#include "gui/theme/widgets.h"
#include "gui/window/document.h"
#include "gui/window/investigation.h"
#include "gui/window/manual.h"
#include "gui/window/teaching.h"
#include "gui/window/view_tabs.h"
#include "models/text/words.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QCloseEvent>
#include <QDragEnterEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QShortcut>
#include <QStackedWidget>
#include <QTimer>

namespace lab {

namespace {

theme::Theme otherTheme() {
    return theme::current() == theme::Theme::Dark ? theme::Theme::Light : theme::Theme::Dark;
}

} // namespace

MainWindow::MainWindow(Scenario scenario, const QString& path)
    : session_(new Session(std::move(scenario), this)),
      lessons_(new LessonPlayer(*session_, this)),
      challenges_(new ChallengePlayer(*session_, this)),
      document_(new Document(*session_, *lessons_, *challenges_, path, this)),
      editor_(new ScenarioEditor(*session_, this)),
      investigation_(new Investigation(*session_, *document_, *editor_, this)),
      teaching_(new Teaching(*session_, *lessons_, *challenges_, *document_, this)) {
    setAcceptDrops(true);
    new KeyboardFocus(this);
    connect(session_, &Session::opened, this, [this] {
        if (page_ == Page::Course || page_ == Page::Incident) {
            showPage(Page::Workspace);
        }
    });
    connect(investigation_, &Investigation::incidentRead, this, [this] {
        showPage(Page::Incident);
        incident_->display(investigation_->incident());
    });

    build();
    resizeWithinScreen(*this, {1440, 900});
    session_->setPlaying(true);
}

/// The pages are deleted first, because they use the session and the menus until they are gone.
MainWindow::~MainWindow() {
    delete pages_;
    if (page_ == Page::Present) {
        theme::useLargeType(false);
        theme::applyToWidgets(theme::current());
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(document_->mayDiscard());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    event->setAccepted(page_ != Page::Present && !urls.isEmpty() &&
                       std::ranges::all_of(urls, &QUrl::isLocalFile));
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    std::ranges::transform(event->mimeData()->urls(), std::back_inserter(paths), &QUrl::toLocalFile);
    // The program that the files come from would wait for as long as they are read.
    QTimer::singleShot(0, investigation_, [this, paths] { investigation_->openFiles(paths); });
}

void MainWindow::build() {
    setMenuBar(new QMenuBar);
    PageActions pages;
    QMenu* lessonsMenu = makeLessonsMenu(pages);
    workspace_ =
        new Workspace({*session_, *lessons_, *challenges_, *document_, *editor_, *investigation_, panels_},
                      *menuBar(), pages);
    menuBar()->addMenu(lessonsMenu);
    addOptionsMenu();
    addHelpMenu();
    course_ = new CoursePage;
    pages_ = new QStackedWidget;
    pages_->addWidget(workspace_);
    pages_->addWidget(course_);
    incident_ = new IncidentPage;
    pages_->addWidget(incident_);
    present_ = nullptr;
    if (page_ == Page::Present) {
        addPresentation();
    }
    setCentralWidget(pages_);
    connectPages();
    connectIncident();
    raisePage();
}

/// Each widget reads its texts and colours once, so this is how a language or a theme takes effect.
void MainWindow::rebuild() {
    const int tab = workspace_->tabs().currentIndex();
    const ChartData choices = workspace_->tabs().chartData();
    delete pages_;
    theme::applyToWidgets(theme::current());
    build();
    if (choices.snapshot && lessons_->state() != LessonPlayer::State::AtStep) {
        workspace_->tabs().takeChoices(choices);
    }
    workspace_->tabs().setCurrentIndex(tab);
}

void MainWindow::connectPages() {
    connect(course_, &CoursePage::closeRequested, this, [this] { showPage(Page::Workspace); });
    connect(course_, &CoursePage::chosen, this,
            [this](const Course::Item& item) { document_->open(item, {}); });
    connect(course_, &CoursePage::homeworkRequested, teaching_, &Teaching::saveHomework);
    connect(workspace_, &Workspace::tryRequested, teaching_, &Teaching::attempt);
    connect(teaching_, &Teaching::noticed, workspace_, &Workspace::notify);
}

void MainWindow::connectIncident() {
    if (investigation_->incident()) {
        incident_->display(investigation_->incident());
    }
    connect(workspace_, &Workspace::incidentRequested, this, [this] { showPage(Page::Incident); });
    connect(incident_, &IncidentPage::closeRequested, this, [this] { showPage(Page::Workspace); });
    connect(incident_, &IncidentPage::filesRequested, investigation_, &Investigation::chooseFiles);
    connect(incident_, &IncidentPage::reportRequested, investigation_, &Investigation::exportReport);
    connect(incident_, &IncidentPage::reproductionRequested, investigation_, &Investigation::reproduce);
    connect(incident_, &IncidentPage::remedyRequested, this, [this](const LoggedGroup* group) {
        if (investigation_->reproduce(group)) {
            investigation_->findRemedy(std::nullopt);
        }
    });
    connect(incident_, &IncidentPage::lessonRequested, this,
            [this](const QString& id) { document_->openLesson(Course::lesson(id)); });
    // The Edit menu belongs to the workspace, and is hidden with it.
    new QShortcut(QKeySequence::Paste, incident_,
                  [this] { investigation_->paste(QApplication::clipboard()->text()); });
}

void MainWindow::addPresentation() {
    present_ = new PresentView(*session_, *lessons_, workspace_->contentsToPresent(), presentedPanel_);
    pages_->addWidget(present_);
    connect(&workspace_->tabs(), &ViewTabs::focusChanged, present_, [this] { feedPresentation(); });
    connect(present_, &PresentView::viewRequested, &workspace_->tabs(), &ViewTabs::cycleView);
    // These connections are queued, as a change of theme or language destroys the sender.
    connect(
        present_, &PresentView::closeRequested, this, [this] { showPage(Page::Workspace); },
        Qt::QueuedConnection);
    connect(
        present_, &PresentView::otherThemeRequested, this, [this] { chooseTheme(otherTheme()); },
        Qt::QueuedConnection);
    connect(
        present_, &PresentView::otherLanguageRequested, this,
        [this] {
            chooseLanguage(static_cast<Language>((static_cast<int>(Languages::current()) + 1) %
                                                 Languages::codes().size()));
        },
        Qt::QueuedConnection);
}

QMenu* MainWindow::makeLessonsMenu(PageActions& pages) {
    auto* menu = new QMenu(tr("&Lessons"), menuBar());
    pages.course = menu->addAction(tr("&Course"), Qt::Key_F1, this, [this] { showPage(Page::Course); });
    pages.course->setToolTip(tr("Choose a lesson"));
    pages.present = menu->addAction(tr("&Present"), Qt::Key_F5);
    // Queued, as it destroys the menu.
    connect(pages.present, &QAction::triggered, this, &MainWindow::present, Qt::QueuedConnection);
    pages.present->setToolTip(tr("Fill the screen with this view, in large type"));
    menu->addSeparator();
    const QList onScript{
        menu->addAction(tr("&Next step"), Qt::Key_PageDown, lessons_, &LessonPlayer::next),
        menu->addAction(tr("Pre&vious step"), Qt::Key_PageUp, lessons_, &LessonPlayer::previous),
    };
    const QList inLesson{
        menu->addAction(tr("Export a &handout…"), this, &MainWindow::exportHandout),
        menu->addAction(tr("C&lose the lesson"), lessons_, &LessonPlayer::close),
    };
    const auto offer = [this, onScript, inLesson] {
        // Page Up and Page Down also scroll, so they are off while the user has left the lesson's script: a
        // step would discard what the user has done since.
        for (QAction* action : onScript) {
            action->setEnabled(lessons_->isOpen() && lessons_->state() != LessonPlayer::State::Away);
        }
        for (QAction* action : inLesson) {
            action->setEnabled(lessons_->isOpen());
        }
    };
    offer();
    connect(lessons_, &LessonPlayer::changed, menu, offer);
    addTeachingActions(*menu);
    return menu;
}

void MainWindow::addTeachingActions(QMenu& menu) {
    menu.addSeparator();
    menu.addAction(tr("&Save my homework…"), teaching_, &Teaching::saveHomework);
    menu.addAction(tr("&Mark homework…"), teaching_, &Teaching::markHomework);
    menu.addSeparator();
    menu.addAction(tr("Make a s&tep of this moment…"), Qt::CTRL | Qt::Key_M, this, [this] {
        teaching_->makeStep(workspace_->tabs().chartOnView().type, workspace_->tabs().chartData());
    });
    menu.addAction(tr("Choose the &folder of my lessons…"), this, [this] {
        if (teaching_->chooseOwnFolder()) {
            course_->reload();
            showPage(Page::Course);
        }
    });
}

void MainWindow::addOptionsMenu() {
    // The title is in both languages, for those who cannot read the current one.
    QMenu* menu = menuBar()->addMenu(tr("&Options · 选项"));
    auto* languages = new QActionGroup(menu);
    for (qsizetype index = 0; index < Languages::names().size(); ++index) {
        const auto language = static_cast<Language>(index);
        QAction* action = menu->addAction(Languages::names()[index]);
        action->setCheckable(true);
        action->setChecked(language == Languages::current());
        action->setActionGroup(languages);
        connect(
            action, &QAction::triggered, this, [this, language] { chooseLanguage(language); },
            Qt::QueuedConnection);
    }
    menu->addSeparator();
    QAction* dark = menu->addAction(tr("&Dark theme"));
    dark->setCheckable(true);
    dark->setChecked(theme::current() == theme::Theme::Dark);
    connect(dark, &QAction::triggered, this, [this] { chooseTheme(otherTheme()); }, Qt::QueuedConnection);

    QAction* motion = menu->addAction(tr("&Motion"));
    motion->setCheckable(true);
    motion->setChecked(prefersMotion());
    connect(motion, &QAction::triggered, this, &MainWindow::chooseMotion, Qt::QueuedConnection);
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&Manual and shortcuts"), this, [this] { showManual(this, tr("Manual")); });
    menu->addAction(tr("&About"), this, [this] {
        QMessageBox::about(
            this, tr("About"),
            filled(tr("Rebalance Lab %1 simulates the consumer groups and brokers of Apache Kafka 3.9 and "
                      "4.2.\n\n"
                      "It is free software under the GNU General Public License, version 3 or later."),
                   QApplication::applicationVersion()));
    });
}

void MainWindow::showPage(Page page) {
    const bool wasPresenting = std::exchange(page_, page) == Page::Present;
    investigation_->setAdding(page == Page::Incident);
    if ((page == Page::Course || page == Page::Incident) && session_->feed() == nullptr) {
        session_->setPlaying(false);
    }
    if (wasPresenting == (page == Page::Present)) {
        raisePage();
        return;
    }
    theme::useLargeType(!wasPresenting);
    rebuild();
    if (wasPresenting) {
        setWindowState(stateBeforePresenting_);
    } else {
        stateBeforePresenting_ = windowState();
        setWindowState(windowState() | Qt::WindowFullScreen);
    }
}

void MainWindow::raisePage() {
    menuBar()->setVisible(page_ != Page::Present);
    pages_->setCurrentIndex(static_cast<int>(page_));
    pages_->currentWidget()->setFocus();
    // Otherwise the workspace would keep the window wider than a small projector.
    for (int index = 0; index < pages_->count(); ++index) {
        const QSizePolicy::Policy policy =
            index == pages_->currentIndex() ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        pages_->widget(index)->setSizePolicy(policy, policy);
    }
    feedPresentation();
}

void MainWindow::feedPresentation() {
    const ViewTabs& tabs = workspace_->tabs();
    if (present_ != nullptr && tabs.focus().snapshot) {
        present_->display(tabs.focus(), tabs.pageOnTop(), workspace_->narration());
    }
}

void MainWindow::exportHandout() {
    if (const QString path = Saving::handout(this, SharedPlaythrough(lessons_->playthrough()));
        !path.isEmpty()) {
        workspace_->notify(filled(tr("Saved as %1"), path));
    }
}

void MainWindow::chooseLanguage(Language language) {
    prefer(language);
    Languages::use(language);
    // retranslate() reopens the lesson, which switches to the workspace, so the page is restored afterwards.
    const Page page = page_;
    document_->retranslate();
    page_ = page;
    rebuild();
}

void MainWindow::chooseMotion(bool hasMotion) {
    preferMotion(hasMotion);
    rebuild();
}

void MainWindow::chooseTheme(theme::Theme theme) {
    prefer(theme);
    theme::use(theme);
    rebuild();
}

} // namespace lab
