#include "gui/views/offsets_view.h"

#include "gui/charts/offsets_diagram.h"

namespace lab {

namespace {

/// Those that do not fit are reached by scrolling.
constexpr std::size_t kRecordsListed = 50;

} // namespace

OffsetsView::OffsetsView() {
    setAccessibleName(tr("Offsets diagram"));
}

qreal OffsetsView::usualHeight(qreal /*width*/) const {
    return OffsetsDiagram(*focus().snapshot, *focus().group).height(0);
}

qreal OffsetsView::arrange(QSizeF room) {
    size_ = QSizeF(room.width(), OffsetsDiagram(*focus().snapshot, *focus().group).height(kRecordsListed));
    return size_.height();
}

void OffsetsView::paintDiagram(Canvas& canvas) const {
    OffsetsDiagram(*focus().snapshot, *focus().group).paint(canvas, QRectF(QPointF(), size_));
}

} // namespace lab
