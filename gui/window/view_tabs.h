#pragma once

#include "gui/chart/chart.h"
#include "gui/forms/scenario_editor.h"
#include "models/lesson/scene.h"
#include "models/run/search.h"

#include <QPointer>
#include <QTabWidget>

class QComboBox;
class QStackedWidget;

namespace lab {

class AssignmentView;
class CompareTab;
class DataPathView;
class LogTab;
class OffsetsView;
class OverviewView;
class ProtocolTab;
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
    /// The same, with only what the search has found.
    const GroupFocus& found() const { return found_; }
    const QString& search() const { return search_; }
    const std::optional<PartitionName>& selectedPartition() const { return selectedPartition_; }
    /// The chart that is most like the view on top.
    const ChartKind& chartOnView() const;
    /// The moment on view, with the choices that the views hold.
    ChartData chartData() const;
    /// Whether the view on top is about brokers and logs rather than about a group.
    bool isAboutCluster() const;
    /// Whether it needs the story's room, and tells its own.
    bool isWide() const;
    void showChart(StepChart chart);

    void display(const SharedSnapshot& snapshot);
    /// The group, consumer, log and so on that the views are to show.
    void takeChoices(const ChartData& choices);
    /// Opens the view of a lesson's step, with its choices.
    void showScene(const Scene& scene);
    void highlight(const QStringList& names);
    /// Goes that many views on, among those that have a chart.
    void turn(int steps);
    void setSearch(const QString& text);
    void setSpan(Instant first, Instant last);
    void selectPartition(const std::optional<PartitionName>& partition);

signals:
    /// After each snapshot, and each choice of another group, view, partition or search.
    void focusChanged(const lab::GroupFocus& focus);
    void quickChartRequested();

private:
    StepChart chartOnTop() const;
    void connectViews();
    void connectGroupViews();
    void addView(QWidget* page, const QString& title, StepChart chart);
    void offerViews(const Snapshot& snapshot);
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
    GroupFocus found_;
    QString search_;
    SearchCache searchCache_;
    QStringList highlights_;
    /// It is chosen as soon as a snapshot has it.
    std::optional<GroupId> wantedGroup_;
    /// By the index of their tabs. The last tabs have none.
    std::vector<StepChart> charts_;
    bool isAboutPipeline_ = false;
    std::optional<PartitionName> selectedPartition_;

    /// One of these two, by the size of the group.
    QStackedWidget* assignments_;
    AssignmentView* assignment_;
    OverviewView* overview_;
    CompareTab* compare_;
    ProtocolTab* protocol_;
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
