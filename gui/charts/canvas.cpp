#include "gui/charts/canvas.h"

#include <QFontMetricsF>

#include <algorithm>
#include <cmath>
#include <utility>

namespace lab {

qreal TextStyle::widthOf(const QString& text) const {
    return std::ceil(QFontMetricsF(theme::font(size, weight)).horizontalAdvance(text));
}

qreal TextStyle::heightOf(const QString& text, qreal width) const {
    // A little narrower, as another device may break the lines a little earlier.
    const QRectF room(0, 0, width * 0.98, 0);
    return text.isEmpty() ? 0
                          : std::ceil(QFontMetricsF(theme::font(size, weight))
                                          .boundingRect(room, Qt::TextWordWrap, text)
                                          .height());
}

TextStyle TextStyle::fittedTo(const QString& text, qreal width, int smallestSize) const {
    TextStyle fitted = *this;
    while (fitted.size > smallestSize && fitted.widthOf(text) > width) {
        --fitted.size;
    }
    return fitted;
}

Canvas::Canvas(QPainter& painter, QStringList highlights)
    : painter_(painter), highlights_(std::move(highlights)), unmarked_(highlights_) {
    painter_.setRenderHint(QPainter::Antialiasing);
}

qreal Canvas::text(const QRectF& area, const QString& text, const TextStyle& style) {
    const QFont font = theme::font(style.size, style.weight);
    const QFontMetricsF metrics(font);
    QString shown = text;
    qreal width = metrics.horizontalAdvance(shown);
    if (width > area.width()) {
        shown = metrics.elidedText(text, style.elide, area.width());
        width = metrics.horizontalAdvance(shown);
    }
    qreal left = area.left();
    if (style.align == Qt::AlignRight) {
        left = area.right() - width;
    } else if (style.align == Qt::AlignHCenter) {
        left = area.center().x() - (width / 2);
    }
    painter_.setFont(font);
    painter_.setPen(style.color);
    painter_.drawText(QPointF(left, area.center().y() + (metrics.capHeight() / 2)), shown);
    return width;
}

void Canvas::paragraph(const QRectF& area, const QString& text, const TextStyle& style) {
    painter_.setFont(theme::font(style.size, style.weight));
    painter_.setPen(style.color);
    painter_.drawText(area, text, QTextOption(style.align));
}

void Canvas::box(const QRectF& area, QColor fill, qreal radius) {
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(fill);
    painter_.drawRoundedRect(area, radius, radius);
}

void Canvas::outline(const QRectF& area, QColor color, qreal radius, qreal width) {
    painter_.setPen(QPen(color, width));
    painter_.setBrush(Qt::NoBrush);
    painter_.drawRoundedRect(area, radius, radius);
}

void Canvas::line(QPointF from, QPointF to, const QPen& pen) {
    painter_.setPen(pen);
    painter_.drawLine(from, to);
}

void Canvas::arrow(QPointF from, QPointF to, const QPen& pen) {
    const QLineF back = QLineF(to, from).unitVector();
    const QPointF along = QPointF(back.dx(), back.dy()) * (6 + (2 * pen.widthF()));
    const QPointF across = QPointF(-along.y(), along.x()) / 2;
    line(from, to + along, pen);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(pen.color());
    painter_.drawPolygon(QPolygonF({to, to + along + across, to + along - across}));
}

void Canvas::hatch(const QRectF& area) {
    constexpr qreal kSpacing = 9;
    box(area, theme::troubleTint());
    // Each diagonal is the line x + y = sum.
    QList<QLineF> diagonals;
    const auto first = static_cast<int>(std::ceil((area.left() + area.top()) / kSpacing));
    for (int index = first; index * kSpacing < area.right() + area.bottom(); ++index) {
        const qreal sum = index * kSpacing;
        const qreal fromX = std::max(area.left(), sum - area.bottom());
        const qreal toX = std::min(area.right(), sum - area.top());
        diagonals.append({fromX, sum - fromX, toX, sum - toX});
    }
    painter_.setPen(QPen(theme::troubleHatch(), 1.5, Qt::SolidLine, Qt::FlatCap));
    painter_.drawLines(diagonals);
}

void Canvas::ring(const QRectF& area, qreal fraction, QColor color, qreal width) {
    constexpr int kFullCircle = 360 * 16;
    const QRectF circle = area.adjusted(width / 2, width / 2, -width / 2, -width / 2);
    painter_.setBrush(Qt::NoBrush);
    painter_.setPen(QPen(theme::rule(), width));
    painter_.drawEllipse(circle);
    if (fraction > 0) {
        painter_.setPen(QPen(color, width, Qt::SolidLine, Qt::FlatCap));
        painter_.drawArc(circle, kFullCircle / 4, -qRound(std::min(fraction, 1.0) * kFullCircle));
    }
}

void Canvas::mark(const QString& name, const QRectF& area) {
    constexpr qreal kPadding = 3;
    constexpr qreal kWidestGap = 8;
    if (area.isEmpty() || !highlights_.contains(name)) {
        return;
    }
    unmarked_.removeAll(name);
    QRectF frame = area.adjusted(-kPadding, -kPadding, kPadding, kPadding);
    // Neighbours in a row or a column share one frame.
    const auto isNeighbour = [&frame](const QRectF& other) {
        const bool isInLine =
            std::abs(other.top() - frame.top()) + std::abs(other.bottom() - frame.bottom()) < 1 ||
            std::abs(other.left() - frame.left()) + std::abs(other.right() - frame.right()) < 1;
        return isInLine && other.adjusted(-kWidestGap, -1, kWidestGap, 1).intersects(frame);
    };
    for (auto other = std::ranges::find_if(frames_, isNeighbour); other != frames_.end();
         other = std::ranges::find_if(frames_, isNeighbour)) {
        frame |= *other;
        frames_.erase(other);
    }
    frames_.push_back(frame);
}

void Canvas::paintHighlights() {
    for (const QRectF& frame : std::exchange(frames_, {})) {
        outline(frame, theme::highlight(), 8, 3);
    }
}

QRectF takeTop(QRectF& area, qreal height) {
    const QRectF strip(area.left(), area.top(), area.width(), height);
    area.setTop(strip.bottom());
    return strip;
}

QRectF takeBottom(QRectF& area, qreal height) {
    const QRectF strip(area.left(), area.bottom() - height, area.width(), height);
    area.setBottom(strip.top());
    return strip;
}

QRectF takeLeft(QRectF& area, qreal width) {
    const QRectF strip(area.left(), area.top(), width, area.height());
    area.setLeft(strip.right());
    return strip;
}

QRectF takeRight(QRectF& area, qreal width) {
    const QRectF strip(area.right() - width, area.top(), width, area.height());
    area.setRight(strip.left());
    return strip;
}

} // namespace lab
