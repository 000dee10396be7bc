#include "gui/window/view_tabs.h"

#include "gui/theme/widgets.h"
#include "gui/views/assignment/assignment_view.h"
#include "gui/views/assignment/overview_view.h"
#include "gui/views/compare/compare_tab.h"
#include "gui/views/data_path/data_path_view.h"
#include "gui/views/log/log_tab.h"
#include "gui/views/offsets/offsets_view.h"
#include "gui/views/protocol/protocol_tab.h"
#include "gui/views/records/records_view.h"
#include "gui/views/replicas/reassign_dialog.h"
#include "gui/views/replicas/replicas_view.h"
#include "gui/views/setup/setup_view.h"
#include "gui/views/throughput/throughput_view.h"
#include "models/text/words.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QMenu>
#include <QScrollArea>
#include <QStackedWidget>

namespace lab {

ViewTabs::ViewTabs(Session& session, ScenarioEditor& editor)
    : session_(session),
      editor_(editor),
      assignments_(new QStackedWidget),
      assignment_(new AssignmentView),
      overview_(new OverviewView),
      compare_(new CompareTab),
      protocol_(new ProtocolTab),
      offsets_(new OffsetsView),
      replicas_(new ReplicasView),
      log_(new LogTab),
      dataPath_(new DataPathView),
      throughput_(new ThroughputView),
      records_(new RecordsView),
      groups_(makeComboBox(tr("Group on view"))) {
    auto* setup = new SetupView(editor);
    setup->display(session.branch().scenario);
    assignments_->addWidget(assignment_->inScrollArea());
    assignments_->addWidget(overview_->inScrollArea());
    addView(assignments_, tr("Assignment"), StepChart::Cards);
    addView(compare_, tr("Compare"), StepChart::Compare);
    addView(protocol_, tr("Protocol"), StepChart::Protocol);
    addView(offsets_->inScrollArea(), tr("Offsets"), StepChart::Offsets);
    addView(replicas_->inScrollArea(), tr("Replicas"), StepChart::Replicas);
    addView(log_, tr("Log"), StepChart::Log);
    addView(dataPath_->inScrollArea(), tr("Data path"), StepChart::DataPath);
    addView(throughput_->inScrollArea(), tr("Throughput"), StepChart::Throughput);
    addTab(records_, tr("Records"));
    addTab(setup, tr("Setup"));

    auto* corner = new QWidget;
    auto* cornerLayout = new QHBoxLayout(corner);
    cornerLayout->setContentsMargins(0, 3, 12, 3);
    cornerLayout->addWidget(groups_);
    groups_->setFixedWidth(140);
    setCornerWidget(corner);

    connect(&session, &Session::snapshotChanged, this, &ViewTabs::display);
    connect(&session, &Session::scenarioChanged, setup,
            [setup, &session] { setup->display(session.branch().scenario); });
    connect(groups_, &QComboBox::currentIndexChanged, this, [this] { display(focus_.snapshot); });
    connect(this, &QTabWidget::currentChanged, this, [this] {
        if (focus_.snapshot) {
            emit focusChanged(focus_);
        }
    });
    connectGroupViews();
    connectViews();
}

StepChart ViewTabs::chartOnTop() const {
    const auto index = static_cast<std::size_t>(currentIndex());
    const StepChart chart = index < charts_.size() ? charts_[index] : StepChart::Cards;
    if (chart == StepChart::Protocol) {
        return isAboutPipeline_ ? StepChart::Pipeline : chart;
    }
    return focus_.group == nullptr && needsGroup(chart) ? StepChart::Replicas : chart;
}

const ChartKind& ViewTabs::chartOnView() const {
    return *Charts::find(stepChartNames()[static_cast<qsizetype>(chartOnTop())]);
}

ChartData ViewTabs::chartData() const {
    ChartData chart{.snapshot = found_.snapshot,
                    .watch = session_.watch(),
                    .search = search_,
                    .variation = compare_->variation(),
                    .comparison = compare_->comparison(),
                    .traceRequest = protocol_->request(),
                    .trace = focus_.snapshot->trace,
                    .logCursor = log_->logCursor(),
                    .unit = throughput_->unit(),
                    .highlights = highlights_};
    if (focus_.group != nullptr) {
        chart.onlyGroup = focus_.group - focus_.snapshot->groups.data();
    }
    return chart;
}

bool ViewTabs::isAboutCluster() const {
    return chartOnView().isAboutCluster(focus_);
}

bool ViewTabs::isWide() const {
    return currentWidget() == compare_ || currentWidget() == protocol_;
}

void ViewTabs::showChart(StepChart chart) {
    isAboutPipeline_ = chart == StepChart::Pipeline;
    const auto tab = std::ranges::find(charts_, isAboutPipeline_ ? StepChart::Protocol : chart);
    setCurrentIndex(static_cast<int>(tab - charts_.begin()));
}

void ViewTabs::takeChoices(const ChartData& choices) {
    if (const GroupView* group = choices.focus().group) {
        wantedGroup_ = group->id;
    }
    selectConsumer(choices.watch.consumer);
    if (choices.watch.partition) {
        log_->open(*choices.watch.partition, choices.watch.broker);
    }
    log_->setLogCursor(choices.logCursor);
    compare_->setVariation(choices.variation);
    protocol_->setRequest(choices.traceRequest);
    throughput_->setUnit(choices.unit);
}

void ViewTabs::showScene(const Scene& scene) {
    selectPartition(std::nullopt);
    takeChoices(scene.data);
    if (scene.chart != StepChart::Pipeline) {
        selectConsumer({});
    }
    protocol_->setPipelineShown(scene.chart != StepChart::Protocol);
    showChart(scene.chart);
}

void ViewTabs::highlight(const QStringList& names) {
    highlights_ = names;
    protocol_->highlight(names);
    for (DiagramView* view : findChildren<DiagramView*>()) {
        view->highlight(names);
    }
}

void ViewTabs::turn(int steps) {
    const auto views = static_cast<int>(charts_.size());
    int tab = (currentIndex() + steps + views) % views;
    while (!isTabVisible(tab)) {
        tab = (tab + steps + views) % views;
    }
    setCurrentIndex(tab);
}

void ViewTabs::addView(QWidget* page, const QString& title, StepChart chart) {
    addTab(page, title);
    charts_.push_back(chart);
}

void ViewTabs::setSearch(const QString& text) {
    search_ = text;
    overview_->resetDetail();
    if (!focus_.snapshot) {
        return;
    }
    // A search that comes down to one partition asks about that one.
    const GroupFocus found = focus_.in(searchCache_.narrow(focus_.snapshot, text));
    selectedPartition_ = parsePartitionName(text.toStdString());
    if (!text.isEmpty() && found.group != nullptr && found.group->partitions.size() == 1) {
        selectedPartition_ = found.snapshot->names->nameOf(found.group->partitions.front().id);
    }
    assignment_->setSelectedPartition(selectedPartition_);
    display(focus_.snapshot);
}

void ViewTabs::setSpan(Instant first, Instant last) {
    protocol_->setSpan(first, last);
}

void ViewTabs::selectPartition(const std::optional<PartitionName>& partition) {
    selectedPartition_ = partition;
    assignment_->setSelectedPartition(partition);
    if (focus_.snapshot) {
        emit focusChanged(focus_);
    }
}

void ViewTabs::connectGroupViews() {
    connect(assignment_, &AssignmentView::partitionSelected, this, &ViewTabs::selectPartition);
    connect(assignment_, &AssignmentView::partitionDropped, &editor_, &ScenarioEditor::assign);
    connect(overview_, &OverviewView::consumerSelected, this, &ViewTabs::selectConsumer);
    connect(overview_, &OverviewView::menuRequested, this, &ViewTabs::showConsumerMenu);
    connect(compare_, &CompareTab::quickChartRequested, this, &ViewTabs::quickChartRequested);
    connect(protocol_, &ProtocolTab::consumerSelected, this, &ViewTabs::selectConsumer);
    connect(protocol_, &ProtocolTab::traceWanted, &session_, &Session::watchTrace);
    connect(assignment_, &AssignmentView::actionRequested, &editor_, &ScenarioEditor::act);
    connect(assignment_, &AssignmentView::consumerSelected, this, &ViewTabs::selectConsumer);
    connect(assignment_, &AssignmentView::consoleRequested, this, &ViewTabs::showConsole);
    connect(assignment_, &AssignmentView::menuRequested, this, &ViewTabs::showConsumerMenu);
}

void ViewTabs::connectViews() {
    connect(records_, &RecordsView::actionRequested, &editor_, &ScenarioEditor::act);
    connect(records_, &RecordsView::consumerSelected, this, &ViewTabs::selectConsumer);
    connect(replicas_, &ReplicasView::actionRequested, &editor_, &ScenarioEditor::act);
    connect(replicas_, &ReplicasView::menuRequested, this, &ViewTabs::showBrokerMenu);
    connect(replicas_, &ReplicasView::reassignmentRequested, this, &ViewTabs::showReassignment);
    connect(replicas_, &ReplicasView::logRequested, this,
            [this](const PartitionName& partition, BrokerId broker) {
                log_->open(partition, broker);
                setCurrentWidget(log_);
            });
    connect(log_, &LogTab::logChosen, &session_, &Session::watchLog);
}

void ViewTabs::display(const SharedSnapshot& snapshot) {
    if (!focus_.snapshot || focus_.snapshot->realCluster.has_value() != snapshot->realCluster.has_value()) {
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
    const bool isLarge = focus_.group != nullptr && GroupOverview::isNeededFor(*focus_.group);
    // Even for a moment, a card for each member of a large group would be thousands of buttons.
    assignment_->display(isLarge ? GroupFocus() : found_);
    overview_->display(found_);
    assignments_->setCurrentIndex(isLarge ? 1 : 0);
    compare_->display(focus_);
    protocol_->display(found_);
    offsets_->display(found_);
    replicas_->display(found_);
    log_->display(found_);
    dataPath_->display(focus_);
    throughput_->display(focus_);
    records_->display(focus_);
    emit focusChanged(focus_);
}

void ViewTabs::offerViews(const Snapshot& snapshot) {
    // The others show what cannot be seen of a real cluster.
    const auto isOffered = [&](int tab) {
        return !snapshot.realCluster || widget(tab) == assignments_ || widget(tab)->isAncestorOf(offsets_) ||
               widget(tab)->isAncestorOf(replicas_);
    };
    if (!isOffered(currentIndex())) {
        setCurrentWidget(assignments_);
    }
    for (int tab = 0; tab < count(); ++tab) {
        setTabVisible(tab, isOffered(tab));
    }
}

void ViewTabs::showGroups(const Snapshot& snapshot) {
    QStringList labels;
    for (const GroupView& group : snapshot.groups) {
        labels << filled(tr("Group %1"), group.id);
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
    assignment_->setSelectedConsumer(name);
    overview_->setSelectedConsumer(name);
    protocol_->setSelectedConsumer(name);
    records_->setSelectedConsumer(name);
    session_.watchConsumer(name);
}

void ViewTabs::showConsole(const std::string& name) {
    if (focus_.snapshot->realCluster) {
        return;
    }
    selectConsumer(name);
    setCurrentWidget(records_);
}

void ViewTabs::showConsumerMenu(const std::string& name, QPoint position) {
    if (focus_.snapshot->realCluster) {
        return;
    }
    QMenu* menu = makePopup();
    menu->addAction(tr("Show its records"), this, [this, name] { showConsole(name); });
    menu->addAction(tr("Show its requests"), this, [this, name] {
        selectConsumer(name);
        setCurrentWidget(protocol_);
    });
    if (const ConsumerView& consumer = *focus_.snapshot->findConsumer(name); !consumer.isReal()) {
        menu->addSeparator();
        editor_.fillConsumerMenu(*menu, consumer);
    }
    menu->popup(position);
}

void ViewTabs::showBrokerMenu(const std::string& name, QPoint position) {
    const Snapshot& snapshot = *focus_.snapshot;
    QMenu* menu = makePopup();
    editor_.fillBrokerMenu(*menu, snapshot,
                           snapshot.cluster.brokers[lab::indexOf(brokerAt(snapshot.names->nodes.at(name)))]);
    menu->popup(position);
}

void ViewTabs::showReassignment(const std::vector<Reassign>& plan) {
    delete reassignment_;
    reassignment_ = new ReassignDialog(focus_.snapshot, plan, this);
    connect(&session_, &Session::snapshotChanged, reassignment_, &ReassignDialog::display);
    connect(reassignment_, &ReassignDialog::executed, &editor_, &ScenarioEditor::actAll);
    // In the corner, it leaves the replicas on view.
    reassignment_->move(window()->geometry().bottomRight() - reassignment_->rect().bottomRight() -
                        QPoint(16, 40));
    reassignment_->show();
}

QMenu* ViewTabs::makePopup() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

} // namespace lab
