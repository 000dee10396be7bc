#include "gui/views/pipeline_strip.h"

#include "gui/charts/pipeline_diagram.h"

#include <QPainter>

namespace lab {

PipelineStrip::PipelineStrip() {
    setAccessibleName(tr("Fetch pipeline"));
    setFixedHeight(static_cast<int>(PipelineDiagram::kHeight));
}

void PipelineStrip::display(const SharedSnapshot& snapshot) {
    snapshot_ = snapshot;
    update();
}

void PipelineStrip::paintEvent(QPaintEvent* /*event*/) {
    if (snapshot_) {
        QPainter painter(this);
        Canvas canvas(painter);
        PipelineDiagram::paint(canvas, *snapshot_, rect());
    }
}

} // namespace lab
