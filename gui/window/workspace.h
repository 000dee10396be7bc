#pragma once

#include "gui/views/timeline/timeline_diagram.h"
#include "gui/window/transport_bar.h"
#include "models/run/search.h"
#include "models/session/lesson_player.h"
#include "models/session/session.h"

#include <QWidget>

class QMenuBar;
class QSplitter;

namespace lab {

class Document;
class LessonPanel;
class LiveBar;
class ScenarioEditor;
class StoryPanel;
class TimelinePlot;
class ViewTabs;

/// The objects that outlast a change of language or theme, which rebuilds all the widgets.
struct WorkspaceModels {
    Session& session;
    LessonPlayer& lessons;
    Document& document;
    ScenarioEditor& editor;
};

/// Puts the lab's panels together, and connects them to the session. Its menus are in workspace_menus.cpp.
class Workspace : public QWidget {
    Q_OBJECT

public:
    /// `pages` has the commands that lead to the window's other pages.
    Workspace(const WorkspaceModels& models, QMenuBar& menus, const PageActions& pages);

    ViewTabs& tabs() { return *tabs_; }
    void notify(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void addFileMenu();
    void addEditMenu();
    void addRunMenu();
    void addScenarioMenu();
    void addViewMenu();

    void layOut();
    void connectPanels();
    void connectTimeline();
    void connectLessons();
    void arrangePanels();
    void showScene();
    void display(const GroupFocus& focus);
    void displayTimeline(const GroupFocus& focus);
    void displayNote(const GroupFocus& focus);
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
    Document& document_;
    ScenarioEditor& editor_;
    QMenuBar& menus_;
    ViewTabs* tabs_;
    StoryPanel* story_;
    LessonPanel* lesson_;
    TimelinePlot* timeline_;
    LiveBar* live_;
    TransportActions actions_;
    QAction* copyAction_ = nullptr;
    QAction* animationAction_ = nullptr;
    QAction* allLanesAction_ = nullptr;
    QList<QAction*> ghostActions_;
    /// The actions that are disabled while a real cluster is watched.
    QList<QAction*> simulationActions_;
    /// The menus that concern only this page.
    QList<QAction*> ownMenus_;
    QWidget* storyPanel_ = nullptr;
    QWidget* lessonPanel_ = nullptr;

    QSplitter* rows_ = nullptr;
    /// The sizes to restore to `rows_` once a wide tab gives the timeline its room back. Empty otherwise.
    QList<int> usualSizes_;
    QString importNotes_;
    SearchCache foundInFrontier_;
    SearchCache foundInGhost_;
    TransportBar* transport_ = nullptr;
};

} // namespace lab
