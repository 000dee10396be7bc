#include "gui/views/compare/compare_diagram.h"

#include "gui/canvas/reader_strip.h"
#include "gui/theme/theme.h"
#include "models/compare/comparison_report.h"
#include "models/text/words.h"

#include <ranges>

namespace lab {

namespace {

constexpr qreal kHeadHeight = 26;
constexpr qreal kLeastRowPadding = 4.5;
constexpr std::array kFigureWidths{52.0, 66.0, 66.0, 64.0, 68.0, 78.0, 50.0};
constexpr std::size_t kSkewColumn = 2;

qreal topicsWidthOf(const Names& names, const Partitions& partitions) {
    qreal widest = 0;
    if (!partitions.empty() && partitions.front().topic != partitions.back().topic) {
        for (const TopicPartition partition : partitions) {
            widest = partition.partition == 0
                         ? std::max(widest,
                                    TextStyle{.size = 13}.widthOf(toText(names.topics[partition.topic])) + 8)
                         : widest;
        }
    }
    return std::min(widest, 110.0);
}

} // namespace

CompareDiagram::CompareDiagram(const Comparison& comparison, const GroupComparison& group, qreal width,
                               std::size_t mostLines)
    : comparison_(comparison),
      group_(group),
      topicsWidth_(topicsWidthOf(*comparison.names, group.partitions)),
      tiles_(group, split(QRectF(0, 0, width, 0)).after.width(), mostLines) {
    topicsWidth_ = tiles_.isSummary() ? 0 : topicsWidth_;
}

qreal CompareDiagram::leastHeight() const {
    return kHeadHeight +
           (static_cast<qreal>(group_.outcomes.size()) * (tiles_.leastHeight() + (2 * kLeastRowPadding)));
}

qreal CompareDiagram::fullHeight() const {
    const qreal slack = group_.outcomes.size() > 3 ? 30 : 60;
    return leastHeight() + (static_cast<qreal>(group_.outcomes.size()) * slack);
}

void CompareDiagram::paint(Canvas& canvas, QRectF area) const {
    paintHeads(canvas, split(takeTop(area, kHeadHeight)));
    const qreal rowHeight = area.height() / static_cast<qreal>(group_.outcomes.size());
    const qreal padding = paddingOf(rowHeight);
    canvas.line(area.topLeft(), area.topRight(), QPen(theme::rule()));
    for (const RowOutcome& outcome : group_.outcomes) {
        const QRectF row = takeTop(area, rowHeight);
        paintRow(canvas, row.adjusted(0, padding, 0, -padding), outcome);
        canvas.mark(filled("row %1", &outcome - group_.outcomes.data() + 1), row.adjusted(-3, 2, 3, -2));
        canvas.line(area.topLeft(), area.topRight(), QPen(theme::rule()));
    }
}

bool CompareDiagram::hasLanes() const {
    const qreal rowHeight = (fullHeight() - kHeadHeight) / static_cast<qreal>(group_.outcomes.size());
    const QRectF timeline(0, 0, 1, rowHeight - (2 * paddingOf(rowHeight)));
    return !ReaderStrip(*group_.outcomes.front().figures->run.group, comparison_.at, {timeline}).isSummary();
}

qreal CompareDiagram::paddingOf(qreal rowHeight) const {
    return std::max(kLeastRowPadding, (rowHeight - tiles_.leastHeight()) / 3.5);
}

QString CompareDiagram::key() const {
    const QString ofPlans = tr("Moved: partitions with a new owner. Revoked: those that the surviving "
                               "members gave up. Skew: the highest load less the lowest.");
    return hasRuns() ? Words::sentences(ofPlans,
                                        filled(tr("Unread: partition-seconds since %1."), comparison_.since))
                     : ofPlans;
}

CompareDiagram::Columns CompareDiagram::split(QRectF row) const {
    // A narrow diagram does without the readers over time, and a still narrower one without the owners
    // before.
    const bool hasTimeline = hasRuns() && row.width() >= 1050;
    const bool hasBefore = hasChange() && (!hasRuns() || row.width() >= 900);
    Columns columns{.label = takeLeft(row, 162), .topics = takeLeft(row, topicsWidth_).adjusted(0, 0, -8, 0)};
    const auto widths = std::span(kFigureWidths)
                            .first(static_cast<std::size_t>(
                                ComparisonReport::figuresOf(group_, group_.outcomes.front()).size()));
    for (const qreal width : std::views::reverse(widths)) {
        columns.figures.insert(columns.figures.begin(), takeRight(row, hasRuns() ? width : width + 22));
    }
    takeRight(row, 8);
    if (hasTimeline) {
        columns.timeline = takeRight(row, row.width() * (hasChange() ? 0.24 : 0.45));
        takeRight(row, 16);
    }
    if (hasBefore) {
        constexpr qreal kArrowWidth = 28;
        columns.before = takeLeft(row, (row.width() - kArrowWidth) / 2);
        columns.arrow = takeLeft(row, kArrowWidth);
    }
    columns.after = row;
    return columns;
}

void CompareDiagram::paintHeads(Canvas& canvas, const Columns& columns) const {
    TextStyle head{.size = 13, .weight = QFont::DemiBold, .color = theme::muted()};
    if (hasChange()) {
        canvas.textIfItFits(columns.before,
                            {tiles_.isSummary() ? tr("Members' loads before") : tr("Before"), tr("Before")},
                            head);
        canvas.textIfItFits(columns.after,
                            {tiles_.isSummary() ? tr("Members' loads after") : tr("After"), tr("After")},
                            head);
    } else {
        canvas.text(columns.after, tiles_.isSummary() ? tr("Members' loads") : tr("Owners"), head);
    }
    if (hasRuns()) {
        canvas.textIfItFits(
            columns.timeline,
            {filled(hasLanes() ? tr("Readers to %1") : tr("Red: unread, to %1"), comparison_.at),
             tr("Readers")},
            head);
    }
    head.align = Qt::AlignRight;
    const QStringList heads = ComparisonReport::heads(group_);
    for (std::size_t index = 0; index < columns.figures.size(); ++index) {
        canvas.text(columns.figures[index], heads[static_cast<qsizetype>(index)], head);
    }
}

void CompareDiagram::paintRow(Canvas& canvas, const QRectF& row, const RowOutcome& outcome) const {
    const Columns columns = split(row);
    const TextStyle label{.size = 17, .weight = QFont::DemiBold};
    canvas.text(columns.label.translated(0, outcome.note.isEmpty() ? 0 : -8), outcome.label,
                label.fittedTo(outcome.label, columns.label.width() - 4, 12));
    canvas.text(columns.label.translated(0, 11), outcome.note, {.size = 13, .color = theme::muted()});
    if (tiles_.hasSeveralTopics()) {
        tiles_.paintTopics(canvas, columns.topics, *comparison_.names);
    }
    if (!columns.before.isEmpty() && !outcome.isShare) {
        tiles_.paint(canvas, columns.before, outcome.before, {});
        canvas.text(columns.arrow, "→", {.size = 18, .color = theme::muted(), .align = Qt::AlignHCenter});
    }
    if (outcome.isShare) {
        canvas.text(columns.before, tr("no owners"), {.color = theme::muted()});
        tiles_.paintShared(canvas, columns.after, outcome);
    } else {
        tiles_.paint(canvas, columns.after, outcome.after, outcome.takenFromSurvivors);
    }
    if (outcome.figures && !columns.timeline.isEmpty()) {
        const TimeScale scale{columns.timeline, 0, std::max(toSeconds(comparison_.at), 1.0)};
        canvas.box(columns.timeline, theme::backdrop());
        ReaderStrip(*outcome.figures->run.group, comparison_.at, scale).paint(canvas);
    }
    paintFigures(canvas, columns, outcome);
}

void CompareDiagram::paintFigures(Canvas& canvas, const Columns& columns, const RowOutcome& outcome) const {
    const QStringList figures = ComparisonReport::figuresOf(group_, outcome);
    const TextStyle style{.size = 19, .weight = QFont::DemiBold, .align = Qt::AlignRight};
    for (std::size_t index = 0; index < columns.figures.size(); ++index) {
        const QString& text = figures[static_cast<qsizetype>(index)];
        const QRectF& cell = columns.figures[index];
        canvas.text(cell.translated(0, index == kSkewColumn ? -8 : 0), text,
                    style.fittedTo(text, cell.width() - 6, 10));
    }
    const QString loads = describeLoads(outcome);
    const QRectF cell = columns.figures[kSkewColumn].translated(0, 11);
    const TextStyle small{.size = 12, .color = theme::muted(), .align = Qt::AlignRight};
    canvas.text(cell, loads, small.fittedTo(loads, cell.width(), 9));
}

QString CompareDiagram::describeLoads(const RowOutcome& outcome) {
    constexpr std::size_t kMostListed = 4;
    if (outcome.loads.size() > kMostListed) {
        const auto [least, most] = std::ranges::minmax(std::views::values(outcome.loads));
        return least == most ? filled(tr("%1 each"), least) : filled(tr("%1 to %2"), least, most);
    }
    QStringList numbers;
    for (const auto& [consumer, load] : outcome.loads) {
        numbers << toText(load);
    }
    return numbers.join(" / ");
}

} // namespace lab
