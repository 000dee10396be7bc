#include "gui/window/main_window.h"

#include "gui/charts/timeline_plot.h"
#include "gui/export/export_dialog.h"
#include "gui/export/log_files.h"
#include "gui/export/quick_chart_dialog.h"
#include "gui/export/sheet_formats.h"
#include "gui/theme/widgets.h"
#include "gui/views/timeline_gestures.h"
#include "gui/window/document.h"
#include "gui/window/file_dialogs.h"
#include "gui/window/live_bar.h"
#include "gui/window/story_panel.h"
#include "gui/window/view_tabs.h"
#include "models/run/search.h"
#include "models/scenario/part.h"
#include "models/story/owner_reason.h"
#include "models/text/words.h"

#include <QApplication>
#include <QClipboard>
#include <QCloseEvent>
#include <QHBoxLayout>
#include <QMenu>
#include <QMenuBar>
#include <QSplitter>

namespace lab {

namespace {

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
      timeline_(new TimelinePlot),
      live_(new LiveBar(*session_, *document_, this)) {
    addFileMenu();
    addEditMenu();
    addRunMenu();
    addScenarioMenu();
    live_->addActionsTo(*menuBar()->addMenu(tr("Real &Kafka")));
    addViewMenu();
    addHelpMenu();
    transport_ = new TransportBar(actions_);
    layOut();
    // They wait for the first snapshot.
    for (QAction* action : {actions_.addConsumer, actions_.exportChart, copyAction_}) {
        action->setEnabled(false);
    }

    connectPanels();
    connectTimeline();
    session_->setPlaying(true);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(document_->mayDiscard());
}

void MainWindow::layOut() {
    // Left to itself it would ask for its widest page, even beside the story that such a page hides.
    tabs_->setMinimumWidth(860);
    story_->setMinimumWidth(290);
    timeline_->setMinimumHeight(150);
    storyPanel_ = inPanel(story_, {});
    QSplitter* upper = split(Qt::Horizontal, inPanel(tabs_, {2, 2, 2, 4}), storyPanel_, {1070, 340});
    rows_ = split(Qt::Vertical, upper, inPanel(timeline_, {16, 4, 4, 3}), {1260, 740});
    auto* desk = new QVBoxLayout;
    desk->setContentsMargins(kGutter, kGutter, kGutter, kGutter);
    desk->addWidget(rows_);

    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(transport_);
    column->addWidget(live_);
    column->addLayout(desk, 1);
    tabs_->setFocus();
    resizeWithinScreen(*this, {1440, 900});
}

void MainWindow::connectPanels() {
    connect(tabs_, &ViewTabs::focusChanged, this, &MainWindow::display);
    connect(transport_, &TransportBar::speedChosen, session_, &Session::setSpeed);
    connect(transport_, &TransportBar::strategyChosen, editor_, &ScenarioEditor::setStrategy);
    connect(session_, &Session::progressed, transport_, &TransportBar::showProgress);
    connect(session_, &Session::noticed, story_, &StoryPanel::notify);
    connect(document_, &Document::noticed, story_, &StoryPanel::notify);
    connect(session_, &Session::playingChanged, this,
            [this](bool playing) { actions_.play->setText(playing ? tr("&Pause") : tr("&Play")); });
    connect(live_, &LiveBar::noticed, story_, &StoryPanel::notify);
    connect(session_, &Session::feedChanged, transport_,
            [this] { transport_->setLive(session_->feed() != nullptr); });
    connect(editor_, &ScenarioEditor::noticed, story_, &StoryPanel::notify);
    connect(transport_, &TransportBar::searched, tabs_, &ViewTabs::setSearch);
    connect(tabs_, &ViewTabs::quickChartRequested, this, &MainWindow::showQuickChart);
    connect(tabs_, &QTabWidget::currentChanged, this, &MainWindow::makeRoomForTab);
    connect(story_, &StoryPanel::eventChosen, this, &MainWindow::goTo);

    const auto closeNote = [this] {
        importNotes_.clear();
        tabs_->selectPartition(std::nullopt);
    };
    connect(story_, &StoryPanel::noteClosed, this, closeNote);
    connect(session_, &Session::opened, this, closeNote);
    connect(session_, &Session::opened, transport_, &TransportBar::clearSearch);
    connect(session_, &Session::playingChanged, this,
            [this](bool playing) { importNotes_ = playing ? QString() : importNotes_; });
    connect(document_, &Document::imported, this, [this](const QString& notes) {
        importNotes_ = notes;
        tabs_->setCurrentIndex(session_->scenario().setup.groups.empty() ? tabs_->indexOfReplicas() : 0);
    });
}

void MainWindow::connectTimeline() {
    const auto* gestures = new TimelineGestures(*timeline_);
    connect(gestures, &TimelineGestures::seekRequested, this, &MainWindow::goTo);
    connect(gestures, &TimelineGestures::actionMoved, editor_, &ScenarioEditor::moveAction);
    connect(gestures, &TimelineGestures::menuRequested, this, &MainWindow::showTimelineMenu);
    connect(timeline_, &TimelinePlot::spanChanged, this, [this] {
        const auto [first, last] = timeline_->span();
        tabs_->setSpan(first, last);
    });
}

void MainWindow::makeRoomForTab() {
    storyPanel_->setVisible(!tabs_->isWide());
    if (tabs_->isWide() && usualSizes_.isEmpty()) {
        usualSizes_ = rows_->sizes();
        rows_->setSizes({rows_->height(), 1});
    } else if (!tabs_->isWide() && !usualSizes_.isEmpty()) {
        rows_->setSizes(std::exchange(usualSizes_, {}));
    }
}

void MainWindow::display(const GroupFocus& focus) {
    transport_->display(focus);
    live_->display(focus);
    story_->display(focus, tabs_->isAboutCluster());
    displayNote(focus);
    displayTimeline(focus);
    for (QAction* action : simulationActions_) {
        action->setEnabled(!focus.snapshot->sighting);
    }
    actions_.addConsumer->setEnabled(focus.group != nullptr && findGroup(focus.snapshot->scenario->setup,
                                                                         focus.group->id.value) != nullptr);
    actions_.produce->setEnabled(!focus.snapshot->producers.empty());
    actions_.exportChart->setEnabled(true);
    copyAction_->setEnabled(true);
}

/// After a rewind, the timeline and the events go on to the latest moment that has been played.
void MainWindow::displayTimeline(const GroupFocus& focus) {
    const Branch& branch = session_->branch();
    const Instant now = focus.snapshot->now;
    const bool isRewound =
        branch.frontier && branch.frontier->now > now && branch.frontier->sharesRunWith(*focus.snapshot);
    TimelineScene scene{isRewound ? focus.in(narrowedTo(branch.frontier, tabs_->search())) : tabs_->found(),
                        now};
    if (branch.ghost) {
        scene.ghost = focus.in(narrowedTo(branch.ghost->frontier, tabs_->search()));
        scene.forkedAt = branch.ghost->forkedAt;
    }
    for (QAction* action : ghostActions_) {
        action->setEnabled(branch.ghost.has_value());
    }
    story_->displayEvents(scene.focus, now);
    timeline_->display(scene, timelineStyle(*scene.focus.snapshot));
}

void MainWindow::displayNote(const GroupFocus& focus) {
    const std::optional<PartitionName>& partition = tabs_->selectedPartition();
    const std::optional<std::size_t> index =
        partition && !tabs_->isAboutCluster() ? focus.indexOfPartition(*partition) : std::nullopt;
    if (index) {
        const QString reason =
            OwnerReason::of(*focus.snapshot, *focus.group, focus.group->partitions[*index].id);
        story_->showNote(tr("Why this owner?"), filled(tr("%1: %2"), nameOf(*partition), reason));
    } else {
        story_->showNote(tr("From the real cluster"), importNotes_);
    }
}

void MainWindow::showTimelineMenu(const std::optional<TimedAction>& action, QPoint position) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (action) {
        editor_->fillActionMenu(*menu, action->at);
    }
    menu->addActions(ghostActions_);
    menu->popup(position);
}

void MainWindow::goTo(Instant time) {
    session_->setPlaying(false);
    session_->seek(time);
}

void MainWindow::showQuickChart() {
    const Pause pause(*session_);
    QuickChartDialog(this).exec();
}

/// There is seldom room for every lane, so the view on top chooses.
TimelineStyle MainWindow::timelineStyle(const Snapshot& snapshot) const {
    const bool hasAll = allLanesAction_->isChecked();
    const bool hasLeaders = hasAll || tabs_->isAboutCluster();
    const bool hasReaders = hasAll || !tabs_->isAboutCluster();
    const bool hasBrokerFailed = std::ranges::any_of(snapshot.cluster.history.failures,
                                                     [](const Failure& failure) { return !failure.group; });
    return {.hasBrokers = hasLeaders || hasBrokerFailed,
            .hasLeaders = hasLeaders && snapshot.cluster.partitions.size() <= kMostRowsListed,
            .hasReaders = hasReaders,
            .hasLag = !hasLeaders && !tabs_->isWide()};
}

void MainWindow::exportChart() {
    const Pause pause(*session_);
    ExportDialog(tabs_->chartData(), *Charts::find(tabs_->chartOnView()), this).exec();
}

void MainWindow::copyChart() {
    const ChartKind& kind = *Charts::find(tabs_->chartOnView());
    const ChartData moment = tabs_->chartData();
    if (!Charts::isComplete(kind, moment)) {
        // The dialog replays what is missing.
        exportChart();
        return;
    }
    QApplication::clipboard()->setImage(toImage(Charts::make(kind, moment).sheet));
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
