#include "gui/views/setup/setup_view.h"

#include "broker/core/contains.h"
#include "gui/theme/theme.h"
#include "gui/theme/widgets.h"
#include "models/story/captions.h"
#include "models/story/event_text.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>

namespace lab {

SetupView::SetupView(ScenarioEditor& editor)
    : editor_(editor),
      tree_(new QTreeWidget),
      change_(new QPushButton),
      remove_(new QPushButton(tr("Remove"))) {
    tree_->setAccessibleName(tr("Parts of the scenario"));
    tree_->setColumnCount(2);
    tree_->setHeaderHidden(true);
    tree_->setRootIsDecorated(false);
    tree_->setItemsExpandable(false);
    tree_->setTextElideMode(Qt::ElideMiddle);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 12, 18, 8);
    layout->addLayout(makeButtons());
    layout->addWidget(tree_);

    connect(tree_, &QTreeWidget::currentItemChanged, this, &SetupView::enableButtons);
    connect(tree_, &QTreeWidget::itemActivated, this, [this] { editor_.edit(selectedPart()); });
}

void SetupView::setScenario(std::shared_ptr<const Scenario> scenario) {
    pendingScenario_ = std::move(scenario);
    refresh();
}

void SetupView::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void SetupView::refresh() {
    if (!isVisible() || !pendingScenario_) {
        return;
    }
    const std::shared_ptr<const Scenario> scenario = std::exchange(pendingScenario_, nullptr);
    const Part selected = selectedPart();
    const Setup& setup = scenario->setup;
    tree_->clear();
    parts_.clear();
    shareGroups_.clear();
    addRow(nullptr, {}, tr("Cluster"),
           {filled("Kafka %1", setup.cluster.kafka->name), filled(tr("brokers: %1"), setup.cluster.brokers),
            filled(tr("seed %1"), setup.seed)},
           setup.cluster.config);
    for (const TopicSpec& topic : setup.topics) {
        addRow(nullptr, {Part::Kind::Topic, topic.name}, filled(tr("Topic %1"), topic.name),
               {Words::partitions(topic.partitions),
                filled(tr("replication factor %1"), topic.replicationFactor)},
               topic.config);
    }
    for (const ProducerSpec& producer : setup.producers) {
        addProducer(producer);
    }
    for (const GroupSpec& group : setup.groups) {
        addGroup(group);
    }
    addActions(scenario->actions);
    tree_->expandAll();
    tree_->resizeColumnToContents(0);
    tree_->setColumnWidth(0, std::clamp(tree_->columnWidth(0) + 40, theme::enlarged(230), 520));
    for (QTreeWidgetItemIterator row(tree_); *row != nullptr; ++row) {
        if (parts_[(*row)->data(0, Qt::UserRole).toUInt()] == selected || tree_->currentItem() == nullptr) {
            tree_->setCurrentItem(*row);
        }
    }
}

QLayout* SetupView::makeButtons() {
    auto* add = new QPushButton(tr("Add…"));
    add->setMenu(new QMenu(add));
    editor_.fillAddMenu(*add->menu());
    auto* edit = new QPushButton(tr("Edit from the start…"));
    edit->setToolTip(tr("Rewrites the scenario, and replays it up to this moment"));
    change_->setToolTip(tr("Takes an action at this moment, and leaves the past as it was"));
    connect(edit, &QPushButton::clicked, this, [this] { editor_.edit(selectedPart()); });
    connect(change_, &QPushButton::clicked, this, [this] { editor_.changeFromNow(selectedPart()); });
    connect(remove_, &QPushButton::clicked, this, [this] { editor_.remove(selectedPart()); });

    auto* row = new QHBoxLayout;
    for (QPushButton* button : {add, edit, change_, remove_}) {
        row->addWidget(button);
    }
    row->addStretch();
    return row;
}

QTreeWidgetItem* SetupView::addRow(QTreeWidgetItem* parent, const Part& part, const QString& name,
                                   const QStringList& facts, const Config& config) {
    QStringList lines{Captions::joined(facts)};
    for (const auto& [key, value] : config) {
        lines << filled("%1=%2", key, value);
    }
    lines.removeAll(QString());
    auto* row = new QTreeWidgetItem(parent != nullptr ? parent : tree_->invisibleRootItem(),
                                    {name, lines.join('\n')});
    row->setData(0, Qt::UserRole, static_cast<uint>(parts_.size()));
    row->setFont(0, theme::font(font().pixelSize(), parent != nullptr ? QFont::Normal : QFont::DemiBold));
    row->setForeground(1, theme::muted());
    row->setToolTip(1, plainToolTip(lines.join('\n')));
    parts_.push_back(part);
    return row;
}

void SetupView::addProducer(const ProducerSpec& producer) {
    QStringList facts{filled(tr("writes to %1"), producer.topic),
                      filled(tr("%1 a second"), QString::number(producer.rate))};
    if (producer.hotKeyShare > 0) {
        facts << filled(tr("%1% on one key"), qRound(producer.hotKeyShare * 100));
    }
    if (producer.placement == RecordPlacement::Partitioner) {
        facts << "placement: partitioner";
    }
    if (producer.transaction) {
        facts << filled(tr("commits after %1"), *producer.transaction);
    }
    addRow(nullptr, {Part::Kind::Producer, producer.name}, filled(tr("Producer %1"), producer.name), facts,
           producer.config);
}

void SetupView::addGroup(const GroupSpec& group) {
    if (group.isShare) {
        shareGroups_.push_back(group.id.value);
    }
    QTreeWidgetItem* row = addRow(nullptr, {Part::Kind::Group, group.id.value},
                                  filled(group.isShare ? tr("Share group %1") : tr("Group %1"), group.id),
                                  {describeTopics(group.topics)}, group.config);
    if (!group.groupConfig.empty()) {
        addRow(row, {Part::Kind::Group, group.id.value}, tr("On the brokers"), {}, group.groupConfig);
    }
    for (const ConsumerSpec& consumer : group.consumers) {
        QStringList facts;
        if (consumer.start > kStart) {
            facts << filled(tr("starts at %1"), consumer.start);
        }
        if (consumer.topics) {
            facts << describeTopics(*consumer.topics);
        }
        if (consumer.processingTime > Duration::zero()) {
            facts << filled(tr("%1 a record"), consumer.processingTime);
        }

        if (consumer.assignTime > Duration::zero()) {
            facts << filled(tr("%1 to take on a partition"), consumer.assignTime);
        }
        if (consumer.revokeTime > Duration::zero()) {
            facts << filled(tr("%1 to give one up"), consumer.revokeTime);
        }
        if (consumer.onError != OnError::Crash) {
            facts << filled("on-error: %1", nameOf(consumer.onError));
        }
        if (consumer.restartAfter) {
            facts << filled(tr("restarted after %1"), *consumer.restartAfter);
        }
        const Part part{Part::Kind::Consumer, consumer.name};
        QTreeWidgetItem* own =
            addRow(row, part, filled(tr("Consumer %1"), consumer.name), facts, consumer.config);
        if (consumer.output) {
            addRow(own, part, tr("Its output"), {filled(tr("writes to %1"), *consumer.output)},
                   consumer.producerConfig);
        }
    }
}

void SetupView::addActions(const std::vector<TimedAction>& actions) {
    // Any further actions can be edited on the timeline.
    constexpr std::size_t kMostListed = 2000;
    for (std::size_t index = 0; index < std::min(actions.size(), kMostListed); ++index) {
        // A rolling restart's settings are listed like those of the other rows.
        Action action = actions[index].action;
        Config settings;
        if (auto* restart = std::get_if<RollingRestart>(&action)) {
            for (const auto& [key, value] : std::exchange(restart->config, {})) {
                settings[key] = value.value_or("null");
            }
        }
        addRow(nullptr, {.kind = Part::Kind::ScenarioAction, .index = index},
               filled(tr("Action at %1"), Words::clock(actions[index].at)), {EventText::of(action)},
               settings);
    }
}

QString SetupView::describeTopics(const std::vector<std::string>& topics) {
    QStringList names;
    for (const std::string& topic : topics) {
        names << toText(topic);
    }
    return names.isEmpty() ? tr("no topics") : filled(tr("reads %1"), Words::list(names));
}

Part SetupView::selectedPart() const {
    const QTreeWidgetItem* row = tree_->currentItem();
    return row != nullptr ? parts_[row->data(0, Qt::UserRole).toUInt()] : Part();
}

void SetupView::enableButtons() {
    const Part::Kind kind = selectedPart().kind;
    change_->setText(ScenarioEditor::changeLabel(kind));
    const bool isShareGroup = kind == Part::Kind::Group && contains(shareGroups_, selectedPart().name);
    change_->setEnabled(kind != Part::Kind::Cluster && kind != Part::Kind::ScenarioAction && !isShareGroup);
    remove_->setEnabled(kind != Part::Kind::Cluster);
}

} // namespace lab
