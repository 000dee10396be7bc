#include "gui/views/protocol/pipeline_strip.h"

#include "gui/views/protocol/pipeline_diagram.h"

#include <QPaintEvent>

namespace lab {

PipelineStrip::PipelineStrip() {
    setAccessibleName(tr("Fetch pipeline"));
}

void PipelineStrip::display(const SharedSnapshot& snapshot) {
    snapshot_ = snapshot;
    fitHeight();
    picture_.update();
}

void PipelineStrip::highlight(const QStringList& names) {
    picture_.setHighlights(names);
    update();
}

void PipelineStrip::paintEvent(QPaintEvent* event) {
    picture_.paint(event->region());
}

void PipelineStrip::draw(Canvas& canvas) const {
    if (snapshot_) {
        canvas.painter().scale(theme::enlargement(), theme::enlargement());
        PipelineDiagram::paint(canvas, *snapshot_, area());
        canvas.paintHighlights();
    }
}

void PipelineStrip::resizeEvent(QResizeEvent* /*event*/) {
    fitHeight();
}

QRectF PipelineStrip::area() const {
    return QRectF(QPointF(), QSizeF(size()) / theme::enlargement()).marginsRemoved(kRoomForHighlights);
}

/// One line is enough to say that there is no pipeline.
void PipelineStrip::fitHeight() {
    constexpr qreal kOneLine = 30;
    const qreal height =
        snapshot_ && snapshot_->pipeline ? PipelineDiagram::heightFor(area().width()) : kOneLine;
    setFixedHeight(
        qRound((height + kRoomForHighlights.top() + kRoomForHighlights.bottom()) * theme::enlargement()));
}

} // namespace lab
