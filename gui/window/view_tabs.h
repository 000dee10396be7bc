#pragma once

#include "gui/export/chart.h"
#include "gui/window/scenario_editor.h"

#include <QPointer>
#include <QTabWidget>

class QComboBox;

namespace lab {

class AssignmentView;
class DataPathView;
class LogTab;
class OffsetsView;
class RecordsView;
class ReassignDialog;
class ReplicasView;
class ThroughputView;

/// The main views, with the choice of group and consumer that they share.
class ViewTabs : public QTabWidget {
    Q_OBJECT

public:
    ViewTabs(Session& session, ScenarioEditor& editor);

    const GroupFocus& focus() const { return focus_; }
    /// The name of the chart that is most like the view on top.
    QString chartOnView() const;
    /// The moment on view, with the choices that the views hold.
    ChartData chartData() const;
    /// Whether the view on top is about brokers and logs rather than about a group.
    bool isAboutCluster() const;

signals:
    /// After each snapshot, and each choice of another group or view.
    void focusChanged(const lab::GroupFocus& focus);

private:
    void connectViews();
    void display(const SharedSnapshot& snapshot);
    void showGroups(const Snapshot& snapshot);
    void selectConsumer(const std::string& name);
    void showConsole(const std::string& name);
    void showConsumerMenu(const std::string& name, QPoint position);
    void showBrokerMenu(const std::string& name, QPoint position);
    void showReassignment(const std::vector<Reassign>& plan);
    QMenu* makePopup();

    Session& session_;
    ScenarioEditor& editor_;
    GroupFocus focus_;
    AssignmentView* assignment_;
    OffsetsView* offsets_;
    ReplicasView* replicas_;
    LogTab* log_;
    DataPathView* dataPath_;
    ThroughputView* throughput_;
    RecordsView* records_;
    QComboBox* groups_;
    QPointer<ReassignDialog> reassignment_;
};

} // namespace lab
