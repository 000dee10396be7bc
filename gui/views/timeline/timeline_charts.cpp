#include "gui/views/timeline/timeline_charts.h"

#include "gui/chart/figures.h"
#include "gui/theme/theme.h"
#include "gui/views/timeline/timeline_plot.h"
#include "models/features/timeline/timeline_marks.h"
#include "models/story/captions.h"
#include "models/story/cluster_captions.h"
#include "models/text/words.h"

namespace lab {

namespace {

/// The timeline of the whole run so far, without a playhead.
Figure plotted(const GroupFocus& focus, TimelineStyle style, qreal height) {
    const auto paint = [focus, style](Canvas& canvas, const QRectF& area) {
        const Instant horizon = TimelineMarks::horizon(*focus.snapshot, focus.group);
        const Duration margin = horizon > focus.snapshot->now ? (horizon - kStart) / 50 : Duration::zero();
        paintTimeline(canvas, area, {focus}, style,
                      std::max(horizon + margin, kStart + std::chrono::seconds(1)));
    };
    return {height, paint};
}

} // namespace

ExportPage::Part TimelineCharts::timeline(const ChartData& data, std::size_t index, FigureRoom room) {
    constexpr qreal kLagAndAxisHeight = 234;
    constexpr qreal kTallest = 1100;

    const GroupView& group = data.snapshot->groups[index];
    const qreal height = std::min(OwnershipLanes::fullHeight(group) +
                                      TransactionLanes::fullHeight(*data.snapshot) + kLagAndAxisHeight,
                                  kTallest);
    ExportPage::Part part{
        .title = filled(tr("Who read each partition in group %1"), group.id),
        .subtitle =
            subtitleOf(*data.snapshot, {Captions::strategy(group),
                                        data.snapshot->can.showTotals ? Captions::totals(group) : QString()}),
        .figure = plotted({data.snapshot, &group}, {}, room.height.value_or(height)),
        .legend = consumerLegend(group.consumerNames(), group.firstColor),
    };
    if (group.partitions.size() <= OwnershipLanes::kMostLanes) {
        part.legend.push_back({LegendEntry::Symbol::Hatch, tr("nobody reads it")});
        if (!group.isShare()) {
            part.legend.push_back({LegendEntry::Symbol::Tick, tr("commit")});
        }
    }
    if (!group.isShare()) {
        part.legend.push_back({LegendEntry::Symbol::Swatch, tr("rebalance"), theme::rebalancing()});
    }
    if (!data.snapshot->transactions.ids.empty()) {
        part.legend.push_back(
            {LegendEntry::Symbol::Swatch, tr("committed transaction"), theme::committedTransaction()});
        part.legend.push_back({LegendEntry::Symbol::Swatch, tr("aborted transaction"), theme::trouble()});
    }
    part.legend.push_back({LegendEntry::Symbol::Unread, tr("lag on unread partitions")});
    return part;
}

ExportPage::Part TimelineCharts::lag(const ChartData& data, std::size_t index, FigureRoom room) {
    constexpr qreal kHeight = 480;
    const GroupView& group = data.snapshot->groups[index];
    ExportPage::Part part{
        .title = filled(tr("Lag of group %1"), group.id),
        .subtitle = subtitleOf(*data.snapshot, {Captions::strategy(group),
                                                tr("records after the last commit, stacked by reader")}),
        .figure = plotted({data.snapshot, &group}, {.failureRows = 0, .hasReaders = false},
                          room.height.value_or(kHeight)),
        .legend = consumerLegend(group.consumerNames(), group.firstColor),
    };
    if (group.consumers.size() > LagSample::kMaxConsumersApart) {
        part.legend = {
            {LegendEntry::Symbol::Swatch, tr("lag on partitions that are being read"), theme::faint()}};
    }
    part.legend.push_back({LegendEntry::Symbol::Unread, tr("lag on unread partitions")});
    return part;
}

ExportPage::Part TimelineCharts::failover(const ChartData& data, FigureRoom room) {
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
                   legendRemark(tr("B0: led by broker 0"))},
    };
}

} // namespace lab
