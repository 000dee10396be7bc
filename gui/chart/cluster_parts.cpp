#include "gui/chart/cluster_parts.h"

#include "gui/chart/figures.h"
#include "gui/views/data_path/data_path_diagram.h"
#include "gui/views/log/log_diagram.h"
#include "gui/views/replicas/replicas_diagram.h"
#include "gui/views/throughput/throughput_diagram.h"
#include "models/story/cluster_captions.h"
#include "models/text/words.h"

namespace lab {
namespace {

constexpr qreal kClusterScale = 1.15;

/// For a diagram that stretches from its least height, and without a given one takes its usual.
QRectF areaIn(FigureRoom room, qreal least, qreal usual) {
    const auto [width, height] = room.enlargedBy(kClusterScale);
    return {0, 0, width, std::max(height.value_or(usual), least)};
}

LegendEntry remarkOf(const QString& text) {
    return {LegendEntry::Symbol::None, text};
}

} // namespace

ExportPage::Part ClusterParts::replicas(const ChartData& data, FigureRoom room) {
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
    return {
        .title = tr("Leaders and replicas"),
        .subtitle = subtitleOf(snapshot, {moment(snapshot)}),
        .figure = enlarged(scale, layout.footer.bottom(), paint),
        .legend = {sessionLegend(snapshot),
                   remarkOf(
                       layout.isOverview
                           ? tr("The CSV has every replica.")
                           : tr("AR: all replicas. ISR: in sync. OSR: out of sync. e1: leader epoch 1. HW / "
                                "LEO: high watermark and log end offset."))},
    };
}

ExportPage::Part ClusterParts::failover(const ChartData& data, FigureRoom room) {
    constexpr std::size_t kMostRows = 6;
    constexpr qreal kMarksAndAxisHeight = 50;
    constexpr qreal kTallest = 1400;
    const Snapshot& snapshot = *data.snapshot;
    const GroupFocus focus = data.focus();
    const TimelineStyle style{.failureRows = kMostRows,
                              .hasBrokers = true,
                              .hasLeaders = snapshot.cluster.partitions.size() <= kMostRowsListed,
                              .hasLag = false};
    const qreal failures = FailureBand::kRowHeight *
                           static_cast<qreal>(std::min(snapshot.cluster.history.failures.size(), kMostRows));
    const qreal height =
        std::min(TimelineDiagram::fullHeightOfLanes(focus, style) + failures + kMarksAndAxisHeight, kTallest);
    return {
        .title = tr("Who led each partition, and who took over"),
        .subtitle =
            subtitleOf(snapshot, {ClusterCaptions::mode(snapshot), ClusterCaptions::truncation(snapshot)}),
        .figure = plotted(focus, style, room.height.value_or(height)),
        .legend = {{LegendEntry::Symbol::Hatch, tr("down, or not served or read")},
                   {LegendEntry::Symbol::Swatch, tr("a replica is out of the ISR"), theme::troubleHatch()},
                   remarkOf(tr("B0: led by broker 0"))},
    };
}

ExportPage::Part ClusterParts::log(const ChartData& data, FigureRoom room) {
    constexpr std::size_t kRecords = 12;
    constexpr std::size_t kLeastRecords = 6;
    const Snapshot& snapshot = *data.snapshot;
    if (!snapshot.log) {
        return {.title = tr("There is no partition yet"),
                .figure = enlarged(1, 0, [](Canvas& /*canvas*/) {})};
    }
    const TopicConfig& config = snapshot.cluster.config->topic(snapshot.log->partition.topic);
    const LogPage page(*snapshot.log, config, data.logCursor);
    const QSizeF size =
        areaIn(room, LogDiagram::heightFor(kLeastRecords), LogDiagram::heightFor(page.rows(kRecords).size()))
            .size();
    const auto paint = [data, size](Canvas& canvas) {
        LogDiagram(*data.snapshot, data.logCursor, size).paint(canvas);
    };
    ExportPage::Part part{
        .title = filled(tr("The log of %1 on broker %2"), snapshot.names->partition(snapshot.log->partition),
                        snapshot.log->broker),
        .subtitle = subtitleOf(snapshot, {moment(snapshot), LogStory(snapshot).summary()}),
        .figure = enlarged(kClusterScale, size.height(), paint),
        .legend = {{LegendEntry::Symbol::Swatch, tr("how full a segment is"),
                    theme::brokerColor(snapshot.log->broker)}},
    };
    if (config.retention) {
        part.legend.push_back(
            {LegendEntry::Symbol::Swatch, tr("older than retention.ms"), theme::troubleHatch()});
    }
    return part;
}

ExportPage::Part ClusterParts::dataPath(const ChartData& data, FigureRoom room) {
    const QRectF area = areaIn(room, DataPathDiagram::kLeastHeight, DataPathDiagram::kLeastHeight + 60);
    const auto paint = [snapshot = data.snapshot, area](Canvas& canvas) {
        DataPathDiagram(snapshot->cluster.traffic).paint(canvas, area);
    };
    return {
        .title = tr("How bytes pass through a broker"),
        .subtitle = subtitleOf(*data.snapshot, {moment(*data.snapshot)}),
        .figure = enlarged(kClusterScale, area.height(), paint),
    };
}

ExportPage::Part ClusterParts::throughput(const ChartData& data, FigureRoom room) {
    const QRectF area = areaIn(room, ThroughputDiagram::kLeastHeight, ThroughputDiagram::kLeastHeight + 120);
    const auto paint = [data, area](Canvas& canvas) {
        ThroughputDiagram(*data.snapshot, data.unit).paint(canvas, area);
    };
    return {
        .title = tr("What goes in and out"),
        .subtitle = subtitleOf(*data.snapshot, {moment(*data.snapshot)}),
        .figure = enlarged(kClusterScale, area.height(), paint),
        .legend = {remarkOf(tr("The series are stacked, and their totals follow their names. Bytes in and "
                               "out are keys and values; stored bytes include the batches' headers."))},
    };
}

QString ClusterParts::moment(const Snapshot& snapshot) {
    return filled(tr("at %1"), Words::clock(snapshot.now));
}

} // namespace lab
