#include "gui/window/workspace.h"

#include "gui/chart/page_formats.h"
#include "gui/export/export_dialog.h"
#include "gui/export/log_files.h"
#include "gui/export/quick_chart_dialog.h"
#include "gui/export/saving.h"
#include "gui/forms/edit_history.h"
#include "gui/forms/file_dialogs.h"
#include "gui/forms/progress_dialog.h"
#include "gui/incident/run_findings_panel.h"
#include "gui/lesson/back_to_lesson_bar.h"
#include "gui/lesson/challenge_panel.h"
#include "gui/lesson/lesson_panel.h"
#include "gui/theme/widgets.h"
#include "gui/views/records/consoles_panel.h"
#include "gui/views/timeline/timeline_gestures.h"
#include "gui/views/timeline/timeline_plot.h"
#include "gui/window/command_bar.h"
#include "gui/window/document.h"
#include "gui/window/investigation.h"
#include "gui/window/live_bar.h"
#include "gui/window/story_panel.h"
#include "gui/window/view_tabs.h"
#include "models/features/assignment/owner_reason.h"
#include "models/features/timeline/timeline_marks.h"
#include "models/lesson/course.h"
#include "models/scenario/part.h"
#include "models/text/words.h"

#include <QApplication>
#include <QClipboard>
#include <QHBoxLayout>
#include <QMenu>
#include <QMenuBar>
#include <QToolTip>

namespace lab {

Workspace::Workspace(const WorkspaceModels& models, QMenuBar& menus, const PageActions& pages)
    : session_(models.session),
      lessons_(models.lessons),
      challenges_(models.challenges),
      document_(models.document),
      editor_(models.editor),
      investigation_(models.investigation),
      menus_(menus),
      tabs_(new ViewTabs(session_, editor_)),
      findings_(new RunFindingsPanel),
      story_(new StoryPanel(findings_)),
      lesson_(new LessonPanel(lessons_)),
      challenge_(new ChallengePanel(challenges_)),
      timeline_(new TimelinePlot),
      consoles_(new ConsolesPanel),
      terminal_(new TerminalPanel(models.panels.terminals)),
      commands_(new CommandBar),
      panels_(new PanelLayout({tabs_, story_, lesson_, challenge_, timeline_, consoles_, terminal_},
                              models.panels)),
      live_(new LiveBar(session_, document_, this)) {
    addFileMenu();
    addEditMenu();
    addRunMenu();
    addScenarioMenu();
    addRealKafkaMenu();
    addViewMenu(models.panels);
    ownMenus_ = menus_.actions().mid(1);
    transport_ = new TransportBar(actions_, pages, session_.speed());
    transport_->setLive(session_.feed() != nullptr);
    layOut();
    // These actions are enabled once the first snapshot has come.
    for (QAction* action : {actions_.addConsumer, actions_.exportChart, copyAction_, animationAction_}) {
        action->setEnabled(false);
    }
    connectPanels();
    connectNotes();
    connectFindings();
    connectTerminal();
    connectTimeline();
    connectLessons();
    connect(lesson_, &LessonPanel::courseRequested, pages.course, &QAction::trigger);
    if (session_.snapshot()) {
        tabs_->display(session_.snapshot());
    }
    if (lessons_.isOpen()) {
        showScene();
    }
    followLesson();
}

PresentView::Contents Workspace::contentsToPresent() const {
    return {tabs_, timeline_, consoles_, terminal_};
}

QString Workspace::narration() const {
    return story_->narration();
}

void Workspace::notify(const QString& message) {
    story_->notify(message);
    if (!story_->isVisible()) {
        QToolTip::showText(mapToGlobal(rect().center()), plainToolTip(message), this);
    }
}

void Workspace::showEvent(QShowEvent* /*event*/) {
    for (QAction* menu : std::as_const(ownMenus_)) {
        menu->setVisible(true);
    }
}

/// Passes the focus on to the tabs. As a focus proxy they would also come first in the Tab order, and the Tab
/// key would not reach the top bar.
void Workspace::focusInEvent(QFocusEvent* /*event*/) {
    tabs_->setFocus();
}

void Workspace::hideEvent(QHideEvent* /*event*/) {
    for (QAction* menu : std::as_const(ownMenus_)) {
        menu->setVisible(false);
    }
}

void Workspace::layOut() {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(transport_);
    column->addWidget(live_);
    column->addWidget(new BackToLessonBar(lessons_, this));
    column->addWidget(commands_);
    column->addWidget(panels_, 1);
}

void Workspace::connectPanels() {
    connect(tabs_, &ViewTabs::focusChanged, this, &Workspace::display);
    connect(transport_, &TransportBar::speedChosen, &session_, &Session::setSpeed);
    connect(transport_, &TransportBar::strategyChosen, &editor_, &ScenarioEditor::setStrategy);
    connect(transport_, &TransportBar::versionChosen, &editor_, &ScenarioEditor::setVersion);
    connect(&session_, &Session::progressed, transport_, &TransportBar::showProgress);
    connect(&session_, &Session::noticed, this, &Workspace::notify);
    connect(&document_, &Document::noticed, this, &Workspace::notify);
    connect(&session_, &Session::playingChanged, this,
            [this](bool playing) { actions_.play->setText(playing ? tr("&Pause") : tr("&Play")); });
    connect(live_, &LiveBar::noticed, this, &Workspace::notify);
    connect(&session_, &Session::feedChanged, transport_,
            [this] { transport_->setLive(session_.feed() != nullptr); });
    connect(&editor_, &ScenarioEditor::noticed, this, &Workspace::notify);
    // An edit, undo or redo makes the last notice out of date. A new edit posts its own notice after this.
    connect(&editor_.history(), &QUndoStack::indexChanged, story_, [this] { story_->notify({}); });
    connect(transport_, &TransportBar::searched, tabs_, &ViewTabs::setSearch);
    connect(tabs_, &ViewTabs::quickChartRequested, this, &Workspace::showQuickChart);
    connect(tabs_, &ViewTabs::consolesRequested, panels_,
            [this] { panels_->showBottom(PanelLayout::Bottom::Consoles); });
    connect(tabs_, &ViewTabs::consumerSelected, consoles_, &ConsolesPanel::setSelectedConsumer);
    connect(consoles_, &ConsolesPanel::consolesWanted, &session_, &Session::watchConsoles);
    connect(story_, &StoryPanel::eventChosen, this, &Workspace::goTo);

    connect(&session_, &Session::opened, transport_, &TransportBar::clearSearch);
    connect(&document_, &Document::otherFileChosen, this,
            [this](const QString& path) { investigation_.openFiles({path}); });
    connect(&document_, &Document::viewSuggested, tabs_, &ViewTabs::showView);
}

void Workspace::connectNotes() {
    const auto dropOpeningNote = [this] {
        openingNote_.reset();
        findings_->showInstead(std::nullopt);
    };
    const auto closeNote = [this, dropOpeningNote] {
        dropOpeningNote();
        tabs_->pageOnTop().closeNote();
        tabs_->selectPartition(std::nullopt);
    };
    connect(story_, &StoryPanel::noteClosed, this, closeNote);
    connect(&session_, &Session::opened, this, closeNote);
    connect(&editor_.history(), &QUndoStack::indexChanged, this, dropOpeningNote);
    connect(&session_, &Session::playingChanged, this, [dropOpeningNote](bool playing) {
        if (playing) {
            dropOpeningNote();
        }
    });
    connect(&document_, &Document::noted, this, [this](const QString& heading, const QString& text) {
        openingNote_ = {heading, text};
        tabs_->showView(viewType("flow"));
    });
    connect(&document_, &Document::imported, this, [this](const QString& notes, const Findings& findings) {
        openingNote_ = {tr("From the real cluster"), notes};
        findings_->showInstead(findings);
        tabs_->showView(session_.scenario().setup.groups.empty() ? viewType("replicas")
                                                                 : viewType("assignment"));
    });
}

void Workspace::connectFindings() {
    connect(findings_, &FindingCards::showRequested, this, [this](const Finding& finding) {
        tabs_->showGroup(finding.group);
        goTo(*finding.evidence.front().at);
    });
    connect(findings_, &FindingCards::remedyRequested, this,
            [this](const Finding& finding) { investigation_.findRemedy(finding.group); });
    connect(findings_, &FindingCards::lessonRequested, this,
            [this](const QString& id) { document_.openLesson(Course::lesson(id)); });
    connect(findings_, &RunFindingsPanel::reportRequested, &investigation_, &Investigation::exportReport);
    connect(&investigation_, &Investigation::noticed, this, &Workspace::notify);
}

void Workspace::connectTerminal() {
    connect(terminal_, &TerminalPanel::actionRequested, &editor_, &ScenarioEditor::type);
    connect(&editor_, &ScenarioEditor::changedAsBy, commands_, &CommandBar::showCommands);
    // A lesson opens its run afresh at each step, while the user may be typing.
    connect(&session_, &Session::opened, terminal_, [this] {
        if (!lessons_.isOpen()) {
            terminal_->startOver();
        }
    });
}

void Workspace::connectTimeline() {
    const auto* gestures = new TimelineGestures(*timeline_);
    connect(gestures, &TimelineGestures::seekRequested, this, &Workspace::goTo);
    connect(gestures, &TimelineGestures::actionMoved, &editor_, &ScenarioEditor::moveAction);
    connect(gestures, &TimelineGestures::menuRequested, this, &Workspace::showTimelineMenu);
    // Which bands the timeline has depends on its height.
    connect(timeline_, &TimelinePlot::resized, this, [this] {
        if (tabs_->focus().snapshot) {
            displayTimeline(tabs_->focus());
        }
    });
    connect(timeline_, &TimelinePlot::spanChanged, this, [this] {
        const auto [first, last] = timeline_->span();
        tabs_->setSpan(first, last);
    });
}

void Workspace::connectLessons() {
    connect(&lessons_, &LessonPlayer::moved, this, &Workspace::showScene);
    connect(&lessons_, &LessonPlayer::changed, this, &Workspace::followLesson);
    connect(challenge_, &ChallengePanel::tryRequested, this, &Workspace::tryRequested);
    const auto followChallenge = [this] {
        panels_->setHasChallenge(challenges_.challenge() != nullptr);
    };
    connect(&challenges_, &ChallengePlayer::changed, this, followChallenge);
    followChallenge();
}

void Workspace::followLesson() {
    const LessonPlayer::State state = lessons_.state();
    panels_->setHasLessonStep(state == LessonPlayer::State::Travelling ||
                              state == LessonPlayer::State::AtStep);
    tabs_->highlight(state == LessonPlayer::State::AtStep ? lessons_.scene().data.highlights : QStringList());
}

void Workspace::showScene() {
    const Scene& scene = lessons_.scene();
    const Instant last = std::max(TimelineMarks::horizon(*scene.data.snapshot, scene.data.focus().group),
                                  kStart + std::chrono::seconds(8));
    tabs_->showScene(scene);
    if (scene.terminal) {
        terminal_->select(*scene.terminal);
        panels_->showBottom(PanelLayout::Bottom::Terminal);
    } else if (scene.showsConsoles) {
        panels_->showBottom(PanelLayout::Bottom::Consoles);
    } else if (hasPanelOfStep_) {
        panels_->showBottom(PanelLayout::Bottom::Timeline);
    }
    hasPanelOfStep_ = scene.terminal || scene.showsConsoles;
    timeline_->holdSpan(kStart, last + ((last - kStart) / 6));
}

void Workspace::display(const GroupFocus& focus) {
    transport_->display(focus);
    live_->display(focus);
    findings_->follow(focus.snapshot);
    const bool isInSlowMotion = tabs_->pageOnTop().isInSlowMotion();
    session_.setSlowMotion(isInSlowMotion);
    story_->display(tabs_->chartOnView().narrate(focus, isInSlowMotion));
    lesson_->setNarration(story_->narration());
    displayNote(focus);
    displayTimeline(focus);
    panels_->setSimulated(focus.snapshot->can.showInternals);
    consoles_->display(tabs_->found(), isInSlowMotion);
    terminal_->display(focus);
    for (QAction* action : simulationActions_) {
        action->setEnabled(focus.snapshot->can.act);
    }
    actions_.addConsumer->setEnabled(focus.group != nullptr && findGroup(focus.snapshot->scenario->setup,
                                                                         focus.group->id.value) != nullptr);
    actions_.produce->setEnabled(!focus.snapshot->scenario->setup.producers.empty());
    restartAction_->setEnabled(actions_.addConsumer->isEnabled());
    actions_.exportChart->setEnabled(true);
    copyAction_->setEnabled(true);
}

/// After a rewind, the timeline and the events go on to the latest moment that has been played.
void Workspace::displayTimeline(const GroupFocus& focus) {
    const Branch& branch = session_.branch();
    const Instant now = focus.snapshot->now;
    const bool isRewound =
        branch.frontier && branch.frontier->now > now && branch.frontier->sharesRunWith(*focus.snapshot);
    TimelineScene scene{isRewound ? focus.in(foundInFrontier_.narrow(branch.frontier, tabs_->search()))
                                  : tabs_->found(),
                        now};
    if (branch.ghost) {
        scene.ghost = focus.in(foundInGhost_.narrow(branch.ghost->frontier, tabs_->search()));
        scene.forkedAt = branch.ghost->forkedAt;
    }
    for (QAction* action : ghostActions_) {
        action->setEnabled(branch.ghost.has_value());
    }
    story_->displayEvents(scene.focus, now);
    timeline_->display(scene, timelineStyle(*scene.focus.snapshot));
}

void Workspace::displayNote(const GroupFocus& focus) {
    const std::optional<ViewPage::Note> note = noteOn(focus);
    story_->showNote(note ? note->heading : QString(), note ? note->text : QString());
    // A record that a lesson's step follows is only marked, as the step has its own text.
    const bool isLessonsOwn = lessons_.state() == LessonPlayer::State::AtStep &&
                              lessons_.scene().data.watch.record == session_.watch().record;
    panels_->setHasNote(tabs_->pageOnTop().note() && !isLessonsOwn);
}

std::optional<ViewPage::Note> Workspace::noteOn(const GroupFocus& focus) const {
    if (std::optional<ViewPage::Note> own = tabs_->pageOnTop().note()) {
        return own;
    }
    const std::optional<PartitionName>& partition = tabs_->selectedPartition();
    if (const std::optional<std::size_t> index =
            partition && !tabs_->isAboutCluster() ? focus.indexOfPartition(*partition) : std::nullopt) {
        const QString reason =
            OwnerReason::of(*focus.snapshot, *focus.group, focus.group->partitions[*index].id);
        return {{focus.group->isShare() ? tr("Who reads it?") : tr("Why this owner?"),
                 filled(tr("%1: %2"), nameOf(*partition), reason)}};
    }
    return openingNote_;
}

void Workspace::showTimelineMenu(const std::optional<TimedAction>& action, QPoint position) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (action) {
        editor_.fillActionMenu(*menu, action->at);
    }
    menu->addActions(ghostActions_);
    menu->popup(position);
}

void Workspace::goTo(Instant time) {
    session_.setPlaying(false);
    session_.seek(time);
}

void Workspace::showQuickChart() {
    const Pause pause(session_);
    QuickChartDialog(this).exec();
}

/// There is seldom room for every band of the timeline, so the view on top decides which are shown.
TimelineStyle Workspace::timelineStyle(const Snapshot& snapshot) const {
    constexpr int kRoomyTimeline = 240;
    const bool hasAll = allLanesAction_->isChecked();
    const bool hasLeaders = hasAll || tabs_->isAboutCluster();
    const bool hasReaders = hasAll || !tabs_->isAboutCluster();
    const bool hasBrokerFailed = std::ranges::any_of(snapshot.cluster.history.failures,
                                                     [](const Failure& failure) { return !failure.group; });
    const bool isLow = timeline_->height() < kRoomyTimeline * theme::enlargement();
    const bool listsLeaders = hasLeaders && snapshot.cluster.partitions.size() <= kMostRowsListed;
    const bool hasRoomForBrokers = !isLow || (hasLeaders && snapshot.cluster.partitions.size() <= 4);
    return {.failureRows = isLow ? 1U : 2U,
            .hasBrokers =
                (hasLeaders && !listsLeaders) || ((hasLeaders || hasBrokerFailed) && hasRoomForBrokers),
            .hasLeaders = listsLeaders,
            .hasReaders = hasReaders,
            .hasLag = !hasLeaders};
}

void Workspace::exportChart() {
    const Pause pause(session_);
    ExportDialog(tabs_->chartData(), tabs_->chartOnView(), this).exec();
}

void Workspace::exportAnimation() {
    const Pause pause(session_);
    const auto [first, last] = timeline_->span();
    const Instant played = session_.branch().frontier ? session_.branch().frontier->now : session_.time();
    const QString path =
        Saving::animation(this, tabs_->chartOnView(), tabs_->chartData(), {first, std::min(last, played)});
    if (!path.isEmpty()) {
        notify(filled(tr("Saved as %1"), path));
    }
}

void Workspace::copyChart() {
    const ChartKind& kind = tabs_->chartOnView();
    const ChartData moment = tabs_->chartData();
    if (!moment.isCompleteFor(*kind.type)) {
        // The dialog replays what is missing.
        exportChart();
        return;
    }
    const auto image = std::make_shared<QImage>();
    const auto draw = [image, &kind, moment](const Progress& /*progress*/) {
        *image = toImage(Charts::make(kind, moment).page);
    };
    if (runOrShowError(this, tr("Drawing…"), tr("Not copied"), draw)) {
        QApplication::clipboard()->setImage(*image);
        notify(tr("The chart is copied. Paste it into a slide."));
    }
}

void Workspace::writeLogFiles() {
    const Pause pause(session_);
    const QString folder = askForFolder(this, tr("A folder for the brokers' log files"));
    if (!folder.isEmpty() && writeLogFilesWithProgress(this, session_.scenario(), session_.time(), folder)) {
        notify(filled(tr("The logs of this moment are in %1."), folder));
    }
}

} // namespace lab
