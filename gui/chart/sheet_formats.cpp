#include "gui/chart/sheet_formats.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace lab {

namespace {

/// One unit of a sheet is one CSS pixel.
constexpr int kDotsPerInch = 96;
constexpr qreal kTallestImage = 16000;

void paintOnto(QPaintDevice& device, const Sheet& sheet, qreal scale = 1) {
    QPainter painter(&device);
    painter.scale(scale, scale);
    sheet.paint(painter);
}

} // namespace

QByteArray toSvg(const Sheet& sheet) {
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(kDotsPerInch);
    svg.setSize(sheet.size());
    svg.setViewBox(QRect(QPoint(), sheet.size()));
    svg.setTitle(sheet.title().toHtmlEscaped());
    svg.setDescription("Rebalance Lab");
    paintOnto(svg, sheet);
    // Qt names one font, and a viewer that lacks it would fall back to a serif.
    return QByteArray(buffer.data())
        .replace(R"(font-family="Inter")",
                 R"(font-family="Inter, 'Noto Sans CJK SC', Helvetica, Arial, sans-serif")");
}

QByteArray toPdf(const Sheet& sheet) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(sheet.title());
    pdf.setCreator("Rebalance Lab");
    pdf.setResolution(kDotsPerInch);
    pdf.setPageSize(
        QPageSize(QSizeF(sheet.size()) / kDotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paintOnto(pdf, sheet);
    return buffer.data();
}

QByteArray toPng(const Sheet& sheet) {
    QBuffer buffer;
    toImage(sheet).save(&buffer, "PNG");
    return buffer.data();
}

QImage toImage(const Sheet& sheet) {
    const qreal scale = std::clamp(kTallestImage / sheet.size().height(), 1.0, 2.0);
    // With an alpha channel, text is smoothed in grey rather than for one screen's subpixels.
    QImage image(sheet.size() * scale, QImage::Format_ARGB32_Premultiplied);
    image.fill(theme::paper());
    paintOnto(image, sheet, scale);
    return image;
}

} // namespace lab
