#include "gui/views/producer/producer_page.h"

#include "gui/views/producer/producer_diagram.h"

namespace lab {

ProducerPage::ProducerPage() {
    setAccessibleName(tr("Producer diagram"));
}

QSizeF ProducerPage::usualSize(qreal /*width*/) const {
    return {kNarrowWidth, ProducerDiagram(*focus().snapshot).leastHeight()};
}

QSizeF ProducerPage::arrange(QSizeF room) {
    return size_ = room.expandedTo(usualSize(room.width()));
}

void ProducerPage::paintDiagram(Canvas& canvas) const {
    ProducerDiagram(*focus().snapshot).paint(canvas, QRectF(QPointF(), size_));
}

QString ProducerPage::emptyMessage() const {
    return focus().snapshot->producerPipeline ? QString() : ProducerDiagram::whyEmpty(*focus().snapshot);
}

} // namespace lab
