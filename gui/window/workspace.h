#pragma once

#include "gui/lesson/present_view.h"
#include "gui/views/common/view_page.h"
#include "gui/views/timeline/timeline_diagram.h"
#include "gui/window/panel_layout.h"
#include "gui/window/transport_bar.h"
#include "models/run/search.h"
#include "models/session/challenge_player.h"
#include "models/session/lesson_player.h"
#include "models/session/session.h"

#include <QWidget>

class QMenuBar;

namespace lab {

class ChallengePanel;
class CommandBar;
class ConsolesPanel;
class Document;
class Investigation;
class LessonPanel;
class LiveBar;
class RunFindingsPanel;
class ScenarioEditor;
class StoryPanel;
class TimelinePlot;
class ViewTabs;

/// The objects that outlast a change of language or theme, which rebuilds all the widgets.
struct WorkspaceModels {
    Session& session;
    LessonPlayer& lessons;
    ChallengePlayer& challenges;
    Document& document;
    ScenarioEditor& editor;
    Investigation& investigation;
    PanelLayout::Choices& panels;
};

/// Puts the lab's panels together, and connects them to the session. Its menus are in workspace_menus.cpp.
class Workspace : public QWidget {
    Q_OBJECT

public:
    /// `pages` has the commands that lead to the window's other pages.
    Workspace(const WorkspaceModels& models, QMenuBar& menus, const PageActions& pages);

    ViewTabs& tabs() { return *tabs_; }
    /// Present takes these over, and the workspace goes on keeping them up to date.
    PresentView::Contents contentsToPresent() const;
    QString narration() const;
    void notify(const QString& message);

signals:
    void incidentRequested();
    void tryRequested(const lab::Solution& solution);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void addFileMenu();
    void addEditMenu();
    void addRunMenu();
    void addScenarioMenu();
    void addRealKafkaMenu();
    void addViewMenu(PanelLayout::Choices& choices);

    void layOut();
    void connectPanels();
    void connectNotes();
    void connectFindings();
    void connectTerminal();
    void connectTimeline();
    void connectLessons();
    void followLesson();
    void showScene();
    void display(const GroupFocus& focus);
    void displayTimeline(const GroupFocus& focus);
    void displayNote(const GroupFocus& focus);
    std::optional<ViewPage::Note> noteOn(const GroupFocus& focus) const;
    void showTimelineMenu(const std::optional<TimedAction>& action, QPoint position);
    void goTo(Instant time);
    void showQuickChart();
    TimelineStyle timelineStyle(const Snapshot& snapshot) const;

    void exportChart();
    void exportAnimation();
    void copyChart();
    void writeLogFiles();

    Session& session_;
    LessonPlayer& lessons_;
    ChallengePlayer& challenges_;
    Document& document_;
    ScenarioEditor& editor_;
    Investigation& investigation_;
    QMenuBar& menus_;
    ViewTabs* tabs_;
    RunFindingsPanel* findings_;
    StoryPanel* story_;
    LessonPanel* lesson_;
    ChallengePanel* challenge_;
    TimelinePlot* timeline_;
    ConsolesPanel* consoles_;
    TerminalPanel* terminal_;
    CommandBar* commands_;
    PanelLayout* panels_;
    LiveBar* live_;
    TransportActions actions_;
    QAction* copyAction_ = nullptr;
    QAction* restartAction_ = nullptr;
    QAction* animationAction_ = nullptr;
    QAction* allLanesAction_ = nullptr;
    QList<QAction*> ghostActions_;
    /// The actions that are disabled while a real cluster is watched.
    QList<QAction*> simulationActions_;
    /// The menus that concern only this page.
    QList<QAction*> ownMenus_;
    /// The note that came with the scenario, until the run plays.
    std::optional<ViewPage::Note> openingNote_;
    /// A step has brought up the consoles or the terminal.
    bool hasPanelOfStep_ = false;
    SearchCache foundInFrontier_;
    SearchCache foundInGhost_;
    TransportBar* transport_ = nullptr;
};

} // namespace lab
