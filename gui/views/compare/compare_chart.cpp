#include "gui/views/compare/compare_chart.h"

#include "gui/chart/figures.h"
#include "gui/theme/theme.h"
#include "gui/views/compare/compare_diagram.h"
#include "gui/views/compare/whole_run_diagram.h"
#include "models/compare/comparison_report.h"
#include "models/compare/verdict.h"
#include "models/story/captions.h"
#include "models/text/words.h"

#include <QPen>

namespace lab {

namespace {

void paintSkewBar(Canvas& canvas, QRectF slot, std::size_t skew, std::size_t highest, QColor color) {
    constexpr qreal kFigureHeight = 22;
    const QRectF bar =
        takeBottom(slot, std::max(2.0, (slot.height() - kFigureHeight) * static_cast<qreal>(skew) /
                                           static_cast<qreal>(highest)));
    canvas.box(bar, color);
    canvas.text(takeBottom(slot, kFigureHeight), toText(skew),
                {.size = 16, .weight = QFont::DemiBold, .align = Qt::AlignHCenter});
}

} // namespace

ExportPage::Part CompareChart::comparison(const ChartData& data, std::size_t index, FigureRoom room) {
    const Comparison& comparison = *data.comparison;
    const GroupComparison& group = comparison.groups[index];
    ExportPage::Part part =
        data.lagMeasure ? wholeRun(data, index, room) : rows(data.comparison, index, room);
    part.subtitle = subtitleOf(*data.snapshot,
                               QStringList{filled(tr("group %1"), group.group)} + factsOf(comparison, group) +
                                   QStringList{filled(tr("at %1"), Words::clock(comparison.at))});

    if (!comparison.fairness.isEmpty()) {
        part.legend.push_back({LegendEntry::Symbol::None, comparison.fairness});
    }
    return part;
}

Chart CompareChart::quickChart(const QuickChart& chart, std::span<const Assignor> strategies) {
    const auto comparison = std::make_shared<const Comparison>(chart.compare(strategies));
    ExportPage::Part part = rows(comparison, 0, {ExportPage::kContentWidth});
    part.subtitle = Captions::joined(factsOf(*comparison, comparison->groups.front())
                                     << tr("the assignors alone, with members sorted as text, as in Kafka"));

    ExportPage page;
    page.add(std::move(part));
    const std::vector<QuickChart::SkewStep> steps = chart.skewByTopics();
    if (std::ranges::any_of(steps, &QuickChart::SkewStep::range)) {
        page.add(skewByTopics(steps));
    }
    return {"strategies", std::move(page), [comparison] {
                return ComparisonReport::csv(*comparison, comparison->groups);
            }};
}

ExportPage::Part CompareChart::rows(const std::shared_ptr<const Comparison>& comparison, std::size_t index,
                                    FigureRoom room) {
    constexpr std::size_t kMostLines = 6;
    constexpr qreal kLeastWidth = 1120;
    const GroupComparison& group = comparison->groups[index];
    const qreal scale = std::min(1.0, room.width / kLeastWidth);
    const auto [width, height] = room.enlargedBy(scale);
    const CompareDiagram diagram(*comparison, group, width, kMostLines);
    const QRectF area(
        0, 0, width,
        std::clamp(height.value_or(diagram.fullHeight()), diagram.leastHeight(), diagram.fullHeight()));
    const auto paint = [keepAlive = comparison, diagram, area](Canvas& canvas) {
        diagram.paint(canvas, area);
    };
    ExportPage::Part part{
        .title = Verdict::title(*comparison, group),
        .figure = enlarged(scale, area.height(), paint),
        .legend = consumerLegend(group.consumers, group.firstColor),
        .remark = Verdict::of(*comparison, group),
    };
    if (group.outcomes.front().figures) {
        part.legend.push_back(diagram.hasLanes()
                                  ? LegendEntry{LegendEntry::Symbol::Hatch, tr("nobody reads it")}
                                  : LegendEntry{LegendEntry::Symbol::Swatch,
                                                tr("the share of the partitions that nobody reads"),
                                                theme::trouble()});
    }
    if (!group.change.isEmpty() && diagram.hasTiles()) {
        part.legend.push_back({LegendEntry::Symbol::Outline, tr("taken from a member that is still there")});
    }
    part.legend.push_back({LegendEntry::Symbol::None, diagram.key()});
    return part;
}

ExportPage::Part CompareChart::wholeRun(const ChartData& data, std::size_t index, FigureRoom room) {
    constexpr qreal kMoreForCurves = 160;
    const GroupComparison& group = data.comparison->groups[index];
    const WholeRunDiagram diagram(*data.comparison, group, *data.lagMeasure);
    const auto paint = [keepAlive = data.comparison, diagram](Canvas& canvas, const QRectF& area) {
        diagram.paint(canvas, area);
    };
    return {
        .title = Verdict::titleOfWholeRun(*data.comparison),
        .figure = {std::max(room.height.value_or(diagram.leastHeight() + kMoreForCurves),
                            diagram.leastHeight()),
                   paint},
        .legend = {legendRemark(ComparisonReport::keyOfWholeRun())},
        .remark = Verdict::ofWholeRun(*data.comparison, group),
    };
}

ExportPage::Part CompareChart::skewByTopics(const std::vector<QuickChart::SkewStep>& steps) {
    constexpr qreal kHeight = 150;
    constexpr qreal kBarWidth = 36;
    const auto paint = [steps](Canvas& canvas) {
        std::size_t highest = 1;
        for (const QuickChart::SkewStep& step : steps) {
            highest = std::max({highest, step.range, step.roundRobin});
        }
        QRectF area(0, 0, ExportPage::kContentWidth, kHeight);
        for (const QuickChart::SkewStep& step : steps) {
            QRectF slot =
                takeLeft(area, std::min(ExportPage::kContentWidth / static_cast<qreal>(steps.size()), 200.0));
            canvas.text(takeBottom(slot, 26),
                        step.topics == 1 ? tr("1 topic") : filled(tr("%1 topics"), step.topics),
                        {.size = 15, .color = theme::muted(), .align = Qt::AlignHCenter});
            canvas.line(slot.bottomLeft(), slot.bottomRight(), QPen(theme::faint()));
            takeLeft(slot, (slot.width() / 2) - kBarWidth);
            paintSkewBar(canvas, takeLeft(slot, kBarWidth), step.range, highest, theme::seriesColor(2));
            paintSkewBar(canvas, takeLeft(slot, kBarWidth), step.roundRobin, highest, theme::seriesColor(1));
        }
    };
    return {
        .title = tr("Skew as the topics are added one by one"),
        .subtitle = tr("range takes each topic alone, so every remainder goes to the same first members"),
        .figure = enlarged(1, kHeight, paint),
        .legend = {{LegendEntry::Symbol::Swatch, tr("range (left)"), theme::seriesColor(2)},
                   {LegendEntry::Symbol::Swatch, tr("roundrobin (right)"), theme::seriesColor(1)}},
    };
}

QStringList CompareChart::factsOf(const Comparison& comparison, const GroupComparison& group) {
    return {Captions::topics(group.partitions, *comparison.names),
            Words::partitions(std::ssize(group.partitions))};
}

} // namespace lab
