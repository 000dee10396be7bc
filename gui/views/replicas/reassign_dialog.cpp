#include "gui/views/replicas/reassign_dialog.h"

#include "broker/kafka/controller/placement.h"
#include "gui/theme/widgets.h"
#include "models/features/replicas/reassignment_plan.h"
#include "models/io/errors.h"
#include "models/scenario/field.h"
#include "models/text/words.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace lab {
namespace {

void addField(QHBoxLayout& row, const QString& label, QLineEdit* field, int width) {
    field->setAccessibleName(label);
    field->setFixedWidth(width);
    row.addWidget(makeLabel(label, "muted"));
    row.addWidget(field);
}

} // namespace

ReassignDialog::ReassignDialog(SharedSnapshot snapshot, const std::vector<Reassign>& plan, QWidget* parent)
    : QDialog(parent),
      snapshot_(std::move(snapshot)),
      topics_(makeComboBox(tr("Topic"))),
      brokers_(new QLineEdit),
      factor_(new QLineEdit),
      throttle_(new QLineEdit),
      table_(new QTreeWidget),
      problem_(makeParagraph({}, "trouble")) {
    setWindowTitle(tr("Reassign replicas"));
    setAttribute(Qt::WA_DeleteOnClose);
    table_->setAccessibleName(tr("Plan"));
    table_->setHeaderLabels({tr("Partition"), tr("Now"), tr("Planned (click to edit)"), tr("3. Verify")});
    table_->header()->setDefaultSectionSize(110);
    table_->setColumnWidth(Planned, 175);
    table_->setRootIsDecorated(false);
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    connect(table_, &QTreeWidget::itemClicked, this,
            [this](QTreeWidgetItem* row) { table_->editItem(row, Planned); });
    connect(table_, &QTreeWidget::itemActivated, this,
            [this](QTreeWidgetItem* row) { table_->editItem(row, Planned); });
    problem_->hide();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(10);
    column->addLayout(makePlanRow());
    column->addWidget(table_, 1);
    column->addWidget(problem_);
    column->addLayout(makeExecuteRow());
    resizeWithinScreen(*this, {700, 360});

    if (!plan.empty()) {
        topics_->setCurrentText(toText(plan.front().partition.topic));
    }
    onTopicChosen();
    if (!plan.empty()) {
        showPlan(plan);
    }
}

void ReassignDialog::display(const SharedSnapshot& snapshot) {
    // The plan's partitions may not exist at an earlier moment, or after a real client has deleted a topic.
    if (snapshot->scenario->setup != snapshot_->scenario->setup || snapshot->now < snapshot_->now ||
        snapshot->metadata.incarnations != snapshot_->metadata.incarnations || !snapshot->can.act) {
        close();
        return;
    }
    snapshot_ = snapshot;
    verify();
}

QLayout* ReassignDialog::makePlanRow() {
    for (const ReplicatedPartition& partition : snapshot_->cluster.partitions) {
        if (const QString name = toText(snapshot_->names->topics[partition.id.topic]);
            topics_->itemText(topics_->count() - 1) != name) {
            topics_->addItem(name);
        }
    }
    topics_->setFixedWidth(170);
    auto* plan = new QPushButton(tr("1. Plan"));
    plan->setToolTip(tr("Spread the topic's replicas evenly over these brokers"));
    plan->setAutoDefault(false);
    connect(plan, &QPushButton::clicked, this, &ReassignDialog::generate);
    connect(topics_, &QComboBox::activated, this, &ReassignDialog::onTopicChosen);

    auto* row = new QHBoxLayout;
    row->addWidget(topics_);
    addField(*row, tr("Brokers"), brokers_, 130);
    addField(*row, tr("Replication factor"), factor_, 44);
    for (QLineEdit* field : {brokers_, factor_}) {
        connect(field, &QLineEdit::textEdited, this, &ReassignDialog::generate);
    }
    row->addStretch();
    row->addWidget(plan);
    return row;
}

QLayout* ReassignDialog::makeExecuteRow() {
    throttle_->setPlaceholderText(tr("none"));
    throttle_->setToolTip(
        tr("Bytes a second for each new replica. Without a throttle the copy is too quick to see."));
    auto* execute = new QPushButton(tr("2. Execute"));
    auto* close = new QPushButton(tr("Close"));
    execute->setProperty("role", "primary");
    execute->setAutoDefault(false);
    close->setAutoDefault(false);
    connect(execute, &QPushButton::clicked, this, &ReassignDialog::execute);
    connect(close, &QPushButton::clicked, this, &QDialog::close);

    auto* row = new QHBoxLayout;
    addField(*row, tr("Throttle, bytes a second"), throttle_, 110);
    row->addStretch();
    row->addWidget(execute);
    row->addWidget(close);
    return row;
}

template <typename Work>
void ReassignDialog::attempt(Work work) {
    try {
        work();
        problem_->hide();
    } catch (const InputError& error) {
        problem_->setText(error.diagnostic().cause);
        problem_->show();
    }
}

void ReassignDialog::onTopicChosen() {
    brokers_->setText(Words::brokerList(firstBrokers(snapshot_->cluster.config->brokers)));
    factor_->setText(toText(snapshot_->metadata.find({topic(), 0})->replicas.size()));
    throttle_->setText(toText(ReassignmentPlan::watchableThrottle(*snapshot_, topic())));
    generate();
}

void ReassignDialog::generate() {
    attempt([this] {
        const std::int32_t factor = Field(tr("the replication factor"), YamlNode::typed(factor_->text()))
                                        .count(1, snapshot_->cluster.config->brokers);
        showPlan(ReassignmentPlan::generate(*snapshot_, topic(), parseBrokers(brokers_->text()), factor));
    });
}

void ReassignDialog::showPlan(const std::vector<Reassign>& plan) {
    plan_ = plan;
    isExecuted_ = false;
    table_->clear();
    for (const Reassign& move : plan_) {
        auto* row = new QTreeWidgetItem(
            table_, {toText(nameOf(move.partition)), {}, Words::brokerList(move.replicas)});
        row->setFlags(row->flags() | Qt::ItemIsEditable);
    }
    verify();
}

void ReassignDialog::execute() {
    attempt([this] {
        std::optional<std::int64_t> throttle;
        if (!throttle_->text().trimmed().isEmpty()) {
            throttle = Field(tr("the throttle"), YamlNode::typed(throttle_->text()))
                           .count(1, std::numeric_limits<std::int32_t>::max());
        }
        std::vector<Action> moves;
        for (int row = 0; row < table_->topLevelItemCount(); ++row) {
            Reassign& move = plan_[static_cast<std::size_t>(row)];
            move = {move.partition, parseBrokers(table_->topLevelItem(row)->text(Planned)), throttle};
            if (move.replicas != snapshot_->metadata.find(snapshot_->names->idOf(move.partition))->replicas) {
                moves.emplace_back(move);
            }
        }
        if (moves.empty()) {
            throw InputError(
                tr("The replicas are as planned already. Change the brokers, the factor or the plan."));
        }
        isExecuted_ = true;
        emit executed(moves);
    });
}

void ReassignDialog::verify() {
    for (int row = 0; row < table_->topLevelItemCount(); ++row) {
        const Reassign& move = plan_[static_cast<std::size_t>(row)];
        table_->topLevelItem(row)->setText(
            Now,
            Words::brokerList(snapshot_->metadata.find(snapshot_->names->idOf(move.partition))->replicas));
        table_->topLevelItem(row)->setText(Status, isExecuted_ ? ReassignmentPlan::verify(*snapshot_, move)
                                                               : QString());
    }
}

TopicId ReassignDialog::topic() const {
    return snapshot_->names->topics.at(topics_->currentText().toStdString());
}

Brokers ReassignDialog::parseBrokers(const QString& text) const {
    return Field(tr("the brokers"), YamlNode::typedList(text)).replicas(snapshot_->cluster.config->brokers);
}

} // namespace lab
