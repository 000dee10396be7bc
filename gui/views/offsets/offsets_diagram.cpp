#include "gui/views/offsets/offsets_diagram.h"

#include "gui/canvas/table.h"
#include "models/features/offsets/offsets_topic.h"

#include <QRegularExpression>

#include <algorithm>

namespace lab {

namespace {

constexpr qreal kArithmeticHeight = 34;
constexpr qreal kRoomyTable = 430;
constexpr int kCellsInRow = 25;
constexpr qreal kCellHeight = 23;

QString textOrDash(std::optional<Offset> offset) {
    return offset ? toText(*offset) : "–";
}

/// All the partitions in their order, or, if they are more than `most`, those with the highest lag.
std::vector<PartitionView> partitionsToList(const std::vector<PartitionView>& all, std::size_t most) {
    if (all.size() <= most) {
        return all;
    }
    std::vector<PartitionView> highest(most);
    std::ranges::partial_sort_copy(all, highest, [](const PartitionView& first, const PartitionView& second) {
        return first.lag != second.lag ? first.lag > second.lag : first.id < second.id;
    });
    return highest;
}

} // namespace

qreal OffsetsDiagram::height(std::size_t records) const {
    const std::size_t rows =
        std::max(std::min(group_.partitions.size(), kMostRowsListed),
                 std::min(records, static_cast<std::size_t>(group_.offsetsLog.endOffset())));
    return kArithmeticHeight + stripHeight() + Table::heightFor(rows);
}

void OffsetsDiagram::paint(Canvas& canvas, QRectF area) const {
    if (group_.offsetsPartitionCount > 0) {
        paintHeader(canvas, takeTop(area, kArithmeticHeight));
        paintStrip(canvas, takeTop(area, stripHeight()));
    }
    // The lab does not read the records in a real cluster's __consumer_offsets.
    if (snapshot_.can.showInternals) {
        paintRecords(canvas, takeLeft(area, area.width() * 0.5));
        takeLeft(area, area.width() * 0.05);
    }
    paintPartitions(canvas, area);
}

qreal OffsetsDiagram::stripHeight() const {
    const int rows = (group_.offsetsPartitionCount + kCellsInRow - 1) / kCellsInRow;
    return rows * kCellHeight;
}

void OffsetsDiagram::paintHeader(Canvas& canvas, QRectF area) const {
    area.adjust(0, 0, 0, -4);
    takeLeft(area,
             canvas.text(area, toText(kOffsetsTopicName), {.size = 18, .weight = QFont::DemiBold}) + 14);
    const qreal width = canvas.text(
        area,
        OffsetsTopic::arithmetic(group_.id, group_.offsetsPartitionCount, group_.offsetsPartition.partition),
        {.size = 15, .weight = QFont::Medium, .align = Qt::AlignRight, .elide = Qt::ElideMiddle});
    canvas.mark("hash", takeRight(area, width).adjusted(-3, 4, 3, -4));
    canvas.textIfItFits(area.adjusted(0, 0, -12, 0), {Words::partitions(group_.offsetsPartitionCount)},
                        {.size = 15, .color = theme::muted()});
}

void OffsetsDiagram::paintStrip(Canvas& canvas, const QRectF& area) const {
    const qreal width = (area.width() + 3) / kCellsInRow;
    for (int number = 0; number < group_.offsetsPartitionCount; ++number) {
        const int row = number / kCellsInRow;
        const QRectF cell(area.left() + ((number % kCellsInRow) * width), area.top() + (row * kCellHeight),
                          width - 3, kCellHeight - 3);
        const bool isOwn = number == group_.offsetsPartition.partition;
        canvas.box(cell, isOwn ? theme::ink() : theme::backdrop(), 4);
        canvas.mark(filled("%1-%2", kOffsetsTopicName, number), cell);
        canvas.text(cell, toText(number),
                    {.size = isOwn ? 14 : 12,
                     .weight = isOwn ? QFont::Bold : QFont::Normal,
                     .color = isOwn ? theme::paper() : theme::muted(),
                     .align = Qt::AlignHCenter});
    }
}

void OffsetsDiagram::paintRecords(Canvas& canvas, QRectF area) const {
    using Columns = std::vector<Table::Column>;
    const bool isNarrow = area.width() < kRoomyTable;
    const std::size_t key = isNarrow ? 1 : 2;
    Table table(canvas, area,
                isNarrow ? Columns{{tr("Offset"), 0.14}, {tr("Key"), 0.52}, {tr("Value"), 0.34}}
                         : Columns{{tr("Offset"), 0.12},
                                   {tr("Time"), 0.13},
                                   {tr("Key: group, topic, partition"), 0.39},
                                   {tr("Value"), 0.36}});
    QString remark;
    if (group_.coordinator) {
        remark = filled(tr("on broker %1 · dimmed: superseded"), *group_.coordinator);
    } else if (group_.offsetsPartitionCount == 0) {
        remark = tr("does not exist");
    }
    table.head(toText(snapshot_.names->partition(group_.offsetsPartition)), remark);
    for (const OffsetsRow& row : OffsetsTopic::latestRows(group_.offsetsLog, table.rowsLeft())) {
        const QRectF line = table.nextRow();
        if (snapshot_.now - row.at < std::chrono::seconds(1)) {
            canvas.box(line.adjusted(0, 1, 0, -1), theme::backdrop(), 3);
        }
        const TextStyle style{.color = row.isSuperseded ? theme::faint() : theme::ink()};
        table.write(0, toText(row.offset), style);
        if (!isNarrow) {
            table.write(1, toText(row.at), style);
        }
        table.write(key, shortened(row.key), style);
        const TextStyle valueStyle{.size = row.kind == OffsetsRow::Kind::Commit ? 14 : 12,
                                   .color = style.color};
        const bool fits =
            valueStyle.fittedTo(row.value, table.cell(key + 1).width(), 10).widthOf(row.value) <=
            table.cell(key + 1).width();
        // A value begins with what matters most: its generation or its epoch.
        table.write(key + 1, fits ? row.value : row.value.section(QRegularExpression("[,，]"), 0, 0),
                    valueStyle);
    }
    table.markColumn(key, "key");
    table.markColumn(key + 1, "value");
}

/// Shortens the group and topic in a long key. Eliding would cut the part that differs from row to row.
QString OffsetsDiagram::shortened(QString key) const {
    constexpr qsizetype kLongestWhole = 34;
    if (key.size() <= kLongestWhole) {
        return key;
    }
    QStringList parts = key.replace('[' + toText(group_.id), "[…").split(", ");
    if (parts.size() == 3) {
        parts[1] = snapshot_.shortTopics.of(parts[1].toStdString());
    }
    return parts.join(", ");
}

void OffsetsDiagram::paintPartitions(Canvas& canvas, QRectF area) const {
    const bool isShare = group_.isShare();
    const QString committed = area.width() < kRoomyTable ? tr("Commit") : tr("Committed");
    const QString remark = isShare ? tr("in flight from start to end") : tr("lag = log end − committed");
    Table table(canvas, area,
                {{tr("Partition"), 0.2},
                 {isShare ? tr("Members") : tr("Owner"), 0.17},
                 {isShare ? tr("Start") : committed, 0.19, Qt::AlignRight},
                 {isShare ? tr("End") : tr("Position"), 0.16, Qt::AlignRight},
                 {tr("Log end"), 0.15, Qt::AlignRight},
                 {tr("Lag"), 0.13, Qt::AlignRight}});
    const std::size_t shown = std::min(group_.partitions.size(), kMostRowsListed);
    table.head(filled(group_.isShare() ? tr("Share group %1") : tr("Group %1"), group_.id),
               shown < group_.partitions.size()
                   ? filled(tr("top %1 of %2 by lag"), shown, group_.partitions.size())
                   : remark);
    for (const PartitionView& partition : partitionsToList(group_.partitions, shown)) {
        const QRectF line = table.nextRow();
        canvas.mark(toText(snapshot_.names->partition(partition.id)), line.adjusted(0, 2, 0, -2));
        if (partition.isStranded) {
            canvas.box(line.adjusted(0, 1, 0, -1), theme::troubleTint(), 3);
        }
        table.write(0, snapshot_.shortNameOf(partition.id), {.weight = QFont::Medium});
        if (partition.owner) {
            QRectF owner = table.cell(1);
            canvas.box(takeLeft(owner, 12).adjusted(0, 5.5, 0, -5.5),
                       theme::consumerColor(group_.colorOf(*partition.owner)), 3);
            const QString name =
                group_.shortNameOf(*partition.owner) +
                (partition.sharers.size() > 1 ? filled(" +%1", partition.sharers.size() - 1) : QString());
            // The owner's name may reach into the next column, whose number is aligned to the right.
            owner.adjust(5, 0, table.cell(2).width() - TextStyle().widthOf(textOrDash(partition.committed)),
                         0);
            canvas.text(owner, name, TextStyle{.elide = Qt::ElideMiddle}.fittedTo(name, owner.width(), 11));
        }
        table.write(2, textOrDash(partition.committed), {});
        table.write(3, textOrDash(partition.position), {});
        table.write(4, toText(partition.logEnd), {});
        table.write(
            5, toText(partition.lag),
            {.weight = QFont::DemiBold, .color = partition.isStranded ? theme::trouble() : theme::ink()});
    }
    table.markColumn(2, "committed");
    table.markColumn(3, "position");
    table.markColumn(5, "lag");
}

} // namespace lab
