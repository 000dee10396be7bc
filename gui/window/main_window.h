#pragma once

#include "gui/charts/timeline_diagram.h"
#include "gui/window/transport_bar.h"
#include "models/session/session.h"

#include <QMainWindow>

namespace lab {

class Document;
class ScenarioEditor;
class StoryPanel;
class TimelinePlot;
class ViewTabs;

/// Puts the panels and menus together, and connects them to the session.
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
    void addRunMenu();
    void addScenarioMenu();
    void addViewMenu();
    void addHelpMenu();
    void layOut();
    void display(const GroupFocus& focus);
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
    TransportActions actions_;
    QAction* copyAction_ = nullptr;
    QAction* allLanesAction_ = nullptr;
    TransportBar* transport_ = nullptr;
};

} // namespace lab
