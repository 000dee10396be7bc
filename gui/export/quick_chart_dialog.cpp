#include "gui/export/quick_chart_dialog.h"

#include "gui/theme/widgets.h"
#include "gui/views/compare/compare_chart.h"
#include "models/io/errors.h"
#include "models/text/words.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTableWidget>

namespace lab {

namespace {

/// The table's first columns. A column for each topic follows.
enum FateColumn {
    Leaves,
    Joins,
    FirstTopic,
};

/// The chart is redrawn as the user types, so its size is limited. The command line has no such limit.
constexpr std::size_t kMostQuickConsumers = 100;
constexpr std::size_t kMostQuickTopics = 30;
constexpr std::int32_t kMostQuickPartitions = 1000;

} // namespace

QuickChartDialog::QuickChartDialog(QWidget* parent)
    : QDialog(parent),
      topics_(new QLineEdit("first:7")),
      consumers_(new QLineEdit("3")),
      members_(new QTableWidget),
      panel_(new ExportPanel) {
    setWindowTitle(tr("Quick chart"));
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins(16, 16, 16, 16);
    columns->setSpacing(16);
    columns->addLayout(makeInputs());
    columns->addWidget(panel_, 1);
    resizeWithinScreen(*this, {1260, 700});

    pause_.setSingleShot(true);
    pause_.setInterval(150);
    connect(&pause_, &QTimer::timeout, this, &QuickChartDialog::refresh);
    connect(topics_, &QLineEdit::textChanged, &pause_, qOverload<>(&QTimer::start));
    connect(consumers_, &QLineEdit::textChanged, &pause_, qOverload<>(&QTimer::start));
    connect(members_, &QTableWidget::itemChanged, this, &QuickChartDialog::onCellChanged);
    connect(panel_, &ExportPanel::closeRequested, this, &QDialog::reject);
    topics_->setFocus();
    refresh();
}

QLayout* QuickChartDialog::makeInputs() {
    constexpr int kWidth = 330;
    topics_->setAccessibleName(tr("Topics"));
    consumers_->setAccessibleName(tr("Consumers"));
    members_->setAccessibleName(tr("Who leaves, joins and subscribes"));
    members_->setShowGrid(false);
    members_->setSelectionMode(QAbstractItemView::SingleSelection);
    members_->setTabKeyNavigation(false);
    members_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);

    auto* column = new QVBoxLayout;
    const auto add = [&](const QString& heading, const QString& help, QWidget* field) {
        QLabel* paragraph = makeParagraph(help, "help");
        paragraph->setFixedWidth(kWidth);
        field->setFixedWidth(kWidth);
        column->addWidget(makeLabel(heading, "heading"));
        column->addWidget(paragraph);
        column->addWidget(field, field == members_ ? 1 : 0);
        column->addSpacing(8);
    };
    add(tr("Topics"), tr("With their partitions, as in first:7, second:4"), topics_);
    add(tr("Consumers"), tr("A number, or names as in A, B, C"), consumers_);
    add(tr("Members"), tr("Tick who leaves or joins, and who subscribes to what."), members_);
    return column;
}

void QuickChartDialog::refresh() {
    try {
        QuickChart chart(AssignRequest::fromOptions(topics_->text(), consumers_->text()));
        const AssignorInput input = chart.request().input();
        if (input.members.size() > kMostQuickConsumers || input.topics.size() > kMostQuickTopics ||
            std::ranges::max(input.topics, {}, &AssignorTopic::partitions).partitions >
                kMostQuickPartitions) {
            throw InputError(
                filled(tr("A quick chart has at most %1 consumers and %2 topics of %3 partitions."),
                       kMostQuickConsumers, kMostQuickTopics, kMostQuickPartitions));
        }
        showMembers(chart.request());
        for (const AssignorMember& member : input.members) {
            QStringList topics;
            for (const AssignorTopic& topic : input.topics) {
                if (!unsubscribed_.contains({toText(member.id), toText(topic.name)})) {
                    topics << toText(topic.name);
                }
            }
            chart.subscribe(toText(member.id), topics);
            chart.setFate(toText(member.id), fates_[toText(member.id)]);
        }
        panel_->display([chart] { return CompareChart::quickChart(chart, kafkaAssignors()); });
    } catch (const InputError& error) {
        // The messages name the command line's options, so put the names of the fields in their place.
        panel_->showMessage(
            QString(error.what()).replace("--topics", tr("Topics")).replace("--consumers", tr("Consumers")));
    }
}

void QuickChartDialog::showMembers(const AssignRequest& request) {
    const QSignalBlocker blocker(members_);
    QStringList heads{tr("leaves"), tr("joins")};
    for (const AssignorTopic& topic : request.input().topics) {
        heads << toText(topic.name);
    }
    members_->setColumnCount(static_cast<int>(heads.size()));
    members_->setHorizontalHeaderLabels(heads);
    members_->setRowCount(static_cast<int>(request.members().size()));
    for (int row = 0; row < members_->rowCount(); ++row) {
        const QString name = toText(request.members()[row].id);
        members_->setVerticalHeaderItem(row, new QTableWidgetItem(name));
        for (int column = 0; column < heads.size(); ++column) {
            const QuickChart::Fate fate =
                column == Leaves ? QuickChart::Fate::Leaves : QuickChart::Fate::Joins;
            const bool isTicked =
                column < FirstTopic ? fates_[name] == fate : !unsubscribed_.contains({name, heads[column]});
            auto* cell = new QTableWidgetItem;
            cell->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsUserCheckable);
            cell->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
            members_->setItem(row, column, cell);
        }
    }
}

void QuickChartDialog::onCellChanged(const QTableWidgetItem* cell) {
    const QString name = members_->verticalHeaderItem(cell->row())->text();
    const bool isTicked = cell->checkState() == Qt::Checked;
    if (cell->column() < FirstTopic) {
        const QuickChart::Fate fate =
            cell->column() == Leaves ? QuickChart::Fate::Leaves : QuickChart::Fate::Joins;
        fates_[name] = isTicked ? fate : QuickChart::Fate::Stays;
    } else if (const std::pair subscription(name, members_->horizontalHeaderItem(cell->column())->text());
               isTicked) {
        unsubscribed_.erase(subscription);
    } else {
        unsubscribed_.insert(subscription);
    }
    pause_.start();
}

} // namespace lab
