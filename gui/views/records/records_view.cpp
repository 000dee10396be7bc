#include "gui/views/records/records_view.h"

#include "gui/theme/theme.h"
#include "gui/theme/widgets.h"
#include "gui/views/records/plain_cell_delegate.h"
#include "models/story/captions.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTreeView>

namespace lab {

RecordsView::RecordsView()
    : sendForm_(new SendForm),
      consumers_(makeComboBox(tr("Consumer"))),
      polls_(makeLabel({}, "muted")),
      console_(new ConsoleModel(this)) {
    auto* table = new QTreeView;
    table->setAccessibleName(tr("Received records"));
    table->setModel(console_);
    table->setItemDelegate(new PlainCellDelegate(table));
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->header()->setDefaultSectionSize(theme::enlarged(72));
    table->header()->resizeSection(ConsoleModel::Partition, theme::enlarged(110));
    table->header()->setFixedHeight(theme::enlarged(28));
    table->setTextElideMode(Qt::ElideMiddle);
    consumers_->setMinimumWidth(100);
    polls_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    sendForm_->setFixedWidth(theme::isLargeType() ? 370 : 330);

    auto* heading = new QHBoxLayout;
    heading->setSpacing(12);
    heading->addWidget(makeLabel(tr("Received by"), "heading"));
    heading->addWidget(consumers_);
    heading->addWidget(polls_, 1);
    auto* receive = new QVBoxLayout;
    receive->addLayout(heading);
    receive->addWidget(table);
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins(18, 12, 10, 8);
    columns->setSpacing(28);
    columns->addWidget(sendForm_);
    columns->addLayout(receive, 1);

    connect(sendForm_, &SendForm::actionRequested, this, &RecordsView::actionRequested);
    connect(consumers_, &QComboBox::textActivated, this,
            [this](const QString& name) { emit consumerSelected(name.toStdString()); });
}

void RecordsView::display(const GroupFocus& focus) {
    focus_ = focus;
    refresh();
}

void RecordsView::setSelectedConsumer(const std::string& name) {
    selected_ = name;
}

void RecordsView::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void RecordsView::refresh() {
    if (!isVisible() || !focus_.snapshot) {
        return;
    }
    sendForm_->display(focus_.snapshot);
    console_->display(focus_.snapshot);
    if (focus_.group == nullptr || focus_.group->consumers.empty()) {
        consumers_->clear();
        polls_->clear();
    } else {
        showConsumers(*focus_.group);
    }
}

void RecordsView::showConsumers(const GroupView& group) {
    QStringList names;
    for (const ConsumerView& consumer : group.consumers) {
        names << toText(consumer.spec.name);
    }
    setItems(*consumers_, names);
    const qsizetype index = names.indexOf(toText(selected_));
    if (index < 0) {
        emit consumerSelected(group.consumers.front().spec.name);
        return;
    }
    const ConsumerView& consumer = group.consumers[static_cast<std::size_t>(index)];
    if (consumers_->currentIndex() != index) {
        consumers_->setCurrentIndex(static_cast<int>(index));
    }
    QStringList facts{Captions::activity(consumer)};
    if (consumer.isReal()) {
        facts << tr("real, as fetched");
    } else if (consumer.activity != Activity::None) {
        facts << filled(tr("polls: %1, %2 empty"), consumer.polls, consumer.emptyPolls);
    }
    polls_->setText(Captions::joined(facts));
}

} // namespace lab
