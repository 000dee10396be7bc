#include "gui/views/throughput/throughput_view.h"

#include "gui/theme/widgets.h"
#include "gui/views/throughput/throughput_diagram.h"

#include <QComboBox>

namespace lab {
namespace {

constexpr qreal kUnitBarHeight = 38;

} // namespace

ThroughputView::ThroughputView() : unit_(makeComboBox(tr("Unit"))) {
    setAccessibleName(tr("Throughput diagram"));
    unit_->setParent(this);
    // In the order of TrafficUnit.
    unit_->addItems({tr("Records"), tr("Bytes")});
    connect(unit_, &QComboBox::currentIndexChanged, this, qOverload<>(&QWidget::update));
}

TrafficUnit ThroughputView::unit() const {
    return static_cast<TrafficUnit>(unit_->currentIndex());
}

void ThroughputView::takeChoices(const ChartData& choices) {
    unit_->setCurrentIndex(static_cast<int>(choices.unit));
}

void ThroughputView::giveChoices(ChartData& choices) const {
    choices.unit = unit();
}

QSizeF ThroughputView::usualSize(qreal /*width*/) const {
    return {kNarrowWidth, kUnitBarHeight + ThroughputDiagram::kLeastHeight};
}

QSizeF ThroughputView::arrange(QSizeF room) {
    const QSizeF size = room.expandedTo(usualSize(room.width()));
    plots_ = QRectF(QPointF(0, kUnitBarHeight), QPointF(size.width(), size.height()));
    unit_->setGeometry(toPixels(QRectF(0, 0, 130, kUnitBarHeight - 6)));
    return size;
}

void ThroughputView::paintDiagram(Canvas& canvas) const {
    canvas.textIfItFits(QRectF(144, 0, plots_.width() - 144, kUnitBarHeight - 6),
                        {tr("As interceptors would count: stacked, with totals. Stored bytes also have the "
                            "batches' headers."),
                         tr("As interceptors would count: stacked, with totals.")},
                        {.color = theme::muted()});
    ThroughputDiagram(*focus().snapshot, unit()).paint(canvas, plots_);
}

} // namespace lab
