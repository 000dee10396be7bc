#include "gui/views/producer/producer_chart.h"

#include "gui/chart/figures.h"
#include "gui/views/producer/producer_diagram.h"
#include "models/text/words.h"

namespace lab {

ExportPage::Part ProducerChart::draw(const ChartData& data, FigureRoom room) {
    const Snapshot& snapshot = *data.snapshot;
    if (!snapshot.producerPipeline) {
        return emptyPart(ProducerDiagram::whyEmpty(snapshot));
    }
    const ProducerDiagram diagram(snapshot);
    const QRectF area = stretchedArea(room, diagram.leastHeight(), diagram.usualHeight());
    const auto paint = [keepAlive = data.snapshot, diagram, area](Canvas& canvas) {
        diagram.paint(canvas, area);
    };
    return {
        .title = filled(tr("How records pass through producer %1"),
                        snapshot.names->nodes[*snapshot.watchedProducer]),
        .subtitle = subtitleOf(snapshot, {momentOf(snapshot)}),
        .figure = enlarged(kClusterScale, area.height(), paint),
        .legend = {legendRemark(
            tr("The coloured stages are at work. Under each is the setting that bounds it."))},
    };
}

} // namespace lab
