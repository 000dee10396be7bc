#include "gui/views/data_path/data_path_view.h"

#include "gui/views/data_path/data_path_diagram.h"

namespace lab {

DataPathView::DataPathView() {
    setAccessibleName(tr("Data path diagram"));
}

QSizeF DataPathView::usualSize(qreal /*width*/) const {
    return {kNarrowWidth, DataPathDiagram::kLeastHeight};
}

QSizeF DataPathView::arrange(QSizeF room) {
    return size_ = room.expandedTo(usualSize(room.width()));
}

void DataPathView::paintDiagram(Canvas& canvas) const {
    DataPathDiagram(focus().snapshot->cluster.traffic).paint(canvas, QRectF(QPointF(), size_));
}

} // namespace lab
