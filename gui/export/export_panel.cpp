#include "gui/export/export_panel.h"

#include "gui/canvas/canvas.h"
#include "gui/chart/page_formats.h"
#include "gui/export/saving.h"
#include "gui/forms/file_dialogs.h"
#include "gui/theme/theme.h"
#include "gui/theme/widgets.h"
#include "models/text/words.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QFileInfo>
#include <QGuiApplication>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>

namespace lab {

/// Shows the whole page, scaled to fit, or a message while there is no page.
class ExportPanel::Preview : public QWidget {
public:
    Preview() {
        QSizePolicy policy = sizePolicy();
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
    }

    void display(QImage image, const QString& message = {}) {
        image_ = std::move(image);
        message_ = message;
        updateGeometry();
        update();
    }

    const QImage& image() const { return image_; }

    /// A tall page scrolls before it shrinks too far to be read.

    int heightForWidth(int width) const override {
        constexpr double kLeastShareOfWidth = 0.75;
        return image_.isNull() ? 0 : qRound(kLeastShareOfWidth * width * image_.height() / image_.width());
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        Canvas canvas(painter);
        canvas.box(rect(), theme::backdrop(), 8);
        if (image_.isNull()) {
            canvas.paragraph(rect().adjusted(40, (height() / 2) - 20, -40, 0), message_,
                             {.size = 16, .color = theme::muted(), .align = Qt::AlignHCenter});
            return;
        }
        const QSize room = size().shrunkBy({12, 12, 12, 12}) * devicePixelRatio();
        QImage fitted = image_.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        fitted.setDevicePixelRatio(devicePixelRatio());
        QRect frame(QPoint(), fitted.deviceIndependentSize().toSize());
        frame.moveCenter(rect().center());
        painter.drawImage(frame.topLeft(), fitted);
        canvas.outline(frame, theme::rule(), 0);
    }

private:
    QImage image_;
    QString message_;
};

ExportPanel::ExportPanel()
    : preview_(new Preview),
      status_(makeLabel({}, "muted")),
      format_(makeComboBox(tr("Format"))),
      copy_(new QPushButton(tr("Copy as image"))),
      save_(new QPushButton(tr("Save…"))) {
    preview_->setAccessibleName(tr("Preview"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(12);
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidgetResizable(true);
    scroll->setWidget(preview_);
    column->addWidget(scroll, 1);
    column->addLayout(makeButtons());
}

void ExportPanel::display(std::function<Chart()> make) {
    setChart(std::nullopt);
    const auto result = std::make_shared<std::pair<Chart, QImage>>();
    const auto draw = [result, make = std::move(make)](const Progress& /*progress*/) {
        result->first = make();
        result->second = toImage(result->first.page);
    };
    drawing_ = std::make_unique<BackgroundJob>(draw, nullptr);
    connect(drawing_.get(), &BackgroundJob::finished, this, [this, result](const QString& failure) {
        preview_->display(result->second, failure);
        setChart(failure.isEmpty() ? std::optional(result->first) : std::nullopt);
    });
}

void ExportPanel::showMessage(const QString& message) {
    drawing_.reset();
    setChart(std::nullopt);
    preview_->display({}, message);
}

void ExportPanel::setChart(std::optional<Chart> chart) {
    chart_ = std::move(chart);
    status_->clear();
    copy_->setEnabled(hasChart());
    save_->setEnabled(hasChart());
}

void ExportPanel::saveAs(const QString& path) {
    const auto make = [chart = *chart_, path](const Progress& /*progress*/) {
        return chart.bytesFor(path);
    };
    if (!Saving::write(this, path, make).isEmpty()) {
        status_->setText(filled(tr("Saved as %1"), QFileInfo(path).fileName()));
    }
}

QLayout* ExportPanel::makeButtons() {
    format_->addItem(tr("PNG image"), "png");
    format_->addItem(tr("SVG drawing"), "svg");
    format_->addItem(tr("PDF page"), "pdf");
    format_->addItem(tr("CSV table"), "csv");
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* close = new QPushButton(tr("Close"));
    connect(close, &QPushButton::clicked, this, &ExportPanel::closeRequested);
    connect(save_, &QPushButton::clicked, this, &ExportPanel::chooseAndSave);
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

void ExportPanel::chooseAndSave() {
    const QString suffix = format_->currentData().toString();
    const QString path = askWhereToSave(this, chart_->words, suffix, Charts::suffixes(),
                                        filled("%1 (*.%2)", format_->currentText(), suffix));
    if (!path.isEmpty() && chart_) {
        saveAs(path);
    }
}

} // namespace lab
