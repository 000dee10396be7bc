#include "gui/window/view_tabs.h"

#include "gui/theme/widgets.h"
#include "gui/views/registry.h"
#include "models/text/words.h"

#include <QComboBox>
#include <QMenu>
#include <QTabBar>

namespace lab {

ViewTabs::ViewTabs(Session& session, ScenarioEditor& editor)
    : session_(session),
      editor_(editor),
      host_(session, editor, focus_, *this),
      groups_(makeComboBox(tr("Group on view"))) {
    addViews();

    tabBar()->hide();
    // Tab would stop here, as the focus cannot be handed to the hidden bar.
    setFocusPolicy(Qt::NoFocus);
    groups_->setParent(this);
    groups_->hide();
    groups_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(&session, &Session::snapshotChanged, this, &ViewTabs::display);
    connect(groups_, &QComboBox::currentIndexChanged, this, [this] { display(focus_.snapshot); });
    connect(this, &QTabWidget::currentChanged, this, [this] {
        if (focus_.snapshot) {
            emit focusChanged(focus_);
        }
    });
    connectHost();
}

void ViewTabs::addViews() {
    for (const ViewType& type : kViewTypes) {
        if (const ViewDefinition& view = Views::definitionOf(&type); view.tab) {
            const Tab tab = view.tab->make(host_);
            tabs_.push_back({&view, tab.page});
            addTab(tab.widget, Views::tr(view.tab->title));
        }
    }
}

void ViewTabs::connectHost() {
    connect(&host_, &ViewHost::consumerSelected, this, &ViewTabs::selectConsumer);
    connect(&host_, &ViewHost::partitionSelected, this, &ViewTabs::selectPartition);
    connect(&host_, &ViewHost::viewRequested, this, &ViewTabs::openTabOf);
    connect(&host_, &ViewHost::consoleRequested, this, &ViewTabs::showConsole);
    connect(&host_, &ViewHost::consumerMenuRequested, this, &ViewTabs::showConsumerMenu);
    connect(&host_, &ViewHost::quickChartRequested, this, &ViewTabs::quickChartRequested);
}

const ChartKind& ViewTabs::chartOnView() const {
    const ViewDefinition& onTop = viewOnTop();
    if (Views::definitionOf(lastShown_).partOf == onTop.type) {
        return Views::chartOf(lastShown_);
    }
    const ChartKind& chart = Views::chartOf(onTop.chart ? onTop.type : viewType("flow"));
    return focus_.group == nullptr && chart.needsGroup() ? Views::chartOf(viewType("replicas")) : chart;
}

ChartData ViewTabs::chartData() const {
    ChartData chart{.snapshot = found_.snapshot,
                    .watch = session_.watch(),
                    .search = search_,
                    .trace = focus_.snapshot ? focus_.snapshot->trace : nullptr,
                    .highlights = highlights_};
    if (focus_.group != nullptr) {
        chart.onlyGroup = focus_.group - focus_.snapshot->groups.data();
    }
    // Before the first snapshot, the views have had nothing to choose from.
    if (!focus_.snapshot) {
        return chart;
    }
    for (const OpenTab& tab : tabs_) {
        tab.page->giveChoices(chart);
    }
    return chart;
}

bool ViewTabs::isAboutCluster() const {
    return chartOnView().isAboutCluster(focus_);
}

const TabKind& ViewTabs::kindOf(int tab) const {
    return *tabs_[static_cast<std::size_t>(tab)].view->tab;
}

ViewPage& ViewTabs::pageOnTop() const {
    return *tabs_[static_cast<std::size_t>(currentIndex())].page;
}

void ViewTabs::showView(const ViewType* view) {
    lastShown_ = view;
    openTabOf(view);
}

void ViewTabs::showGroup(const std::optional<GroupId>& group) {
    wantedGroup_ = group;
    if (group.has_value() == isAboutCluster()) {
        showView(group ? viewType("assignment") : viewType("replicas"));
    }
}

void ViewTabs::openTabOf(const ViewType* view) {
    const ViewType* partOf = Views::definitionOf(view).partOf;
    const auto found = std::ranges::find(tabs_, partOf != nullptr ? partOf : view,
                                         [](const OpenTab& tab) { return tab.view->type; });
    setCurrentIndex(static_cast<int>(found - tabs_.begin()));
}

void ViewTabs::takeChoices(const ChartData& choices) {
    if (const GroupView* group = choices.focus().group) {
        wantedGroup_ = group->id;
    }
    selectConsumer(choices.watch.consumer);
    session_.watchProducer(choices.watch.producer);
    session_.watchReplicas(choices.watch.replicasOf);
    session_.followRecord(choices.watch.record);
    for (const OpenTab& tab : tabs_) {
        tab.page->takeChoices(choices);
    }
}

void ViewTabs::showScene(const Scene& scene) {
    selectPartition(std::nullopt);
    takeChoices(scene.data);
    if (!Views::definitionOf(scene.view).isAboutOneConsumer) {
        selectConsumer({});
    }
    for (const OpenTab& tab : tabs_) {
        tab.page->prepareForStep(scene.view);
    }
    showView(scene.view);
}

void ViewTabs::highlight(const QStringList& names) {
    highlights_ = names;
    for (const OpenTab& tab : tabs_) {
        tab.page->highlight(names);
    }
}

void ViewTabs::cycleView(int steps) {
    const int views = count();
    int tab = (currentIndex() + steps + views) % views;
    while (!isTabVisible(tab)) {
        tab = (tab + steps + views) % views;
    }
    setCurrentIndex(tab);
}

void ViewTabs::setSearch(const QString& text) {
    search_ = text;
    for (const OpenTab& tab : tabs_) {
        tab.page->onSearchChanged();
    }
    if (!focus_.snapshot) {
        return;
    }
    // A search that finds just one partition also selects it, so that its owner is explained.
    const GroupFocus found = focus_.in(searchCache_.narrow(focus_.snapshot, text));
    std::optional<PartitionName> partition = parsePartitionName(text.toStdString());
    if (!text.isEmpty() && found.group != nullptr && found.group->partitions.size() == 1) {
        partition = found.snapshot->names->nameOf(found.group->partitions.front().id);
    }
    setSelectedPartition(partition);
    display(focus_.snapshot);
}

void ViewTabs::setSpan(Instant first, Instant last) {
    for (const OpenTab& tab : tabs_) {
        tab.page->setSpan(first, last);
    }
}

void ViewTabs::selectPartition(const std::optional<PartitionName>& partition) {
    setSelectedPartition(partition);
    if (focus_.snapshot) {
        emit focusChanged(focus_);
    }
}

void ViewTabs::setSelectedPartition(const std::optional<PartitionName>& partition) {
    selectedPartition_ = partition;
    for (const OpenTab& tab : tabs_) {
        tab.page->setSelectedPartition(partition);
    }
}

void ViewTabs::display(const SharedSnapshot& snapshot) {
    if (!focus_.snapshot || focus_.snapshot->can != snapshot->can) {
        offerViews(*snapshot);
    }
    if (!focus_.snapshot ||
        !std::ranges::equal(focus_.snapshot->groups, snapshot->groups, {}, &GroupView::id, &GroupView::id)) {
        showGroups(*snapshot);
    }
    if (const auto wanted = std::ranges::find(snapshot->groups, wantedGroup_, &GroupView::id);
        wanted != snapshot->groups.end()) {
        const QSignalBlocker silence(groups_);
        groups_->setCurrentIndex(static_cast<int>(wanted - snapshot->groups.begin()));
        wantedGroup_.reset();
    }
    const int index = groups_->currentIndex();
    focus_ = {snapshot, index < 0 ? nullptr : &snapshot->groups[static_cast<std::size_t>(index)]};
    editor_.setGroup(focus_.group != nullptr ? focus_.group->id : GroupId());
    found_ = focus_.in(searchCache_.narrow(snapshot, search_));
    for (const OpenTab& tab : tabs_) {
        tab.page->display(tab.view->tab->followsSearch ? found_ : focus_);
    }
    emit focusChanged(focus_);
}

void ViewTabs::offerViews(const Snapshot& snapshot) {
    const auto isOffered = [&](int tab) {
        return tabs_[static_cast<std::size_t>(tab)].view->type->isPossibleWith(snapshot.can);
    };
    if (!isOffered(currentIndex())) {
        openTabOf(viewType("assignment"));
    }
    for (int tab = 0; tab < count(); ++tab) {
        setTabVisible(tab, isOffered(tab));
    }
    emit offeredViewsChanged();
}

void ViewTabs::showGroups(const Snapshot& snapshot) {
    QStringList labels;
    for (const GroupView& group : snapshot.groups) {
        labels << toText(group.id);
    }
    // Whoever has just started a real consumer in a new group wants to see it.
    const bool hasNewcomer = focus_.snapshot && snapshot.sharesRunWith(*focus_.snapshot) &&
                             !snapshot.realCluster && session_.isFollowing() &&
                             labels.size() > groups_->count();
    setItems(*groups_, labels);
    groups_->setVisible(labels.size() > 1);
    if (hasNewcomer) {
        const QSignalBlocker silence(groups_);
        groups_->setCurrentIndex(groups_->count() - 1);
    }
}

void ViewTabs::selectConsumer(const std::string& name) {
    for (const OpenTab& tab : tabs_) {
        tab.page->setSelectedConsumer(name);
    }
    session_.watchConsumer(name);
    emit consumerSelected(name);
}

void ViewTabs::showConsole(const std::string& name) {
    if (!viewType("records")->isPossibleWith(focus_.snapshot->can)) {
        return;
    }
    selectConsumer(name);
    emit consolesRequested();
}

void ViewTabs::showConsumerMenu(const std::string& name, QPoint position) {
    if (!focus_.snapshot->can.act) {
        return;
    }
    QMenu* menu = host_.makePopup();
    menu->addAction(tr("Show its records"), this, [this, name] { showConsole(name); });
    menu->addAction(tr("Show its requests"), this, [this, name] {
        selectConsumer(name);
        openTabOf(viewType("protocol"));
    });
    if (const ConsumerView* consumer = focus_.snapshot->findConsumer(name);
        consumer != nullptr && !consumer->isReal()) {
        menu->addSeparator();
        editor_.fillConsumerMenu(*menu, *consumer);
    }
    menu->popup(position);
}

} // namespace lab
