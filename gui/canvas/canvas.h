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
    /// Horizontal. Text is always centred vertically.
    Qt::Alignment align = Qt::AlignLeft;
    Qt::TextElideMode elide = Qt::ElideRight;

    qreal widthOf(const QString& text) const;
    /// When wrapped to that width.
    qreal heightOf(const QString& text, qreal width) const;
    /// This style, made smaller if that helps the text into the width.
    TextStyle fittedTo(const QString& text, qreal width, int smallestSize) const;
};

/// The shapes that charts are made of. All of them are plain geometry, without clipping or pattern brushes,
/// which SVG and PDF output would drop or turn into bitmaps.
class Canvas {
public:
    explicit Canvas(QPainter& painter, QStringList highlights = {});

    /// For its transform. What is drawn with it directly is missing from the tile hashes.
    QPainter& painter() { return painter_; }
    /// From now on it notes every shape in the hashes, and passes over those outside the region.
    void paintOnly(const QRegion& exposed, TileHashes& tileHashes);

    /// One line, shortened if it does not fit. Returns the width that it took.
    qreal text(const QRectF& area, const QString& text, const TextStyle& style);
    /// Wrapped, from the top of the area down.
    void paragraph(const QRectF& area, const QString& text, const TextStyle& style);
    void box(const QRectF& area, QColor fill, qreal radius = 0);
    void outline(const QRectF& area, QColor color, qreal radius, qreal width = 1);
    void line(QPointF from, QPointF to, const QPen& pen);
    void lines(const QList<QLineF>& lines, const QPen& pen);
    void curve(const QPainterPath& path, const QPen& pen);
    void polygon(const QPolygonF& corners, QColor fill);
    /// The area under a graph, whose first and last points lie on its axis.
    void graph(const QPolygonF& points, QColor fill);
    void arrow(QPointF from, QPointF to, const QPen& pen);
    /// Red diagonals on a pale ground. They line up across neighbouring areas.
    void hatch(const QRectF& area);
    /// A ring whose `fraction`, clockwise from the top, has the colour.
    void ring(const QRectF& area, qreal fraction, QColor color, qreal width);

    /// Gives a part of the diagram a name, by which a lesson can highlight it.
    void mark(const QString& name, const QRectF& area);
    /// Frames the highlighted parts that have been marked since the last call.
    void paintHighlights();
    /// The highlights that no part has answered to.
    const QStringList& unmarked() const { return unmarked_; }

private:
    /// Each notes a shape that stays within the area, and returns whether it has to be painted.
    bool note(const QRectF& area, std::size_t look);
    bool noteUniform(const QRectF& area, std::size_t look);
    bool noteLine(const QLineF& line, const QPen& pen);
    bool isExposed(const QRectF& pixels) const;
    bool isRimExposed(const QRectF& area, qreal depth) const;

    QPainter& painter_;
    TileHashes* tileHashes_ = nullptr;
    QRegion exposed_;
    QStringList highlights_;
    QStringList unmarked_;
    std::vector<QRectF> frames_;
};

/// Cuts a strip off one side of `area`, and returns the strip.
QRectF takeTop(QRectF& area, qreal height);
QRectF takeBottom(QRectF& area, qreal height);
QRectF takeLeft(QRectF& area, qreal width);
QRectF takeRight(QRectF& area, qreal width);

} // namespace lab
