#pragma once

#include "gui/canvas/canvas.h"
#include "models/view/strip_slots.h"

namespace lab {

/// How one record of a strip is drawn.
struct RecordLook {
    QColor fill = theme::paper();
    /// Invalid for none.
    QColor edge;
    qreal edgeWidth = 1;
    QColor ink = theme::ink();
    bool isHatched = false;

    static RecordLook filledWith(QColor color) { return {.fill = color, .ink = theme::textOn(color)}; }
    void paint(Canvas& canvas, const QRectF& box) const;
};

/// A row of numbered records, with a gap wherever it leaves some out.
class RecordStrip {
public:
    RecordStrip() = default;
    /// Shows as many of the offsets [first, end) as fit into the area; see chooseSlots().
    RecordStrip(const QRectF& area, qreal pitch, std::pair<Offset, Offset> offsets,
                std::span<const Offset> wanted);

    /// The width that each record needs, if none has a higher offset.
    static qreal pitchFor(Offset highest, qreal height);

    /// The same records somewhere else, as for another replica.
    RecordStrip movedTo(qreal top) const;

    const QRectF& area() const { return area_; }
    /// The offsets on view, with their boxes.
    std::vector<std::pair<Offset, QRectF>> records() const;
    std::optional<Offset> offsetAt(QPointF point) const;
    /// Where a marker goes that points at `offset`: between that record and the one before.
    qreal edgeBefore(Offset offset) const;

    /// A box that is taller than the strip has the footnote below the number.
    void paintRecord(Canvas& canvas, const QRectF& box, Offset offset, const RecordLook& look,
                     const QString& footnote = {}) const;
    /// Paints the gaps that lie below `logEnd`.
    void paintGaps(Canvas& canvas, Offset logEnd) const;

private:
    QRectF boxOf(std::size_t slot) const;

    QRectF area_;
    qreal pitch_ = 0;
    StripSlots slots_;
};

} // namespace lab
