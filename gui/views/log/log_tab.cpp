#include "gui/views/log/log_tab.h"

#include "gui/theme/theme.h"
#include "gui/theme/widgets.h"
#include "models/features/log/log_story.h"
#include "models/story/captions.h"
#include "models/text/words.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QScrollArea>
#include <QVBoxLayout>

namespace lab {

LogTab::LogTab()
    : partitions_(makeComboBox(tr("Partition"))),
      replicas_(makeComboBox(tr("Replica"))),
      summary_(makeLabel({}, "muted")),
      offset_(new QLineEdit),
      step_(new QPushButton),
      page_(new LogPageView) {
    partitions_->setFixedWidth(theme::enlarged(180));
    replicas_->setFixedWidth(theme::enlarged(130));
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    offset_->setAccessibleName(tr("Offset to look up"));
    offset_->setPlaceholderText(tr("Offset"));
    offset_->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,15}"), offset_));
    offset_->setFixedWidth(theme::enlarged(76));
    step_->setFixedWidth(theme::enlarged(104));
    endLookup();

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(18, 8, 18, 0);
    bar->setSpacing(8);
    bar->addWidget(partitions_);
    bar->addWidget(replicas_);
    bar->addWidget(summary_, 1);
    bar->addWidget(offset_);
    bar->addWidget(step_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(page_->inScrollArea(), 1);

    connect(partitions_, &QComboBox::activated, this, &LogTab::onChoice);
    connect(replicas_, &QComboBox::activated, this, &LogTab::onChoice);
    connect(step_, &QPushButton::clicked, this, &LogTab::step);
    connect(offset_, &QLineEdit::returnPressed, step_, &QPushButton::click);
    connect(offset_, &QLineEdit::textChanged, this, &LogTab::endLookup);
    connect(page_, &LogPageView::browsed, this, &LogTab::endLookup);
}

void LogTab::display(const GroupFocus& focus) {
    snapshot_ = focus.snapshot;
    page_->display(focus);
    refresh();
}

void LogTab::highlight(const QStringList& names) {
    page_->highlight(names);
}

void LogTab::takeChoices(const ChartData& choices) {
    if (choices.watch.partition) {
        open(*choices.watch.partition, choices.watch.broker);
    }
    setLogCursor(choices.logCursor);
}

void LogTab::giveChoices(ChartData& choices) const {
    choices.logCursor = page_->logCursor();
}

void LogTab::open(const PartitionName& partition, std::optional<BrokerId> broker) {
    broker_ = broker;
    page_->setLogCursor({});
    endLookup();
    emit logChosen(partition, broker);
}

void LogTab::setLogCursor(const LogCursor& cursor) {
    offset_->setText(cursor.wanted ? toText(*cursor.wanted) : QString());
    page_->setLogCursor(cursor);
    if (cursor.wanted) {
        step_->setText(cursor.step == LookupStep::Scan ? tr("Done") : tr("Next step"));
    }
}

void LogTab::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void LogTab::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void LogTab::refresh() {
    if (!isVisible() || !snapshot_) {
        return;
    }
    QStringList partitions;
    for (const ReplicatedPartition& partition : snapshot_->cluster.partitions) {
        partitions << toText(snapshot_->names->partition(partition.id));
        if (std::cmp_equal(partitions.size(), kMostRowsListed)) {
            break;
        }
    }
    // The partition on view is always listed, even if the search or the limit on rows would leave it out.
    if (const QString shown =
            snapshot_->log ? toText(snapshot_->names->partition(snapshot_->log->partition)) : QString();
        snapshot_->log && !partitions.contains(shown)) {
        partitions << shown;
    }
    if (setItems(*partitions_, partitions)) {
        fitToItems(*partitions_, 110, 380);
        layout()->activate();
    }
    const QString summary = snapshot_->log ? LogStory(*snapshot_).summary() : QString();
    summary_->setToolTip(plainToolTip(summary));
    // A narrow bar has only the first of its facts.
    QStringList facts = summary.split(Captions::joined({"", ""}));
    while (!facts.isEmpty() &&
           summary_->fontMetrics().horizontalAdvance(Captions::joined(facts)) > summary_->width()) {
        facts.removeLast();
    }
    summary_->setText(Captions::joined(facts));
    replicas_->setEnabled(snapshot_->log.has_value());
    if (!snapshot_->log) {
        replicas_->clear();
        return;
    }

    const LogView& log = *snapshot_->log;
    QStringList replicas{tr("on the leader")};
    for (const BrokerId broker : snapshot_->metadata.find(log.partition)->replicas) {
        replicas << filled(tr("on broker %1"), broker);
    }
    setItems(*replicas_, replicas);
    showChoice(*partitions_, toText(snapshot_->names->partition(log.partition)));
    showChoice(*replicas_, broker_ == log.broker ? filled(tr("on broker %1"), log.broker) : replicas.front());
}

void LogTab::onChoice() {
    const TopicPartition partition =
        snapshot_->names->idOf(*parsePartitionName(partitions_->currentText().toStdString()));
    const int replica = replicas_->currentIndex() - 1;
    const bool isSameLog = snapshot_->log && snapshot_->log->partition == partition;
    open(snapshot_->names->nameOf(partition),
         isSameLog && replica >= 0
             ? std::optional(snapshot_->metadata.find(partition)->replicas[static_cast<std::size_t>(replica)])
             : std::nullopt);
}

void LogTab::step() {
    LogCursor cursor = page_->logCursor();
    if (cursor.wanted && cursor.step == LookupStep::Scan) {
        endLookup();
        return;
    }
    cursor.step =
        cursor.wanted ? static_cast<LookupStep>(static_cast<int>(cursor.step) + 1) : LookupStep::Segment;
    cursor.wanted = offset_->text().toLongLong();
    setLogCursor(cursor);
}

void LogTab::endLookup() {
    page_->setLogCursor({.top = page_->logCursor().top});
    step_->setText(tr("Look up"));
    step_->setEnabled(!offset_->text().isEmpty());
}

} // namespace lab
