#include "gui/window/main_window.h"

#include "gui/charts/timeline_plot.h"
#include "gui/export/export_dialog.h"
#include "gui/export/log_files.h"
#include "gui/export/sheet_formats.h"
#include "gui/theme/widgets.h"
#include "gui/window/document.h"
#include "gui/window/file_dialogs.h"
#include "gui/window/story_panel.h"
#include "gui/window/view_tabs.h"
#include "models/text/words.h"

#include <QApplication>
#include <QClipboard>
#include <QCloseEvent>
#include <QHBoxLayout>
#include <QMenuBar>
#include <QMessageBox>
#include <QSplitter>

namespace lab {

namespace {

constexpr int kBurst = 500;
constexpr int kGutter = 10;

QWidget* inPanel(QWidget* contents, QMargins margins) {
    auto* layout = new QVBoxLayout;
    layout->setContentsMargins(margins);
    layout->addWidget(contents);
    return makePanel(layout);
}

QSplitter* split(Qt::Orientation orientation, QWidget* first, QWidget* second, const QList<int>& sizes) {
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(kGutter);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setSizes(sizes);
    return splitter;
}

} // namespace

MainWindow::MainWindow(Scenario scenario, const QString& path)
    : session_(new Session(std::move(scenario), this)),
      document_(new Document(*session_, path, this)),
      editor_(new ScenarioEditor(*session_, this)),
      tabs_(new ViewTabs(*session_, *editor_)),
      story_(new StoryPanel),
      timeline_(new TimelinePlot) {
    addFileMenu();
    addRunMenu();
    addScenarioMenu();
    addViewMenu();
    addHelpMenu();
    transport_ = new TransportBar(actions_);
    layOut();
    // They wait for the first snapshot.
    for (QAction* action : {actions_.addConsumer, actions_.exportChart, copyAction_}) {
        action->setEnabled(false);
    }

    connect(tabs_, &ViewTabs::focusChanged, this, &MainWindow::display);
    connect(transport_, &TransportBar::speedChosen, session_, &Session::setSpeed);
    connect(transport_, &TransportBar::strategyChosen, editor_, &ScenarioEditor::setStrategy);
    connect(session_, &Session::progressed, transport_, &TransportBar::showProgress);
    connect(session_, &Session::noticed, story_, &StoryPanel::notify);
    connect(document_, &Document::noticed, story_, &StoryPanel::notify);
    connect(session_, &Session::playingChanged, this,
            [this](bool playing) { actions_.play->setText(playing ? tr("&Pause") : tr("&Play")); });
    session_->setPlaying(true);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(document_->mayDiscard());
}

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&New"), QKeySequence::New, document_, &Document::createNew);
    menu->addAction(tr("&Open…"), QKeySequence::Open, document_, &Document::chooseAndOpen);
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] { document_->fillRecentMenu(*recent); });
    document_->fillExamplesMenu(*menu->addMenu(tr("Open an e&xample")));
    menu->addAction(tr("&Save"), QKeySequence::Save, document_, &Document::save);
    menu->addAction(tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, document_, &Document::chooseAndSave);
    menu->addSeparator();
    actions_.exportChart =
        menu->addAction(tr("&Export…"), Qt::CTRL | Qt::Key_E, this, &MainWindow::exportChart);
    actions_.exportChart->setToolTip(tr("Save or copy a chart of this moment"));
    copyAction_ =
        menu->addAction(tr("&Copy as image"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, this, &MainWindow::copyChart);
    menu->addAction(tr("&Write the log files…"), this, &MainWindow::writeLogFiles);
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addRunMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Run"));
    actions_.play = menu->addAction(tr("&Play"), Qt::Key_Space, this,
                                    [this] { session_->setPlaying(!session_->isPlaying()); });
    actions_.play->setToolTip(tr("Play or pause"));
    actions_.nextEvent = menu->addAction(tr("&Next event"), Qt::CTRL | Qt::Key_Right, this,
                                         [this] { session_->stepToNextEvent(story_->filter()); });
    actions_.nextEvent->setToolTip(tr("Jump to the next event of the kind that is listed"));
    menu->addAction(tr("&Faster"), Qt::CTRL | Qt::Key_Up, this, [this] { transport_->changeSpeed(1); });
    menu->addAction(tr("&Slower"), Qt::CTRL | Qt::Key_Down, this, [this] { transport_->changeSpeed(-1); });
    menu->addSeparator();
    menu->addAction(tr("&Replay from the start"), Qt::CTRL | Qt::Key_R, this,
                    [this] { session_->seek(kStart); });
    menu->addAction(tr("Start &over without the actions"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, editor_,
                    &ScenarioEditor::forgetActions);
}

void MainWindow::addScenarioMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Scenario"));
    actions_.addConsumer =
        menu->addAction(tr("+ &Consumer"), Qt::CTRL | Qt::Key_J, editor_, &ScenarioEditor::addConsumer);
    actions_.addConsumer->setToolTip(tr("Start one more consumer in the group on view"));
    actions_.produce = menu->addAction(filled(tr("&Produce %1"), kBurst), Qt::CTRL | Qt::Key_B, this,
                                       [this] { editor_->produceBurst(kBurst); });
    actions_.produce->setToolTip(tr("Send a burst of records"));
    menu->addSeparator();
    editor_->fillAddMenu(*menu->addMenu(tr("&Add")));
    menu->addAction(tr("&Title and cluster…"), this, [this] { editor_->edit({}); });
}

void MainWindow::addViewMenu() {
    constexpr double kZoomStep = 1.5;
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    for (int tab = 0; tab < tabs_->count(); ++tab) {
        menu->addAction(tabs_->tabText(tab), Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + tab), this,
                        [this, tab] { tabs_->setCurrentIndex(tab); });
    }
    menu->addSeparator();
    menu->addAction(tr("Zoom the timeline &in"), Qt::CTRL | Qt::Key_Equal, this,
                    [this] { timeline_->zoom(kZoomStep); });
    menu->addAction(tr("Zoom the timeline &out"), Qt::CTRL | Qt::Key_Minus, this,
                    [this] { timeline_->zoom(1 / kZoomStep); });
    menu->addAction(tr("Show the &whole run"), Qt::CTRL | Qt::Key_0, timeline_,
                    &TimelinePlot::showEverything);
    allLanesAction_ =
        menu->addAction(tr("Show &leaders and readers together"), Qt::CTRL | Qt::Key_L, this, [this] {
            if (tabs_->focus().snapshot) {
                display(tabs_->focus());
            }
        });
    allLanesAction_->setCheckable(true);
    menu->addSeparator();
    menu->addAction(tr("&Full screen"), Qt::Key_F11, this,
                    [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

void MainWindow::addHelpMenu() {
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About"), this, [this] {
        QMessageBox::about(
            this, tr("About"),
            filled(tr("Rebalance Lab %1 simulates the consumer groups and brokers of Apache Kafka 3.9.\n\n"
                      "It is free software under the GNU General Public License, version 3 or later."),
                   QApplication::applicationVersion()));
    });
}

void MainWindow::layOut() {
    story_->setMinimumWidth(290);
    timeline_->setMinimumHeight(150);
    QSplitter* upper = split(Qt::Horizontal, inPanel(tabs_, {2, 2, 2, 4}), inPanel(story_, {}), {1070, 340});
    QSplitter* all = split(Qt::Vertical, upper, inPanel(timeline_, {16, 4, 4, 3}), {1260, 740});
    auto* desk = new QVBoxLayout;
    desk->setContentsMargins(kGutter, kGutter, kGutter, kGutter);
    desk->addWidget(all);

    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(transport_);
    column->addLayout(desk, 1);
    tabs_->setFocus();
    resizeWithinScreen(*this, {1440, 900});
}

void MainWindow::display(const GroupFocus& focus) {
    transport_->display(focus);
    story_->display(focus, tabs_->isAboutCluster());
    timeline_->display(focus, timelineStyle(*focus.snapshot));
    actions_.addConsumer->setEnabled(focus.group != nullptr);
    actions_.produce->setEnabled(!focus.snapshot->producers.empty());
    actions_.exportChart->setEnabled(true);
    copyAction_->setEnabled(true);
}

/// There is seldom room for every lane, so the view on top chooses.
TimelineStyle MainWindow::timelineStyle(const Snapshot& snapshot) const {
    const bool hasAll = allLanesAction_->isChecked();
    const bool hasLeaders = hasAll || tabs_->isAboutCluster();
    const bool hasReaders = hasAll || !tabs_->isAboutCluster();
    const bool hasBrokerFailed = std::ranges::any_of(snapshot.cluster.history.failures,
                                                     [](const Failure& failure) { return !failure.group; });
    return {.hasBrokers = hasLeaders || hasBrokerFailed,
            .hasLeaders = hasLeaders,
            .hasReaders = hasReaders,
            .hasLag = !hasLeaders};
}

void MainWindow::exportChart() {
    const Pause pause(*session_);
    ExportDialog(tabs_->chartData(), *Charts::find(tabs_->chartOnView()), this).exec();
}

void MainWindow::copyChart() {
    QApplication::clipboard()->setImage(
        toImage(Charts::sheet(*Charts::find(tabs_->chartOnView()), tabs_->chartData())));
    story_->notify(tr("The chart is copied. Paste it into a slide."));
}

void MainWindow::writeLogFiles() {
    const Pause pause(*session_);
    const QString folder = askForFolder(this, tr("A folder for the brokers' log files"));
    if (!folder.isEmpty() &&
        writeLogFilesWithProgress(this, session_->scenario(), session_->time(), folder)) {
        story_->notify(filled(tr("The logs of this moment are in %1."), folder));
    }
}

} // namespace lab
