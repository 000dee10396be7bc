#include "gui/export/export_dialog.h"

#include "gui/theme/widgets.h"
#include "gui/views/registry.h"
#include "models/text/words.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>

namespace lab {

ExportDialog::ExportDialog(ChartData moment, const ChartKind& first, QWidget* parent)
    : QDialog(parent),
      data_(std::move(moment)),
      charts_(new QListWidget),
      groups_(makeComboBox(tr("Groups"))),
      panel_(new ExportPanel) {
    setWindowTitle(tr("Export a chart"));
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins(16, 16, 16, 16);
    columns->setSpacing(12);
    columns->addLayout(makeChoices());
    columns->addWidget(panel_, 1);
    resizeWithinScreen(*this, {1140, 640});

    connect(panel_, &ExportPanel::closeRequested, this, &QDialog::reject);
    connect(charts_, &QListWidget::currentRowChanged, this, &ExportDialog::refresh);
    connect(groups_, &QComboBox::activated, this, [this] {
        // The comparison and the trace depend on which group is chosen.
        data_.comparison.reset();
        data_.trace.reset();
        refresh();
    });
    charts_->setCurrentRow(static_cast<int>(&first - Views::charts().data()));
}

QLayout* ExportDialog::makeChoices() {
    constexpr int kWidth = 170;
    charts_->setAccessibleName(tr("Chart"));
    charts_->setFixedWidth(kWidth);
    // Otherwise the rows are laid out before the style sheet pads them.
    charts_->ensurePolished();
    for (const ChartKind& chart : Views::charts()) {
        auto* item = new QListWidgetItem(Charts::tr(chart.label), charts_);
        item->setHidden(!chart.isAvailableFor(*data_.snapshot));
    }
    for (const GroupView& group : data_.snapshot->groups) {
        groups_->addItem(filled(tr("Group %1"), group.id));
    }
    groups_->addItem(tr("All groups"));
    groups_->setCurrentIndex(static_cast<int>(data_.onlyGroup.value_or(0)));
    groups_->setFixedWidth(kWidth);

    auto* widescreen = new QCheckBox(tr("16:9, to fill a slide"));
    connect(widescreen, &QCheckBox::toggled, this, [this](bool isChecked) {
        data_.isWidescreen = isChecked;
        refresh();
    });

    auto* column = new QVBoxLayout;
    column->addWidget(makeLabel(filled(tr("Charts at %1"), Words::clock(data_.snapshot->now)), "heading"));
    column->addWidget(charts_, 1);
    column->addWidget(groups_);
    column->addWidget(widescreen);
    if (data_.snapshot->groups.size() <= 1) {
        groups_->hide();
    }
    return column;
}

const ChartKind& ExportDialog::kind() const {
    return Views::charts()[static_cast<std::size_t>(charts_->currentRow())];
}

void ExportDialog::refresh() {
    const auto group = static_cast<std::size_t>(groups_->currentIndex());
    data_.onlyGroup = group < data_.snapshot->groups.size() ? std::optional(group) : std::nullopt;
    replay_.reset();
    if (data_.isCompleteFor(*kind().type)) {
        showChart();
    } else {
        startReplay();
    }
}

void ExportDialog::showChart() {
    panel_->display([&chosen = kind(), moment = data_] { return Charts::make(chosen, moment); });
}

/// Choosing another chart, or closing the dialog, cancels the replay.
void ExportDialog::startReplay() {
    const auto result = std::make_shared<ChartData>(data_);
    replay_ = std::make_unique<BackgroundJob>(
        [result, &chosen = kind()](const Progress& progress) { result->completeFor(*chosen.type, progress); },
        nullptr);
    const auto showProgress = [this](int percent) {
        panel_->showMessage(filled(tr("Replaying the run for this chart: %1%"), percent));
    };
    showProgress(0);
    connect(replay_.get(), &BackgroundJob::progressed, this, showProgress);
    connect(replay_.get(), &BackgroundJob::finished, this, [this, result](const QString& failure) {
        if (failure.isEmpty()) {
            data_ = *result;
            showChart();
        } else {
            panel_->showMessage(filled(tr("The run cannot be replayed for this chart: %1"), failure));
        }
    });
}

} // namespace lab
