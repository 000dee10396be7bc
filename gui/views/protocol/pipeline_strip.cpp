#include "gui/views/protocol/pipeline_strip.h"

#include "gui/views/protocol/pipeline_diagram.h"

#include <QPainter>

namespace lab {

PipelineStrip::PipelineStrip() {
    setAccessibleName(tr("Fetch pipeline"));
}

void PipelineStrip::display(const SharedSnapshot& snapshot) {
    snapshot_ = snapshot;
    update();
}

void PipelineStrip::highlight(const QStringList& names) {
    highlights_ = names;
    update();
}

void PipelineStrip::paintEvent(QPaintEvent* /*event*/) {
    if (snapshot_) {
        QPainter painter(this);
        Canvas canvas(painter, highlights_);
        PipelineDiagram::paint(canvas, *snapshot_, rect().marginsRemoved(kRoomForHighlights));
        canvas.paintHighlights();
    }
}

void PipelineStrip::resizeEvent(QResizeEvent* /*event*/) {
    const qreal height = PipelineDiagram::heightFor(size().shrunkBy(kRoomForHighlights).width());
    setFixedHeight(QSize(0, qRound(height)).grownBy(kRoomForHighlights).height());
}

} // namespace lab
