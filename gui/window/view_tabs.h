#pragma once

#include "gui/views/common/view_definition.h"
#include "models/lesson/scene.h"
#include "models/run/search.h"

#include <QTabWidget>

class QComboBox;

namespace lab {

/// A tab for each view in the registry that has one, with the choice of group and consumer that they share.
/// It has no tab bar of its own, as the ViewRail lists the tabs.
class ViewTabs : public QTabWidget {
    Q_OBJECT

public:
    ViewTabs(Session& session, ScenarioEditor& editor);

    const GroupFocus& focus() const { return focus_; }
    /// Like focus(), but with only what the search has found.
    const GroupFocus& found() const { return found_; }
    const QString& search() const { return search_; }
    const std::optional<PartitionName>& selectedPartition() const { return selectedPartition_; }
    /// The chart that is most like the view on top.
    const ChartKind& chartOnView() const;
    /// The moment on view, with the choices that the views hold.
    ChartData chartData() const;
    /// Whether the view on top is about brokers and logs rather than about a group.
    bool isAboutCluster() const;
    const TabKind& kindOf(int tab) const;
    const TabKind& kindOnTop() const { return kindOf(currentIndex()); }
    ViewPage& pageOnTop() const;
    /// The box that chooses the group on view, for the rail to place. It is visible if there are several.
    QComboBox* groupChooser() const { return groups_; }
    /// Opens the tab that has this view.
    void showView(const ViewType* view);

    /// Puts that group on view with the next snapshot. Without one, it opens the view of the replicas.
    void showGroup(const std::optional<GroupId>& group);
    void display(const SharedSnapshot& snapshot);
    /// Sets the group, consumer, log and so on that the views are to show.
    void takeChoices(const ChartData& choices);
    /// Opens the view of a lesson's step, with its choices.
    void showScene(const Scene& scene);
    void highlight(const QStringList& names);
    /// Goes that many tabs on, or back.
    void cycleView(int steps);
    void setSearch(const QString& text);
    void setSpan(Instant first, Instant last);
    void selectPartition(const std::optional<PartitionName>& partition);

signals:
    /// Emitted after each snapshot, and after each choice of another group, view, partition or search.
    void focusChanged(const lab::GroupFocus& focus);
    void offeredViewsChanged();
    void consumerSelected(const std::string& name);
    void consolesRequested();
    void quickChartRequested();

private:
    struct OpenTab {
        const ViewDefinition* view;
        ViewPage* page;
    };

    const ViewDefinition& viewOnTop() const { return *tabs_[static_cast<std::size_t>(currentIndex())].view; }
    void addViews();
    void connectHost();
    void openTabOf(const ViewType* view);
    void offerViews(const Snapshot& snapshot);
    void showGroups(const Snapshot& snapshot);
    void selectConsumer(const std::string& name);
    void setSelectedPartition(const std::optional<PartitionName>& partition);
    void showConsole(const std::string& name);
    void showConsumerMenu(const std::string& name, QPoint position);

    Session& session_;
    ScenarioEditor& editor_;
    GroupFocus focus_;
    GroupFocus found_;
    QString search_;
    SearchCache searchCache_;
    QStringList highlights_;
    /// A group to select as soon as a snapshot has it.
    std::optional<GroupId> wantedGroup_;
    std::optional<PartitionName> selectedPartition_;

    ViewHost host_;
    /// One for each tab, in the order of the tabs.
    std::vector<OpenTab> tabs_;
    /// The last view that showView() was given. If that view is only a part of a tab, the tab exports that
    /// view's chart instead of its own.
    const ViewType* lastShown_ = viewType("assignment");
    QComboBox* groups_;
};

} // namespace lab
