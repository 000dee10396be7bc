#include "gui/views/data_path/data_path_chart.h"

#include "gui/chart/figures.h"
#include "gui/views/data_path/data_path_diagram.h"

namespace lab {

ExportPage::Part DataPathChart::draw(const ChartData& data, FigureRoom room) {
    const QRectF area =
        stretchedArea(room, DataPathDiagram::kLeastHeight, DataPathDiagram::kLeastHeight + 60);
    const auto paint = [snapshot = data.snapshot, area](Canvas& canvas) {
        DataPathDiagram(snapshot->cluster.traffic).paint(canvas, area);
    };
    return {
        .title = tr("How bytes pass through a broker"),
        .subtitle = subtitleOf(*data.snapshot, {momentOf(*data.snapshot)}),
        .figure = enlarged(kClusterScale, area.height(), paint),
    };
}

} // namespace lab
