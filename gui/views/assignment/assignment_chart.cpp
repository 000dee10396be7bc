#include "gui/views/assignment/assignment_chart.h"

#include "gui/canvas/table.h"
#include "gui/chart/figures.h"
#include "gui/theme/theme.h"
#include "gui/views/assignment/assignment_diagram.h"
#include "gui/views/assignment/overview_diagram.h"
#include "models/text/words.h"

namespace lab {

ExportPage::Part AssignmentChart::draw(const ChartData& data, std::size_t index, FigureRoom room) {
    const GroupView& group = data.snapshot->groups[index];
    ExportPage::Part part =
        GroupOverview::isNeededFor(group) ? overview(data, group, room) : cards(data, group, room);
    part.title = filled(tr("Who reads what in group %1"), group.id);
    part.subtitle = subtitleOf(*data.snapshot, {momentOf(*data.snapshot)});
    return part;
}

ExportPage::Part AssignmentChart::cards(const ChartData& data, const GroupView& group, FigureRoom room) {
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
                   {LegendEntry::Symbol::Hatch, tr("nobody reads it")},
                   {LegendEntry::Symbol::None,
                    group.isShare() ? tr("lag: records that are neither acknowledged nor archived")
                                    : tr("lag: records after the last commit")}},
    };
    if (!layout.hasChips) {
        part.legend.push_back({LegendEntry::Symbol::None, tr("B0: led by broker 0")});
    }
    return part;
}

ExportPage::Part AssignmentChart::overview(const ChartData& data, const GroupView& group, FigureRoom room) {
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
        part.legend = {{LegendEntry::Symbol::Swatch,
                        tr("a consumer and its number of partitions; a stronger colour is more"),
                        theme::kManyConsumersColor},
                       {LegendEntry::Symbol::Swatch, tr("dead or silent"), theme::trouble()},
                       {LegendEntry::Symbol::Swatch, tr("joining"), theme::rebalancing()}};
    }
    return part;
}

} // namespace lab
