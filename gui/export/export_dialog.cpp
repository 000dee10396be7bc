#include "gui/export/export_dialog.h"

#include "gui/export/sheet_formats.h"
#include "gui/theme/widgets.h"
#include "gui/window/file_dialogs.h"
#include "models/session/background_job.h"
#include "models/text/words.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace lab {

/// The whole sheet, scaled to fit; or a message while there is none.
class ExportDialog::Preview : public QWidget {
public:
    void display(QImage image, const QString& message = {}) {
        image_ = std::move(image);
        message_ = message;
        update();
    }

    const QImage& image() const { return image_; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        Canvas canvas(painter);
        canvas.box(rect(), theme::kDesk, 8);
        if (image_.isNull()) {
            canvas.text(rect(), message_, {.size = 16, .color = theme::kMuted, .align = Qt::AlignHCenter});
            return;
        }
        const QSize room = size().shrunkBy({12, 12, 12, 12}) * devicePixelRatio();
        QImage fitted = image_.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        fitted.setDevicePixelRatio(devicePixelRatio());
        QRect page(QPoint(), fitted.deviceIndependentSize().toSize());
        page.moveCenter(rect().center());
        painter.drawImage(page.topLeft(), fitted);
        canvas.outline(page, theme::kRule, 0);
    }

private:
    QImage image_;
    QString message_;
};

ExportDialog::ExportDialog(ChartData moment, const ChartKind& first, QWidget* parent)
    : QDialog(parent),
      data_(std::move(moment)),
      charts_(new QListWidget),
      groups_(makeComboBox(tr("Groups"))),
      format_(makeComboBox(tr("Format"))),
      preview_(new Preview),
      status_(makeLabel({}, "muted")),
      copy_(new QPushButton(tr("Copy as image"))),
      save_(new QPushButton(tr("Save…"))) {
    setWindowTitle(tr("Export a chart"));
    preview_->setAccessibleName(tr("Preview"));
    auto* columns = new QHBoxLayout;
    columns->addLayout(makeChoices());
    columns->addWidget(preview_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->setSpacing(12);
    layout->addLayout(columns, 1);
    layout->addLayout(makeButtons());
    resizeWithinScreen(*this, {1140, 640});

    connect(charts_, &QListWidget::currentRowChanged, this, &ExportDialog::refresh);
    connect(groups_, &QComboBox::activated, this, &ExportDialog::refresh);
    charts_->setCurrentRow(static_cast<int>(&first - Charts::kinds().data()));
}

void ExportDialog::saveAs(const QString& path) {
    try {
        Charts::save(kind(), data_, path);
        status_->setText(filled(tr("Saved as %1"), path));
    } catch (const std::runtime_error& error) {
        showProblem(this, tr("Not exported"), error.what());
    }
}

QLayout* ExportDialog::makeChoices() {
    constexpr int kWidth = 170;
    charts_->setAccessibleName(tr("Chart"));
    charts_->setFixedWidth(kWidth);
    // Otherwise the rows are laid out before the style sheet pads them.
    charts_->ensurePolished();
    for (const ChartKind& chart : Charts::kinds()) {
        auto* item = new QListWidgetItem(Charts::tr(chart.label), charts_);
        item->setHidden(chart.needsGroup() && data_.snapshot->groups.empty());
    }
    for (const GroupView& group : data_.snapshot->groups) {
        groups_->addItem(filled(tr("Group %1"), group.id));
    }
    groups_->addItem(tr("All groups"));
    groups_->setCurrentIndex(static_cast<int>(data_.onlyGroup.value_or(0)));
    groups_->setFixedWidth(kWidth);

    auto* column = new QVBoxLayout;
    column->addWidget(makeLabel(filled(tr("Charts at %1"), Words::clock(data_.snapshot->now)), "heading"));
    column->addWidget(charts_, 1);
    column->addWidget(groups_);
    if (data_.snapshot->groups.size() <= 1) {
        groups_->hide();
    }
    return column;
}

QLayout* ExportDialog::makeButtons() {
    format_->addItem(tr("PNG image"), "png");
    format_->addItem(tr("SVG drawing"), "svg");
    format_->addItem(tr("PDF page"), "pdf");
    format_->addItem(tr("CSV table"), "csv");
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* close = new QPushButton(tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(save_, &QPushButton::clicked, this, &ExportDialog::chooseAndSave);
    connect(copy_, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setImage(preview_->image());
        status_->setText(tr("Copied. Paste it into a slide."));
    });

    auto* row = new QHBoxLayout;
    row->addWidget(status_, 1);
    row->addWidget(copy_);
    row->addSpacing(12);
    row->addWidget(format_);
    row->addWidget(save_);
    row->addSpacing(12);
    row->addWidget(close);
    copy_->setAutoDefault(false);
    close->setAutoDefault(false);
    save_->setDefault(true);
    return row;
}

const ChartKind& ExportDialog::kind() const {
    return Charts::kinds()[static_cast<std::size_t>(charts_->currentRow())];
}

void ExportDialog::refresh() {
    const auto group = static_cast<std::size_t>(groups_->currentIndex());
    data_.onlyGroup = group < data_.snapshot->groups.size() ? std::optional(group) : std::nullopt;
    const bool isReady = !kind().needsComparison || data_.comparison;
    copy_->setEnabled(isReady);
    save_->setEnabled(isReady);
    status_->clear();
    if (isReady) {
        preview_->display(toImage(Charts::sheet(kind(), data_)));
    } else if (hasComparisonFailed_) {
        preview_->display({},
                          tr("The run cannot be replayed under every strategy, so there is no comparison."));
    } else {
        preview_->display({}, tr("Replaying the run under each strategy…"));
        startComparison();
    }
}

void ExportDialog::startComparison() {
    if (comparisonJob_ != nullptr) {
        return;
    }
    const auto result = std::make_shared<Comparison>();
    const auto compare = [result, snapshot = data_.snapshot](const Progress& progress) {
        *result = compareStrategies(*snapshot->scenario, snapshot->now, progress);
    };
    comparisonJob_ = new BackgroundJob(compare, this);
    connect(comparisonJob_, &BackgroundJob::progressed, this,
            [this](int percent) { status_->setText(filled(tr("Comparing the strategies: %1%"), percent)); });
    connect(comparisonJob_, &BackgroundJob::finished, this, [this, result](const QString& failure) {
        hasComparisonFailed_ = !failure.isEmpty();
        data_.comparison = hasComparisonFailed_ ? nullptr : result;
        refresh();
    });
}

void ExportDialog::chooseAndSave() {
    const QString suffix = format_->currentData().toString();
    const QString words = filled("%1 %2", kind().name, data_.snapshot->scenario->title);
    const QString path = askWhereToSave(this, words, suffix, Charts::suffixes(),
                                        filled("%1 (*.%2)", format_->currentText(), suffix));
    if (!path.isEmpty()) {
        saveAs(path);
    }
}

} // namespace lab
