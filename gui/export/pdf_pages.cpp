#include "gui/export/pdf_pages.h"

#include "models/text/words.h"

#include <QIODevice>
#include <QMarginsF>
#include <QPageSize>
#include <QPointF>
#include <QSizeF>

#include <utility>

namespace lab {

namespace {

constexpr QSizeF kPage(1120, 1584);
constexpr QMarginsF kPageMargins(70, 50, 70, 74);

} // namespace

PdfPages::PdfPages(QString title) : title_(std::move(title)), pdf_(&buffer_) {
    buffer_.open(QIODevice::WriteOnly);
    pdf_.setTitle(title_);
    pdf_.setCreator("Rebalance Lab");
    pdf_.setResolution(96);
    pdf_.setPageSize(QPageSize(QPageSize::A4));
    pdf_.setPageMargins({});
    painter_.begin(&pdf_);
    const qreal scale = pdf_.width() / kPage.width();
    painter_.scale(scale, scale);
    startPage();
}

QRectF PdfPages::take(qreal height) {
    keepTogether(height);
    return takeTop(rest_, height);
}

void PdfPages::keepTogether(qreal height) {
    if (height > rest_.height()) {
        pdf_.newPage();
        startPage();
    }
}

void PdfPages::addParagraph(const QString& text, const TextStyle& style, qreal gapAfter) {
    if (!text.isEmpty()) {
        const QRectF area = take(style.heightOf(text, kTextWidth) + gapAfter);
        Canvas(painter_).paragraph(area, text, style);
    }
}

QByteArray PdfPages::finish() {
    painter_.end();
    return buffer_.data();
}

void PdfPages::startPage() {
    rest_ = QRectF(QPointF(), kPage).marginsRemoved(kPageMargins);
    const QRectF foot(rest_.left(), rest_.bottom() + 20, kTextWidth, 24);
    Canvas canvas(painter_);
    canvas.text(foot.adjusted(0, 0, -60, 0), "Rebalance Lab · " + title_, {.color = theme::muted()});
    canvas.text(foot, toText(++count_), {.color = theme::muted(), .align = Qt::AlignRight});
}

} // namespace lab
