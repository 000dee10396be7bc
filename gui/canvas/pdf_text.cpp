#include "gui/canvas/pdf_text.h"

#include <QPaintEngine>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextLayout>

#include <cmath>

namespace lab {

namespace {

/// Gives each sign an empty format of its own. Qt shapes each format range by itself, even if the format
/// changes nothing.
void shapeSignsApart(QTextLayout& layout, const QString& text) {
    // After a digit, the font also takes an x for a multiplication sign.
    static const QRegularExpression sign(R"([\p{P}\p{S}]|\d ?\Kx)");
    QList<QTextLayout::FormatRange> ranges;
    for (const QRegularExpressionMatch& match : sign.globalMatch(text)) {
        ranges.push_back(
            {static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()), {}});
    }
    layout.setFormats(ranges);
}

} // namespace

bool isPdf(const QPainter& painter) {
    return painter.isActive() && painter.paintEngine()->type() == QPaintEngine::Pdf;
}

void drawPdfText(QPainter& painter, QPointF baseline, const QString& text) {
    QTextLayout layout(text, painter.font(), painter.device());
    shapeSignsApart(layout, text);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    layout.draw(&painter, baseline - QPointF(0, line.ascent()));
}

void drawPdfText(QPainter& painter, const QRectF& area, const QString& text, const QTextOption& option) {
    QTextLayout layout(QString(text).replace('\n', QChar::LineSeparator), painter.font(), painter.device());
    layout.setTextOption(option);
    shapeSignsApart(layout, text);
    layout.beginLayout();
    qreal top = 0;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(area.width());
        line.setPosition({0, top});
        top = std::ceil(top + line.height() + line.leading());
    }
    layout.endLayout();
    layout.draw(&painter, area.topLeft());
}

void keepSignsPlain(QTextDocument& document) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        shapeSignsApart(*block.layout(), block.text());
    }
    document.markContentsDirty(0, document.characterCount());
}

} // namespace lab
