#include "gui/views/replicas/replicas_chart.h"

#include "gui/chart/figures.h"
#include "gui/views/replicas/replicas_diagram.h"

namespace lab {

ExportPage::Part ReplicasChart::draw(const ChartData& data, FigureRoom room) {
    constexpr std::size_t kMostBrokers = 10;
    const Snapshot& snapshot = *data.snapshot;
    const QSizeF least = ReplicasLayout::arrange(snapshot, {.mostBrokers = kMostBrokers}).leastSize;
    const qreal scale = std::min(kClusterScale, room.width / least.width());
    const auto [width, height] = room.enlargedBy(scale);
    const ReplicasLayout layout = ReplicasLayout::arrange(
        snapshot,
        {.width = width, .height = height.value_or(least.height() * 1.4), .mostBrokers = kMostBrokers});
    const auto paint = [keepAlive = data.snapshot, layout](Canvas& canvas) {
        ReplicasDiagram(*keepAlive, layout).paint(canvas);
    };
    ExportPage::Part part{
        .title = tr("Leaders and replicas"),
        .subtitle = subtitleOf(snapshot, {momentOf(snapshot)}),
        .figure = enlarged(scale, layout.footer.bottom(), paint),
        .legend = {sessionLegend(snapshot),
                   legendRemark(
                       layout.isOverview
                           ? tr("The CSV has every replica.")
                           : tr("AR: all replicas. ISR: in sync. OSR: out of sync. e1: leader epoch 1. HW / "
                                "LEO: high watermark and log end offset."))},
    };
    if (!layout.isOverview && !layout.elr.isEmpty()) {
        part.legend.push_back(legendRemark(tr("ELR: out of sync, but eligible to lead.")));
    }
    return part;
}

} // namespace lab
