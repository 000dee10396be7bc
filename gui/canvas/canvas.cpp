#include "gui/canvas/canvas.h"

#include "gui/canvas/pdf_text.h"
#include "gui/canvas/tile_hashes.h"

#include <QCache>
#include <QFontMetricsF>

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace lab {

namespace {

struct TextMeasures {
    qreal width = 0;
    qreal capHeight = 0;
};

/// A font's size and weight, as one number.
int fontKeyOf(const TextStyle& style) {
    return (style.pixelSize() * 1000) + style.weight;
}

/// Caches its results, because shaping a text is slow and most texts stay the same from frame to frame.
TextMeasures measure(const QString& text, const TextStyle& style) {
    constexpr int kTextsRemembered = 8000;
    thread_local QCache<std::pair<int, QString>, TextMeasures> remembered(kTextsRemembered);
    const std::pair key(fontKeyOf(style), text);
    if (const TextMeasures* known = remembered.object(key)) {
        return *known;
    }
    const QFontMetricsF metrics(style.font());
    const TextMeasures measures{metrics.horizontalAdvance(text), metrics.capHeight()};
    remembered.insert(key, new TextMeasures(measures));
    return measures;
}

/// Caches its results for the same reason as measure().
qreal wrappedHeightOf(const QString& text, const TextStyle& style, qreal width) {
    using Key = std::pair<std::pair<int, qreal>, QString>;
    thread_local QCache<Key, qreal> remembered;
    const Key key({fontKeyOf(style), width}, text);
    if (!remembered.contains(key)) {
        const QRectF wrapped =
            QFontMetricsF(style.font()).boundingRect({0, 0, width, 0}, Qt::TextWordWrap, text);
        remembered.insert(key, new qreal(wrapped.height()));
    }
    return *remembered[key];
}

std::size_t appearanceOf(const QString& text, const TextStyle& style) {
    return qHashMulti(0, text, style.size, static_cast<int>(style.weight), style.color.rgba(),
                      style.align.toInt());
}

std::size_t appearanceOf(const QPen& pen) {
    return qHashMulti(0, pen.color().rgba(), pen.widthF(), static_cast<int>(pen.style()),
                      static_cast<int>(pen.capStyle()), pen.dashOffset());
}

QRectF widenedBy(const QRectF& area, qreal margin) {
    return area.normalized().adjusted(-margin, -margin, margin, margin);
}

} // namespace

qreal TextStyle::widthOf(const QString& text) const {
    return std::ceil(measure(text, *this).width);
}

qreal TextStyle::heightOf(const QString& text, qreal width) const {
    // Measure at a slightly smaller width, as another paint device may break the lines a little earlier.
    return text.isEmpty() ? 0 : std::ceil(wrappedHeightOf(text, *this, width * 0.98));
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

void Canvas::paintOnly(const QRegion& exposed, TileHashes& tileHashes) {
    exposed_ = exposed;
    tileHashes_ = &tileHashes;
}

qreal Canvas::text(const QRectF& area, const QString& text, const TextStyle& style) {
    QString shown = text;
    if (measure(text, style).width > area.width()) {
        shown = QFontMetricsF(style.font()).elidedText(text, style.elide, area.width());
    }
    const auto [width, capHeight] = measure(shown, style);
    QPointF start(area.left(), area.center().y() + (capHeight / 2));
    if (style.align == Qt::AlignRight) {
        start.setX(area.right() - width);
    } else if (style.align == Qt::AlignHCenter) {
        start.setX(area.center().x() - (width / 2));
    }
    if (hashShape(widenedBy(QRectF(start, QSizeF(width, -capHeight)), style.pixelSize() / 2.0),
                  appearanceOf(shown, style))) {
        painter_.setFont(style.font());
        painter_.setPen(style.color);
        if (isPdf(painter_)) {
            drawPdfText(painter_, start, shown);
        } else {
            painter_.drawText(start, shown);
        }
    }
    return width;
}

qreal Canvas::textIfItFits(const QRectF& area, const QStringList& texts, const TextStyle& style) {
    const auto fitting = std::ranges::find_if(
        texts, [&](const QString& words) { return style.widthOf(words) <= area.width(); });
    return fitting != texts.end() ? text(area, *fitting, style) : 0;
}

void Canvas::paragraph(const QRectF& area, const QString& text, const TextStyle& style) {
    if (hashShape(widenedBy(area, style.pixelSize()), appearanceOf(text, style))) {
        painter_.setFont(style.font());
        painter_.setPen(style.color);
        if (isPdf(painter_)) {
            drawPdfText(painter_, area, text, QTextOption(style.align));
        } else {
            painter_.drawText(area, text, QTextOption(style.align));
        }
    }
}

void Canvas::box(const QRectF& area, QColor fill, qreal radius) {
    if (radius == 0 ? hashUniformShape(area, fill.rgba())
                    : hashShape(area, qHashMulti(0, fill.rgba(), radius))) {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(fill);
        if (isRimExposed(area, radius)) {
            painter_.drawRoundedRect(area, radius, radius);
        } else {
            painter_.fillRect(area.toRect(), fill);
        }
    }
}

void Canvas::outline(const QRectF& area, QColor color, qreal radius, qreal width) {
    if (hashShape(widenedBy(area, width), qHashMulti(0, color.rgba(), radius, width)) &&
        isRimExposed(widenedBy(area, width), radius + (2 * width))) {
        painter_.setPen(QPen(color, width));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawRoundedRect(area, radius, radius);
    }
}

void Canvas::line(QPointF from, QPointF to, const QPen& pen) {
    if (hashLine({from, to}, pen)) {
        painter_.setPen(pen);
        painter_.drawLine(from, to);
    }
}

void Canvas::lines(const QList<QLineF>& lines, const QPen& pen) {
    QList<QLineF> exposed = lines;
    exposed.removeIf([&](const QLineF& line) { return !hashLine(line, pen); });
    painter_.setPen(pen);
    painter_.drawLines(exposed);
}

void Canvas::curve(const QPainterPath& path, const QPen& pen) {
    if (hashShape(widenedBy(path.controlPointRect(), pen.widthF()),
                  qHashMulti(appearanceOf(pen), path.currentPosition().x()))) {
        painter_.strokePath(path, pen);
    }
}

void Canvas::polygon(const QPolygonF& corners, QColor fill) {
    if (hashShape(corners.boundingRect(),
                  qHashBits(corners.data(), corners.size() * sizeof(QPointF), fill.rgba()))) {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(fill);
        painter_.drawPolygon(corners);
    }
}

/// A graph grows only at its end, so it is hashed in vertical strips, and the unchanged ones are not
/// repainted.
void Canvas::graph(const QPolygonF& points, QColor fill) {
    constexpr qsizetype kPointsInAStrip = 6;
    const qreal axis = points.front().y();
    qsizetype first = points.size();
    qsizetype last = 0;
    for (qsizetype from = 0; from + 1 < points.size(); from += kPointsInAStrip) {
        const qsizetype to = std::min(from + kPointsInAStrip, points.size() - 1);
        const std::span corners(&points[from], to - from + 1);
        const qreal top = std::ranges::min(corners, {}, &QPointF::y).y();
        const QRectF strip(QPointF(points[from].x(), top), QPointF(points[to].x(), axis));
        if (hashShape(strip, qHashBits(corners.data(), corners.size_bytes(), fill.rgba()))) {
            first = std::min(first, from);
            last = to;
        }
    }
    if (first < last) {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(fill);
        painter_.drawPolygon(QPolygonF(points.mid(first, last - first + 1))
                             << QPointF(points[last].x(), axis) << QPointF(points[first].x(), axis));
    }
}

void Canvas::arrow(QPointF from, QPointF to, const QPen& pen) {
    // An arrow of no length has no direction. Its head would be made of NaNs, which Qt takes minutes to fill.
    if (from == to) {
        return;
    }
    const QLineF back = QLineF(to, from).unitVector();
    const QPointF along = QPointF(back.dx(), back.dy()) * (6 + (2 * pen.widthF()));
    const QPointF across = QPointF(-along.y(), along.x()) / 2;
    line(from, to + along, pen);
    polygon(QPolygonF({to, to + along + across, to + along - across}), pen.color());
}

void Canvas::hatch(const QRectF& area) {
    constexpr qreal kSpacing = 9;
    constexpr qreal kWidth = 1.5;
    box(area, theme::troubleTint());
    if (!hashUniformShape(widenedBy(area, kWidth), theme::troubleHatch().rgba())) {
        return;
    }
    // Each diagonal is the line x + y = sum.
    QList<QLineF> diagonals;
    const auto first = static_cast<int>(std::ceil((area.left() + area.top()) / kSpacing));
    for (int index = first; index * kSpacing < area.right() + area.bottom(); ++index) {
        const qreal sum = index * kSpacing;
        const qreal fromX = std::max(area.left(), sum - area.bottom());
        const qreal toX = std::min(area.right(), sum - area.top());
        const QLineF diagonal(fromX, sum - fromX, toX, sum - toX);
        if (isExposed(painter_.transform().mapRect(widenedBy({diagonal.p1(), diagonal.p2()}, kWidth)))) {
            diagonals.append(diagonal);
        }
    }
    painter_.setPen(QPen(theme::troubleHatch(), kWidth, Qt::SolidLine, Qt::FlatCap));
    painter_.drawLines(diagonals);
}

void Canvas::ring(const QRectF& area, qreal fraction, QColor color, qreal width) {
    constexpr int kDegree = 16;
    constexpr int kFullCircle = 360 * kDegree;
    // The arc is rounded to whole degrees: a smaller step would cost a repaint and not be seen.
    const int arc = qRound(std::clamp(fraction, 0.0, 1.0) * 360) * kDegree;
    if (!hashShape(area, qHashMulti(0, arc, color.rgba(), width))) {
        return;
    }
    const QRectF circle = area.adjusted(width / 2, width / 2, -width / 2, -width / 2);
    painter_.setBrush(Qt::NoBrush);
    painter_.setPen(QPen(theme::rule(), width));
    painter_.drawEllipse(circle);
    if (arc > 0) {
        painter_.setPen(QPen(color, width, Qt::SolidLine, Qt::FlatCap));
        painter_.drawArc(circle, kFullCircle / 4, -arc);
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
        highlightedArea_ |= painter_.transform().mapRect(frame);
    }
}

bool Canvas::hashShape(const QRectF& area, std::size_t appearance) {
    const QRectF pixels = painter_.transform().mapRect(area);
    if (tileHashes_ != nullptr) {
        tileHashes_->add(pixels, appearance);
    }
    return isExposed(pixels);
}

bool Canvas::hashUniformShape(const QRectF& area, std::size_t appearance) {
    const QRectF pixels = painter_.transform().mapRect(area);
    if (tileHashes_ != nullptr) {
        tileHashes_->addUniform(pixels, appearance);
    }
    return isExposed(pixels);
}

bool Canvas::hashLine(const QLineF& line, const QPen& pen) {
    return hashShape(widenedBy({line.p1(), line.p2()}, pen.widthF()),
                     qHashMulti(appearanceOf(pen), line.dx(), line.dy()));
}

bool Canvas::isExposed(const QRectF& pixels) const {
    if (tileHashes_ == nullptr || exposed_.isEmpty()) {
        return tileHashes_ == nullptr;
    }
    // Clip before rounding: when zoomed far in, a shape's coordinates may overflow an int.
    const QRectF within = widenedBy(pixels, 1) & exposed_.boundingRect();
    return !within.isEmpty() && exposed_.intersects(within.toAlignedRect());
}

/// Whether the outer `depth` of the area has to be repainted. An antialiased edge is slow to paint, and most
/// changes lie well inside a card.
bool Canvas::isRimExposed(const QRectF& area, qreal depth) const {
    const QRectF pixels = painter_.transform().mapRect(area);
    const qreal inset = (depth * painter_.transform().m11()) + 2;
    if (tileHashes_ == nullptr || std::min(pixels.width(), pixels.height()) <= 2 * inset) {
        return true;
    }
    return isExposed({pixels.topLeft(), QSizeF(pixels.width(), inset)}) ||
           isExposed({pixels.topLeft(), QSizeF(inset, pixels.height())}) ||
           isExposed({pixels.bottomRight(), QSizeF(-pixels.width(), -inset)}) ||
           isExposed({pixels.bottomRight(), QSizeF(-inset, -pixels.height())});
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
