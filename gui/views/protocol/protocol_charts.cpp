#include "gui/views/protocol/protocol_charts.h"

#include "gui/chart/figures.h"
#include "gui/views/protocol/pipeline_diagram.h"
#include "gui/views/protocol/sequence_diagram.h"
#include "models/text/words.h"

namespace lab {

ExportPage::Part ProtocolCharts::sequence(const ChartData& data, FigureRoom room) {
    constexpr std::size_t kMostRows = 120;
    constexpr std::size_t kLeastRows = 9;
    constexpr qreal kScale = 1.1;
    const Trace& trace = *data.trace;
    const FigureRoom inside = room.enlargedBy(kScale);
    const std::size_t most =
        inside.height ? std::max(SequenceDiagram::rowsIn(*inside.height - 6), kLeastRows) : kMostRows;
    const std::size_t rows = std::min(trace.rows.size(), most);
    const qreal height =
        SequenceDiagram::kHeadHeight + (static_cast<qreal>(rows) * SequenceDiagram::kRowHeight) + 6;
    const auto paint = [data, first = trace.rows.size() - rows, inside, height](Canvas& canvas) {
        SequenceDiagram(*data.snapshot, *data.trace, inside.width).paint(canvas, first, height);
    };
    ExportPage::Part part{
        .title = tr("Requests and responses"),
        .subtitle = subtitleOf(
            *data.snapshot, {filled(tr("from %1 to %2"), Words::clock(trace.from), Words::clock(trace.to))}),
        .figure = enlarged(kScale, height, paint),
        .legend =
            {{LegendEntry::Symbol::None,
              tr("Solid: a request. Dashed: its response. Each is drawn at the time that it was sent.")}},
    };
    if (rows < trace.rows.size() || trace.isCutShort) {
        part.remark = filled(tr("These are the last %1 rows. A shorter span shows the earlier ones."), rows);
    }
    return part;
}

ExportPage::Part ProtocolCharts::pipeline(const ChartData& data, FigureRoom room) {
    const Snapshot& snapshot = *data.snapshot;
    // Where there is a height to fill, the pipeline is drawn larger, which also splits it over two rows.
    const qreal scale = room.height ? 1.3 : 1;
    const QRectF area(0, 0, room.width / scale, PipelineDiagram::heightFor(room.width / scale));
    const auto paint = [keepAlive = data.snapshot, area](Canvas& canvas) {
        PipelineDiagram::paint(canvas, *keepAlive, area);
    };
    ExportPage::Part part{
        .title = snapshot.watchedConsumer ? filled(tr("How records pass through %1"),
                                                   snapshot.names->nodes[*snapshot.watchedConsumer])
                                          : tr("How records pass through a consumer"),
        .subtitle = subtitleOf(snapshot, {momentOf(snapshot)}),
        .figure = enlarged(scale, area.height(), paint),
    };
    if (snapshot.pipeline) {
        part.legend = {{LegendEntry::Symbol::None,
                        tr("The coloured stages are at work. Under each is the setting that bounds it.")}};
    }
    return part;
}

} // namespace lab
