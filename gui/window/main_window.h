#pragma once

#include "gui/charts/timeline_diagram.h"
#include "gui/window/transport_bar.h"
#include "models/session/session.h"

#include <QMainWindow>

class QSplitter;

namespace lab {

class Document;
class LiveBar;
class ScenarioEditor;
class StoryPanel;
class TimelinePlot;
class ViewTabs;

/// Puts the panels together, and connects them to the session. Its menus are in main_window_menus.cpp.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `path` is the file that the scenario came from, if any.
    explicit MainWindow(Scenario scenario, const QString& path = {});

    Session& session() { return *session_; }
    Document& document() { return *document_; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addFileMenu();
    void addEditMenu();
    void addRunMenu();
    void addScenarioMenu();
    void addViewMenu();
    void addHelpMenu();
    void layOut();
    void connectPanels();
    void connectTimeline();
    void makeRoomForTab();
    void display(const GroupFocus& focus);
    void displayTimeline(const GroupFocus& focus);
    void displayNote(const GroupFocus& focus);
    void showTimelineMenu(const std::optional<TimedAction>& action, QPoint position);
    void goTo(Instant time);
    void showQuickChart();
    TimelineStyle timelineStyle(const Snapshot& snapshot) const;

    void exportChart();
    void copyChart();
    void writeLogFiles();

    Session* session_;
    Document* document_;
    ScenarioEditor* editor_;
    ViewTabs* tabs_;
    StoryPanel* story_;
    TimelinePlot* timeline_;
    LiveBar* live_;
    TransportActions actions_;
    QAction* copyAction_ = nullptr;
    QAction* allLanesAction_ = nullptr;
    QList<QAction*> ghostActions_;
    /// Those that a real cluster has no use for.
    QList<QAction*> simulationActions_;
    QWidget* storyPanel_ = nullptr;
    QSplitter* rows_ = nullptr;
    /// Of the rows, while a wide tab has taken some of the timeline's room.
    QList<int> usualSizes_;
    QString importNotes_;
    TransportBar* transport_ = nullptr;
};

} // namespace lab
