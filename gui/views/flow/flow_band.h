#pragma once

#include "gui/views/flow/flow_layout.h"

#include <QCoreApplication>

namespace lab {

/// Draws one group's coordinator in the Flow view, with its partition of __consumer_offsets.
class FlowBand {
    Q_DECLARE_TR_FUNCTIONS(FlowBand)

public:
    FlowBand(const FlowPicture& picture, const FlowLayout& layout, std::size_t group)
        : picture_(picture), group_(*picture.groups[group]), band_(layout.bands[group]) {}

    void paint(Canvas& canvas) const;
    QString toolTipAt(QPointF point) const;

private:
    void paintTitle(Canvas& canvas) const;
    void paintCell(Canvas& canvas, QRectF box, const CommitStrip::Cell& cell) const;
    /// The place of the strip's first cell among the band's.
    std::size_t firstCell() const { return band_.strip.others > 0 ? 1 : 0; }

    const FlowPicture& picture_;
    const GroupView& group_;
    const FlowLayout::Band& band_;
};

} // namespace lab
