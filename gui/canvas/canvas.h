#pragma once

#include "gui/theme/theme.h"

#include <QPainter>
#include <QPainterPath>

#include <vector>

namespace lab {

class TileHashes;

struct TextStyle {
    int size = 14;
    QFont::Weight weight = QFont::Normal;
    QColor color = theme::ink();
    /// The horizontal alignment. A line of text is always centred vertically.
    Qt::Alignment align = Qt::AlignLeft;
    Qt::TextElideMode elide = Qt::ElideRight;

    /// The size that it is really drawn in, which is larger than `size` while small type is not allowed.
    int pixelSize() const { return std::max(size, theme::smallestInDiagrams()); }
    QFont font() const { return theme::font(pixelSize(), weight); }
    qreal widthOf(const QString& text) const;
    /// The height of the text when it is wrapped to `width`.
    qreal heightOf(const QString& text, qreal width) const;
    /// This style, made smaller if that helps the text into the width.
    TextStyle fittedTo(const QString& text, qreal width, int smallestSize) const;
};

/// The shapes that charts are made of. All of them are plain geometry, without clipping or pattern brushes,
/// which SVG and PDF output would drop or turn into bitmaps.
class Canvas {
public:
    explicit Canvas(QPainter& painter, QStringList highlights = {});

    /// Use the painter to change the transform. What is drawn with it directly is missing from the tile
    /// hashes.
    QPainter& painter() { return painter_; }
    /// From now on, every shape is added to `tileHashes`, and only those that reach into `exposed` are
    /// painted.
    void paintOnly(const QRegion& exposed, TileHashes& tileHashes);

    /// Draws one line of text, elided if it does not fit. Returns the width that the text took.
    qreal text(const QRectF& area, const QString& text, const TextStyle& style);
    /// Draws the first of the texts that fits whole, if any does. Returns the width that it took.
    qreal textIfItFits(const QRectF& area, const QStringList& texts, const TextStyle& style);
    /// Draws wrapped text, from the top of the area down.
    void paragraph(const QRectF& area, const QString& text, const TextStyle& style);
    void box(const QRectF& area, QColor fill, qreal radius = 0);
    void outline(const QRectF& area, QColor color, qreal radius, qreal width = 1);
    void line(QPointF from, QPointF to, const QPen& pen);
    void lines(const QList<QLineF>& lines, const QPen& pen);
    void curve(const QPainterPath& path, const QPen& pen);
    void polygon(const QPolygonF& corners, QColor fill);
    /// Fills the area under a graph, whose first and last points must lie on its axis.
    void graph(const QPolygonF& points, QColor fill);
    void arrow(QPointF from, QPointF to, const QPen& pen);
    /// Fills the area with red diagonals on a pale background. They line up across neighbouring areas.
    void hatch(const QRectF& area);
    /// Draws a grey ring, and colours `fraction` of it, clockwise from the top.
    void ring(const QRectF& area, qreal fraction, QColor color, qreal width);

    /// Gives a part of the diagram a name, by which a lesson can highlight it.
    void mark(const QString& name, const QRectF& area);
    /// Frames the highlighted parts that have been marked since the last call.
    void paintHighlights();
    /// What surrounds all the frames that have been painted, in pixels.
    const QRectF& highlightedArea() const { return highlightedArea_; }
    /// The names to be highlighted that mark() has not been called with.
    const QStringList& unmarked() const { return unmarked_; }

private:
    /// Each adds a shape that stays within the area to the tile hashes, and returns whether it has to be
    /// painted. `appearance` is a hash of how the shape looks.
    bool hashShape(const QRectF& area, std::size_t appearance);
    bool hashUniformShape(const QRectF& area, std::size_t appearance);
    bool hashLine(const QLineF& line, const QPen& pen);
    bool isExposed(const QRectF& pixels) const;
    bool isRimExposed(const QRectF& area, qreal depth) const;

    QPainter& painter_;
    TileHashes* tileHashes_ = nullptr;
    QRegion exposed_;
    QStringList highlights_;
    QStringList unmarked_;
    std::vector<QRectF> frames_;
    QRectF highlightedArea_;
};

/// Cuts a strip off one side of `area`, and returns the strip.
QRectF takeTop(QRectF& area, qreal height);
QRectF takeBottom(QRectF& area, qreal height);
QRectF takeLeft(QRectF& area, qreal width);
QRectF takeRight(QRectF& area, qreal width);

} // namespace lab
