#include "gui/export/sheet_parts.h"

#include "gui/charts/assignment_diagram.h"
#include "gui/charts/compare_diagram.h"
#include "gui/charts/offsets_diagram.h"
#include "gui/charts/timeline_plot.h"
#include "gui/export/figures.h"
#include "models/story/captions.h"

namespace lab {

namespace {

using Symbol = LegendEntry::Symbol;

QString describeTopics(const Snapshot& snapshot, const Partitions& partitions) {
    return Captions::joined(
        {Captions::topics(partitions, *snapshot.names), Words::partitions(std::ssize(partitions))});
}

} // namespace

Sheet::Part SheetParts::assignment(const ChartData& data, std::size_t index) {
    constexpr qreal kScale = 1.15;
    constexpr qreal kLeastHeight = 380;
    const GroupView& group = data.snapshot->groups[index];
    AssignmentLayout::Room room{.width = Sheet::kContentWidth / kScale};
    AssignmentLayout layout = AssignmentLayout::arrange(*data.snapshot, group, room);
    if (layout.hasWires) {
        room.height = kLeastHeight;
        layout = AssignmentLayout::arrange(*data.snapshot, group, room);
    }
    const auto paint = [snapshot = data.snapshot, &group, layout](Canvas& canvas) {
        AssignmentDiagram(*snapshot, group, layout).paint(canvas);
    };
    Sheet::Part part{
        .title = filled(tr("Who reads what in group %1"), group.id),
        .subtitle = subtitleOf(*data.snapshot, {filled(tr("at %1"), Words::clock(data.snapshot->now))}),
        .figure = enlarged(kScale, layout.height, paint),
        .legend = {{Symbol::Ring, tr("time left in the session")},
                   {Symbol::Hatch, tr("nobody reads it")},
                   {Symbol::None, tr("lag: records after the last commit")}},
    };
    if (!layout.hasChips) {
        part.legend.push_back({Symbol::None, tr("B0: led by broker 0")});
    }
    return part;
}

Sheet::Part SheetParts::comparison(const ChartData& data, std::size_t index) {
    const GroupComparison& group = data.comparison->groups[index];
    const CompareDiagram diagram(*data.comparison->names, group, Sheet::kContentWidth);
    const auto paint = [keepAlive = data.comparison, diagram](Canvas& canvas) {
        diagram.paint(canvas, QRectF(0, 0, Sheet::kContentWidth, diagram.height()));
    };
    Sheet::Part part{
        .title = group.change.isEmpty() ? tr("Who owns what under each strategy")
                                        : filled(tr("%1: what each strategy does"), group.change),
        .subtitle = subtitleOf(*data.snapshot, {filled(tr("group %1"), group.group),
                                                describeTopics(*data.snapshot, group.partitions),
                                                filled(tr("at %1"), Words::clock(data.comparison->at))}),
        .figure = enlarged(1, diagram.height(), paint),
        .legend = consumerLegend(data.snapshot->groups[index]),
    };
    for (const ConsumerView& consumer : data.snapshot->groups[index].consumers) {
        if (consumer.isAbsent) {
            part.legend.push_back(
                {Symbol::None, filled(tr("%1 is silent, and keeps its partitions until its session ends."),
                                      consumer.spec.name)});
        }
    }
    if (!group.change.isEmpty()) {
        part.legend.push_back({Symbol::Outline, tr("taken from a member that is still there")});
        part.legend.push_back(
            {Symbol::None, tr("Moved: partitions with a new owner. Revoked: partitions that the surviving "
                              "members gave up during the rebalance. Loads: partitions of each member.")});
    }
    return part;
}

Sheet::Part SheetParts::timeline(const ChartData& data, std::size_t index) {
    constexpr qreal kLagAndAxisHeight = 234;
    constexpr qreal kTallest = 1100;
    const GroupView& group = data.snapshot->groups[index];
    const qreal height = std::min(OwnershipLanes::fullHeight(group) + kLagAndAxisHeight, kTallest);
    Sheet::Part part{
        .title = filled(tr("Who read each partition in group %1"), group.id),
        .subtitle = subtitleOf(*data.snapshot, {Captions::strategy(group), Captions::totals(group.totals)}),
        .figure = plotted({data.snapshot, &group}, {}, height),
        .legend = consumerLegend(group),
    };
    part.legend.push_back({Symbol::Hatch, tr("nobody reads it")});
    part.legend.push_back({Symbol::Tick, tr("commit")});
    part.legend.push_back({Symbol::Swatch, tr("rebalance"), theme::kRebalancing});
    part.legend.push_back({Symbol::Unread, tr("lag on unread partitions")});
    return part;
}

Sheet::Part SheetParts::offsets(const ChartData& data, std::size_t index) {
    constexpr qreal kScale = 1.12;
    constexpr std::size_t kRecords = 14;
    const GroupView& group = data.snapshot->groups[index];
    const OffsetsDiagram diagram(*data.snapshot, group);
    const auto paint = [keepAlive = data.snapshot, diagram](Canvas& canvas) {
        diagram.paint(canvas, QRectF(0, 0, Sheet::kContentWidth / kScale, diagram.height(kRecords)));
    };
    return {
        .title = filled(tr("Where the commits of group %1 go"), group.id),
        .subtitle = subtitleOf(*data.snapshot, {filled(tr("at %1"), Words::clock(data.snapshot->now)),
                                                Captions::coordinator(*data.snapshot, group)}),
        .figure = enlarged(kScale, diagram.height(kRecords), paint),
        .legend = {{Symbol::Swatch, tr("the group's partition"), theme::kInk},
                   {Symbol::Swatch, tr("nobody reads it"), theme::kTroubleTint},
                   {Symbol::None,
                    tr("Position: where the reader's next poll() goes on. The newest record is on top.")}},
    };
}

Sheet::Part SheetParts::lag(const ChartData& data, std::size_t index) {
    constexpr qreal kHeight = 480;
    const GroupView& group = data.snapshot->groups[index];
    Sheet::Part part{
        .title = filled(tr("Lag of group %1"), group.id),
        .subtitle = subtitleOf(*data.snapshot, {Captions::strategy(group),
                                                tr("records after the last commit, stacked by reader")}),
        .figure = plotted({data.snapshot, &group}, {.failureRows = 0, .hasReaders = false}, kHeight),
        .legend = consumerLegend(group),
    };
    if (group.consumers.size() > LagSample::kMaxConsumersApart) {
        part.legend = {{Symbol::Swatch, tr("lag on partitions that are being read"), theme::kFaint}};
    }
    part.legend.push_back({Symbol::Unread, tr("lag on unread partitions")});
    return part;
}

std::vector<LegendEntry> SheetParts::consumerLegend(const GroupView& group) {
    constexpr std::size_t kMostListed = 24;
    std::vector<LegendEntry> legend;
    for (ConsumerIndex index = 0; index < std::min(group.consumers.size(), kMostListed); ++index) {
        legend.push_back(
            {Symbol::Swatch, toText(group.consumers[index].spec.name), theme::consumerColor(index)});
    }
    if (group.consumers.size() > kMostListed) {
        legend.push_back({Symbol::None, filled(tr("and %1 more"), group.consumers.size() - kMostListed)});
    }
    return legend;
}

} // namespace lab
