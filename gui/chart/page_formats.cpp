#include "gui/chart/page_formats.h"

#include "models/text/words.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace lab {

namespace {

/// One unit of a page is one CSS pixel.
constexpr int kDotsPerInch = 96;
constexpr qreal kTallestImage = 16000;

void paintOnto(QPaintDevice& device, const ExportPage& page, qreal scale = 1) {
    QPainter painter(&device);
    painter.scale(scale, scale);
    page.paint(painter);
}

} // namespace

QByteArray toSvg(const ExportPage& page) {
    // Qt would open it in text mode, and write CR LF on Windows.
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(kDotsPerInch);
    svg.setSize(page.size());
    svg.setViewBox(QRect(QPoint(), page.size()));
    svg.setTitle("-");
    svg.setDescription("Rebalance Lab");
    paintOnto(svg, page);
    // Only some versions of Qt escape a title. And Qt names one font, so a viewer that lacks it would fall
    // back to a serif.
    return QByteArray(buffer.data())
        .replace("<title>-</title>", filled("<title>%1</title>", page.title().toHtmlEscaped()).toUtf8())
        .replace(
            R"(font-family="Inter")",
            R"(font-family="Inter, 'Noto Sans CJK SC', Helvetica, Arial, 'Microsoft YaHei', sans-serif")");
}

QByteArray toPdf(const ExportPage& page) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(page.title());
    pdf.setCreator("Rebalance Lab");
    pdf.setResolution(kDotsPerInch);
    pdf.setPageSize(
        QPageSize(QSizeF(page.size()) / kDotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paintOnto(pdf, page);
    return buffer.data();
}

QByteArray toPng(const ExportPage& page) {
    QBuffer buffer;
    toImage(page).save(&buffer, "PNG");
    return buffer.data();
}

QImage toImage(const ExportPage& page) {
    const qreal scale = std::clamp(kTallestImage / page.size().height(), 1.0, 2.0);
    // With an alpha channel, text is smoothed in grey rather than for one screen's subpixels.
    QImage image(page.size() * scale, QImage::Format_ARGB32_Premultiplied);
    image.fill(theme::paper());
    paintOnto(image, page, scale);
    return image;
}

} // namespace lab
