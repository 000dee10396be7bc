#include "gui/views/throughput/throughput_chart.h"

#include "gui/chart/figures.h"
#include "gui/views/throughput/throughput_diagram.h"

namespace lab {

ExportPage::Part ThroughputChart::draw(const ChartData& data, FigureRoom room) {
    const QRectF area =
        stretchedArea(room, ThroughputDiagram::kLeastHeight, ThroughputDiagram::kLeastHeight + 120);
    const auto paint = [data, area](Canvas& canvas) {
        ThroughputDiagram(*data.snapshot, data.unit).paint(canvas, area);
    };
    return {
        .title = tr("What goes in and out"),
        .subtitle = subtitleOf(*data.snapshot, {momentOf(*data.snapshot)}),
        .figure = enlarged(kClusterScale, area.height(), paint),
        .legend = {legendRemark(
            tr("The series are stacked, and their totals follow their names. Bytes in and "
               "out are keys and values; stored bytes include the batches' headers."))},
    };
}

} // namespace lab
