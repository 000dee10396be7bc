#include "gui/views/offsets/offsets_view.h"

#include "gui/views/offsets/offsets_diagram.h"

namespace lab {

namespace {

/// The records that do not fit in the window are reached by scrolling.
constexpr std::size_t kRecordsListed = 50;

} // namespace

OffsetsView::OffsetsView() {
    setAccessibleName(tr("Offsets diagram"));
}

QSizeF OffsetsView::usualSize(qreal /*width*/) const {
    return {kNarrowWidth, OffsetsDiagram(*focus().snapshot, *focus().group).height(0)};
}

QSizeF OffsetsView::arrange(QSizeF room) {
    size_ = QSizeF(room.width(), OffsetsDiagram(*focus().snapshot, *focus().group).height(kRecordsListed));
    return size_;
}

void OffsetsView::paintDiagram(Canvas& canvas) const {
    OffsetsDiagram(*focus().snapshot, *focus().group).paint(canvas, QRectF(QPointF(), size_));
}

} // namespace lab
