#include "gui/export/fitted_chart.h"

namespace lab {

void paintFitted(Canvas& canvas, const QRectF& area, const ChartKind& kind, const ChartData& data) {
    constexpr qreal kLargestZoom = 1.4;
    constexpr qreal kSmallestZoom = 0.1;
    // Diagrams are made to be at least this wide.
    constexpr qreal kLeastWidth = 945;
    if (kind.needsGroup() && data.focus().group == nullptr) {
        return;
    }
    const auto figureAt = [&](qreal zoom) {
        return Charts::part(kind, data, FigureRoom{area.width(), area.height()}.enlargedBy(zoom)).figure;
    };
    qreal zoom = std::min(area.width() / kLeastWidth, kLargestZoom);
    Figure figure = figureAt(zoom);
    while (figure.height * zoom > area.height() + 1 && zoom > kSmallestZoom) {
        zoom *= 0.96;
        figure = figureAt(zoom);
    }
    QPainter& painter = canvas.painter();
    painter.save();
    painter.translate(area.left(), area.center().y() - (figure.height * zoom / 2));
    painter.scale(zoom, zoom);
    figure.paint(canvas, QRectF(0, 0, area.width() / zoom, figure.height));
    painter.restore();
}

} // namespace lab
