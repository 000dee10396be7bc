#include "gui/charts/compare_diagram.h"

#include "models/story/captions.h"

#include <algorithm>
#include <cmath>

namespace lab {

namespace {

constexpr qreal kHeadHeight = 34;
constexpr qreal kRowPadding = 15;
constexpr qreal kTileGap = 5;
constexpr qreal kNarrowestTile = 31;
constexpr qreal kTopicLabelHeight = 18;
constexpr std::size_t kMaxLines = 12;

} // namespace

CompareDiagram::CompareDiagram(const Names& names, const GroupComparison& group, qreal width)
    : names_(names),
      group_(group),
      hasSeveralTopics_(!group.partitions.empty() &&
                        group.partitions.front().topic != group.partitions.back().topic) {
    const qreal room = split(QRectF(0, 0, width, 0)).after.width() + kTileGap;
    std::int32_t largestTopic = 1;
    for (const TopicPartition partition : group.partitions) {
        largestTopic = std::max(largestTopic, partition.partition + 1);
    }
    const qreal linesOfLargest = std::ceil(largestTopic / std::floor(room / (kNarrowestTile + kTileGap)));
    const auto perLine = static_cast<std::size_t>(std::ceil(largestTopic / linesOfLargest));
    tileWidth_ = std::min((room / static_cast<qreal>(perLine)) - kTileGap, 96.0);
    for (std::size_t index = 0; index < group.partitions.size(); ++index) {
        const bool startsLine = group.partitions[index].partition == 0 || lines_.back().count == perLine;
        if (startsLine && lines_.size() == kMaxLines) {
            hiddenPartitions_ = group.partitions.size() - index;
            break;
        }
        if (startsLine) {
            lines_.push_back({.first = index});
        }
        ++lines_.back().count;
    }
    tileHeight_ = lines_.size() > 1 ? 40 : 56;
}

qreal CompareDiagram::height() const {
    return kHeadHeight + (static_cast<qreal>(group_.outcomes.size()) * rowHeight());
}

void CompareDiagram::paint(Canvas& canvas, QRectF area) const {
    const TextStyle head{.weight = QFont::DemiBold, .color = theme::kMuted};
    const Columns columns = split(takeTop(area, kHeadHeight));
    if (hasChange()) {
        canvas.text(columns.before, tr("Before"), head);
        canvas.text(columns.moved, tr("Moved"), head);
        canvas.text(columns.revoked, tr("Revoked"), head);
    }
    QStringList after{hasChange() ? tr("After") : tr("Owners")};
    if (hiddenPartitions_ > 0) {
        after << filled(tr("%1 not shown"), Words::partitions(static_cast<std::int64_t>(hiddenPartitions_)));
    }
    canvas.text(columns.after, Captions::joined(after), head);
    canvas.text(columns.loads, tr("Loads"), head);
    canvas.line(area.topLeft(), area.topRight(), QPen(theme::kRule));
    for (const StrategyOutcome& outcome : group_.outcomes) {
        paintRow(canvas, takeTop(area, rowHeight()), outcome);
        canvas.line(area.topLeft(), area.topRight(), QPen(theme::kRule));
    }
}

CompareDiagram::Columns CompareDiagram::split(QRectF row) const {
    Columns columns{.strategy = takeLeft(row, 186), .loads = takeRight(row, 104)};
    if (hasChange()) {
        columns.revoked = takeRight(row, 82);
        columns.moved = takeRight(row, 68);
    }
    takeRight(row, 26);
    if (hasChange()) {
        constexpr qreal kArrowWidth = 44;
        columns.before = takeLeft(row, (row.width() - kArrowWidth) / 2);
        columns.arrow = takeLeft(row, kArrowWidth);
    }
    columns.after = row;
    return columns;
}

qreal CompareDiagram::rowHeight() const {
    qreal height = (2 * kRowPadding) - kTileGap;
    for (const Line& line : lines_) {
        const bool startsTopic = hasSeveralTopics_ && group_.partitions[line.first].partition == 0;
        height += tileHeight_ + kTileGap + (startsTopic ? kTopicLabelHeight : 0);
    }
    return std::max(height, 70.0);
}

void CompareDiagram::paintRow(Canvas& canvas, const QRectF& row, const StrategyOutcome& outcome) const {
    const Columns columns = split(row);
    const TextStyle figure{.size = 20, .weight = QFont::DemiBold};
    canvas.text(columns.strategy.translated(0, -9), toText(outcome.strategy->name),
                {.size = 18, .weight = QFont::DemiBold});
    canvas.text(columns.strategy.translated(0, 14), Captions::protocol(outcome.strategy->protocol),
                {.color = theme::kMuted});
    if (hasChange()) {
        paintOwners(canvas, columns.before, outcome.before, {});
        canvas.text(columns.arrow, "→", {.size = 22, .color = theme::kMuted, .align = Qt::AlignHCenter});
        canvas.text(columns.moved, toText(outcome.moved), figure);
        canvas.text(columns.revoked, toText(outcome.revoked), figure);
    }
    paintOwners(canvas, columns.after, outcome.after, outcome.takenFromSurvivors);
    const QString loads = describeLoads(outcome.loads);
    canvas.text(columns.loads, loads, figure.fittedTo(loads, columns.loads.width(), 12));
}

void CompareDiagram::paintOwners(Canvas& canvas, QRectF area, const Owners& owners,
                                 const std::set<TopicPartition>& outlined) const {
    takeTop(area, kRowPadding);
    for (const Line& line : lines_) {
        if (const TopicPartition first = group_.partitions[line.first];
            hasSeveralTopics_ && first.partition == 0) {
            canvas.text(takeTop(area, kTopicLabelHeight).translated(0, -2),
                        toText(names_.topics[first.topic]), {.size = 13, .color = theme::kMuted});
        }
        QRectF tiles = takeTop(area, tileHeight_);
        for (std::size_t index = line.first; index < line.first + line.count; ++index) {
            const QRectF tile = takeLeft(tiles, tileWidth_);
            paintTile(canvas, tile, group_.partitions[index], owners);
            if (outlined.contains(group_.partitions[index])) {
                canvas.outline(tile, theme::kInk, 5, 3);
            }
            takeLeft(tiles, kTileGap);
        }
        takeTop(area, kTileGap);
    }
}

void CompareDiagram::paintTile(Canvas& canvas, const QRectF& tile, TopicPartition partition,
                               const Owners& owners) const {
    const auto owner = owners.find(partition);
    const bool isOwned = owner != owners.end();
    const QColor color = isOwned ? theme::consumerColor(owner->second) : theme::kDesk;
    const QColor ink = isOwned ? theme::textOn(color) : theme::kMuted;
    canvas.box(tile, color, 5);
    const qreal shift = tile.height() / 5;
    canvas.text(tile.translated(0, -shift), toText(partition.partition),
                {.size = lines_.size() > 1 ? 14 : 18,
                 .weight = QFont::DemiBold,
                 .color = ink,
                 .align = Qt::AlignHCenter});
    const QString name = isOwned ? toText(group_.consumers[owner->second]) : "–";
    const TextStyle style{.size = 13, .color = ink, .align = Qt::AlignHCenter, .elide = Qt::ElideLeft};
    canvas.text(tile.adjusted(2, shift, -2, shift), name, style.fittedTo(name, tile.width() - 4, 10));
}

QString CompareDiagram::describeLoads(const std::vector<std::size_t>& loads) {
    constexpr std::size_t kMostListed = 4;
    if (loads.size() > kMostListed) {
        const auto [least, most] = std::ranges::minmax(loads);
        return least == most ? filled(tr("%1 each"), least) : filled(tr("%1 to %2"), least, most);
    }
    QStringList numbers;
    for (const std::size_t load : loads) {
        numbers << toText(load);
    }
    return numbers.isEmpty() ? "–" : numbers.join(" / ");
}

} // namespace lab
