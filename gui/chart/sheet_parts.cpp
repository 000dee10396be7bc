#include "gui/chart/sheet_parts.h"

#include "gui/canvas/table.h"
#include "gui/chart/figures.h"
#include "gui/views/assignment/assignment_diagram.h"
#include "gui/views/assignment/overview_diagram.h"
#include "gui/views/offsets/offsets_diagram.h"
#include "gui/views/timeline/timeline_plot.h"
#include "models/story/captions.h"

namespace lab {

namespace {

using Symbol = LegendEntry::Symbol;

} // namespace

ExportPage::Part SheetParts::assignment(const ChartData& data, std::size_t index, FigureRoom room) {
    const GroupView& group = data.snapshot->groups[index];
    ExportPage::Part part =
        GroupOverview::isNeededFor(group) ? overview(data, group, room) : cards(data, group, room);
    part.title = filled(tr("Who reads what in group %1"), group.id);
    part.subtitle = subtitleOf(*data.snapshot, {filled(tr("at %1"), Words::clock(data.snapshot->now))});
    return part;
}

ExportPage::Part SheetParts::cards(const ChartData& data, const GroupView& group, FigureRoom room) {
    constexpr qreal kScale = 1.15;
    constexpr qreal kLeastHeight = 380;
    const auto [width, height] = room.enlargedBy(kScale);
    AssignmentLayout layout = AssignmentLayout::arrange(*data.snapshot, group, {.width = width});
    if (layout.hasWires) {
        layout = AssignmentLayout::arrange(*data.snapshot, group, {width, height.value_or(kLeastHeight)});
    }
    const auto paint = [snapshot = data.snapshot, &group, layout](Canvas& canvas) {
        AssignmentDiagram(*snapshot, group, layout).paint(canvas);
    };
    ExportPage::Part part{
        .figure = enlarged(kScale, layout.height, paint),
        .legend = {sessionLegend(*data.snapshot),
                   {Symbol::Hatch, tr("nobody reads it")},
                   {Symbol::None, tr("lag: records after the last commit")}},
    };
    if (!layout.hasChips) {
        part.legend.push_back({Symbol::None, tr("B0: led by broker 0")});
    }
    return part;
}

ExportPage::Part SheetParts::timeline(const ChartData& data, std::size_t index, FigureRoom room) {
    constexpr qreal kLagAndAxisHeight = 234;
    constexpr qreal kTallest = 1100;

    const GroupView& group = data.snapshot->groups[index];
    const qreal height = std::min(OwnershipLanes::fullHeight(group) + kLagAndAxisHeight, kTallest);
    ExportPage::Part part{
        .title = filled(tr("Who read each partition in group %1"), group.id),
        .subtitle = subtitleOf(*data.snapshot,
                               {Captions::strategy(group),
                                data.snapshot->realCluster ? QString() : Captions::totals(group.totals)}),
        .figure = plotted({data.snapshot, &group}, {}, room.height.value_or(height)),
        .legend = consumerLegend(group.consumerNames()),
    };
    if (group.partitions.size() <= OwnershipLanes::kMostLanes) {
        part.legend.push_back({Symbol::Hatch, tr("nobody reads it")});
        part.legend.push_back({Symbol::Tick, tr("commit")});
    }
    part.legend.push_back({Symbol::Swatch, tr("rebalance"), theme::rebalancing()});
    part.legend.push_back({Symbol::Unread, tr("lag on unread partitions")});
    return part;
}

ExportPage::Part SheetParts::offsets(const ChartData& data, std::size_t index, FigureRoom room) {
    constexpr qreal kScale = 1.12;
    constexpr std::size_t kRecords = 14;
    constexpr std::size_t kLeastRecords = 6;
    const GroupView& group = data.snapshot->groups[index];
    const OffsetsDiagram diagram(*data.snapshot, group);
    const auto [width, height] = room.enlargedBy(kScale);
    const QRectF area(0, 0, width,
                      std::max(height.value_or(diagram.height(kRecords)), diagram.height(kLeastRecords)));
    const auto paint = [keepAlive = data.snapshot, diagram, area](Canvas& canvas) {
        diagram.paint(canvas, area);
    };
    return {
        .title = filled(tr("Where the commits of group %1 go"), group.id),
        .subtitle = subtitleOf(*data.snapshot, {filled(tr("at %1"), Words::clock(data.snapshot->now)),
                                                Captions::coordinator(*data.snapshot, group)}),
        .figure = enlarged(kScale, area.height(), paint),
        .legend = {{Symbol::Swatch, tr("the group's partition"), theme::ink()},
                   {Symbol::Swatch, tr("nobody reads it"), theme::troubleTint()},
                   {Symbol::None,
                    tr("Position: where the reader's next poll() goes on. The newest record is on top.")}},
    };
}

ExportPage::Part SheetParts::lag(const ChartData& data, std::size_t index, FigureRoom room) {
    constexpr qreal kHeight = 480;
    const GroupView& group = data.snapshot->groups[index];
    ExportPage::Part part{
        .title = filled(tr("Lag of group %1"), group.id),
        .subtitle = subtitleOf(*data.snapshot, {Captions::strategy(group),
                                                tr("records after the last commit, stacked by reader")}),
        .figure = plotted({data.snapshot, &group}, {.failureRows = 0, .hasReaders = false},
                          room.height.value_or(kHeight)),
        .legend = consumerLegend(group.consumerNames()),
    };
    if (group.consumers.size() > LagSample::kMaxConsumersApart) {
        part.legend = {{Symbol::Swatch, tr("lag on partitions that are being read"), theme::faint()}};
    }
    part.legend.push_back({Symbol::Unread, tr("lag on unread partitions")});
    return part;
}

ExportPage::Part SheetParts::overview(const ChartData& data, const GroupView& group, FigureRoom room) {
    constexpr qreal kTilesHeight = 420;
    constexpr std::size_t kNotable = 10;
    const OverviewDiagram diagram({data.snapshot, &group}, {room.width, kTilesHeight}, std::nullopt);
    const bool hasCards = diagram.detail() == OverviewDiagram::Detail::Cards;
    const QRectF table(0, diagram.height(), room.width, hasCards ? 0 : Table::heightFor(kNotable));
    const auto paint = [diagram, table](Canvas& canvas) {
        diagram.paint(canvas, QRectF(QPointF(), table.topRight()));
        if (!table.isEmpty()) {
            diagram.paintNotable(canvas, table);
        }
    };
    ExportPage::Part part{.figure = enlarged(1, table.bottom(), paint)};
    if (!hasCards) {
        part.legend = {
            {Symbol::Swatch, tr("a consumer and its number of partitions; darker is more"), theme::kCrowd},
            {Symbol::Swatch, tr("dead or silent"), theme::trouble()},
            {Symbol::Swatch, tr("joining"), theme::rebalancing()}};
    }
    return part;
}

} // namespace lab
