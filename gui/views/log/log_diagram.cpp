#include "gui/views/log/log_diagram.h"

#include "broker/kafka/storage/file_format.h"
#include "gui/canvas/table.h"
#include "gui/canvas/transaction_symbols.h"
#include "models/story/captions.h"
#include "models/text/words.h"

namespace lab {
namespace {

constexpr qreal kStripHeight = 76;
constexpr qreal kRemarkHeight = 50;
constexpr qreal kSegmentPitch = 172;
/// The room beside the segments for a note such as "deleted" or "3 more".
constexpr qreal kStripMargin = 84;

/// The end of the segment's file name, as all twenty digits would not fit.
QString shortStemOf(const Segment& segment) {
    return "…" +
           toText(fileStemOf(segment)).right(std::max<qsizetype>(6, toText(segment.baseOffset()).size()));
}

void highlight(Canvas& canvas, const QRectF& row, bool isStrong) {
    canvas.box(row.adjusted(0, 0.5, 0, -0.5),
               isStrong ? theme::rebalancing() : theme::paled(theme::rebalancing(), 0.65), 3);
}

} // namespace

LogDiagram::LogDiagram(const Snapshot& snapshot, const LogCursor& cursor, QSizeF size)
    : snapshot_(snapshot),
      view_(*snapshot.log),
      config_(snapshot.metadata.configOf(view_.partition.topic)),
      cursor_(cursor),
      page_(view_, config_, cursor),
      story_(snapshot),
      tables_(QPointF(), size) {
    strip_ = takeTop(tables_, kStripHeight).adjusted(1, 1, -1, 0);
    remark_ = takeTop(tables_, kRemarkHeight).adjusted(0, 10, 0, 6);
    placeTiles();
}

qreal LogDiagram::heightFor(std::size_t records) {
    return kStripHeight + kRemarkHeight + Table::heightFor(records);
}

void LogDiagram::paint(Canvas& canvas) const {
    paintStrip(canvas);
    canvas.paragraph(remark_, cursor_.wanted ? story_.lookup(page_, cursor_) : story_.cleanup(),
                     {.size = 15, .weight = cursor_.wanted ? QFont::Medium : QFont::Normal});
    QRectF area = tables_;
    const qreal indexWidth = std::max(area.width() * 0.17, 140.0);
    paintOffsetIndex(canvas, takeLeft(area, indexWidth).adjusted(0, 0, -20, 0));
    QRectF right = takeRight(area, indexWidth).adjusted(20, 0, 0, 0);
    if (const auto aborted = page_.aborted(Table::rowsIn(right.height() / 2)); !aborted.empty()) {
        paintTransactionIndex(canvas, takeBottom(right, Table::heightFor(aborted.size())), aborted);
    }
    paintTimeIndex(canvas, right);
    paintRecords(canvas, area);
    // Lines separate the three files, as rows that stand side by side have nothing to do with each other.
    for (const qreal x : {area.left() - 10, area.right() + 10}) {
        canvas.line({x, area.top() + 4}, {x, area.bottom()}, QPen(theme::faint()));
    }
}

const Segment* LogDiagram::segmentAt(QPointF point) const {
    const auto tile = std::ranges::find_if(
        tiles_, [point](const Tile& candidate) { return candidate.box.contains(point); });
    return tile != tiles_.end() ? &view_.log.segment(tile->segment) : nullptr;
}

std::optional<Offset> LogDiagram::topOffset() const {
    const std::vector<LogRow> rows = page_.rows(Table::rowsIn(tables_.height()));
    return rows.empty() ? std::nullopt : std::optional(rows.front().offset);
}

/// The oldest segments are where retention and compaction show, so the first stays on view in a long log.
void LogDiagram::placeTiles() {
    const std::size_t count = view_.log.segmentCount();
    QRectF rest = strip_;
    takeLeft(rest, view_.log.startOffset() > 0 ? kStripMargin : 0);
    const bool allFit = static_cast<qreal>(count) * kSegmentPitch * 0.8 <= rest.width();
    const std::size_t room =
        allFit ? count
               : std::max<std::size_t>(2, static_cast<std::size_t>((rest.width() - (2 * kStripMargin)) /
                                                                   (kSegmentPitch * 0.8)));
    const std::size_t run = room - 1;
    const std::size_t first =
        std::clamp(page_.segmentNumber(), 1 + (run / 2), count - run + (run / 2)) - (run / 2);
    const qreal margins = (first > 1 ? kStripMargin : 0) + (first + run < count ? kStripMargin : 0);
    const qreal pitch =
        std::min(kSegmentPitch * 1.4, (rest.width() + 8 - margins) / static_cast<qreal>(room));
    tiles_.push_back({0, takeLeft(rest, pitch).adjusted(0, 0, -8, 0)});
    takeLeft(rest, first > 1 ? kStripMargin : 0);
    for (std::size_t segment = first; segment < first + run; ++segment) {
        tiles_.push_back({segment, takeLeft(rest, pitch).adjusted(0, 0, -8, 0)});
    }
}

void LogDiagram::paintStrip(Canvas& canvas) const {
    const auto remark = [&](qreal left, const QString& upper, const QString& lower) {
        const TextStyle style{.size = 13, .color = theme::muted(), .align = Qt::AlignHCenter};
        const QRectF area(left, strip_.top(), kStripMargin - 8, strip_.height());
        canvas.text(area.translated(0, -9), upper, style.fittedTo(upper, area.width(), 9));
        canvas.text(area.translated(0, 9), lower, style);
    };
    if (view_.log.startOffset() > 0) {
        remark(strip_.left(), filled("0–%1", view_.log.startOffset() - 1), tr("deleted"));
    }
    for (std::size_t index = 0; index < tiles_.size(); ++index) {
        paintTile(canvas, tiles_[index]);
        const std::size_t next =
            index + 1 < tiles_.size() ? tiles_[index + 1].segment : view_.log.segmentCount();
        if (const std::size_t hidden = next - tiles_[index].segment - 1; hidden > 0) {
            remark(tiles_[index].box.right() + 8, filled(tr("%1 more"), hidden), "⋯");
        }
    }
}

void LogDiagram::paintTile(Canvas& canvas, const Tile& tile) const {
    const Segment& segment = view_.log.segment(tile.segment);
    const bool isOpen = tile.segment == page_.segmentNumber();
    canvas.box(tile.box, isOpen && page_.lookup() ? theme::paled(theme::rebalancing(), 0.65) : theme::paper(),
               6);
    canvas.outline(tile.box, isOpen ? theme::ink() : theme::rule(), 6, isOpen ? 2 : 1);
    canvas.mark("segments", tile.box);
    canvas.mark(isOpen ? "segment" : "", tile.box);

    QRectF inside = tile.box.adjusted(9, 5, -9, -8);
    const QRectF bar = takeBottom(inside, 7);
    const Offset end = view_.log.segmentEnd(tile.segment);
    const auto widthOf = [&](std::int64_t bytes) {
        return bar.width() * static_cast<qreal>(bytes) /
               static_cast<qreal>(std::max(config_.segmentBytes, segment.sizeInBytes()));
    };
    canvas.box(bar, theme::rule());
    canvas.box(QRectF(bar.topLeft(), QSizeF(widthOf(segment.sizeInBytes()), bar.height())),
               theme::brokerColor(view_.broker));
    const std::int64_t expired =
        segment.positionOf(firstUnexpired(segment, config_, snapshot_.now).value_or(end));
    canvas.box(QRectF(bar.topLeft(), QSizeF(widthOf(expired), bar.height())), theme::troubleHatch());

    const auto write = [&](qreal height, const QString& text, const TextStyle& style) {
        canvas.text(takeTop(inside, height), text, style.fittedTo(text, inside.width(), 10));
    };
    write(20, shortStemOf(segment) + ".log", {.size = 15, .weight = QFont::DemiBold});
    write(16, Captions::joined({Words::records(segment.recordCount()), Words::bytes(segment.sizeInBytes())}),
          {.size = 13, .color = theme::muted()});
    write(16, story_.stateOf(tile.segment),
          {.size = 13, .weight = QFont::Medium, .color = expired > 0 ? theme::trouble() : theme::ink()});
}

void LogDiagram::paintOffsetIndex(Canvas& canvas, const QRectF& area) const {
    const std::vector<SegmentIndex::OffsetEntry>& entries = page_.index().offsets;
    Table table(canvas, area, {{tr("Offset"), 0.45}, {tr("Position"), 0.55, Qt::AlignRight}});
    table.head(".index", filled(tr("entries: %1"), entries.size()));
    for (std::size_t index = firstEntry(entries.size(), table.rowsLeft());
         index < entries.size() && table.rowsLeft() > 0; ++index) {
        const QRectF row = table.nextRow();
        if (page_.lookup() && cursor_.step != LookupStep::Segment && page_.lookup()->entry == index) {
            highlight(canvas, row, true);
        }
        table.write(0, toText(entries[index].offset), {});
        table.write(1, toText(entries[index].position), {});
    }
    table.markColumn(0, "index");
    table.markColumn(1, "index");
}

void LogDiagram::paintTimeIndex(Canvas& canvas, const QRectF& area) const {
    const std::vector<SegmentIndex::TimeEntry>& entries = page_.index().times;
    Table table(canvas, area, {{tr("Time"), 0.58}, {tr("Offset"), 0.42, Qt::AlignRight}});
    table.head(".timeindex", {});
    for (std::size_t index = firstEntry(entries.size(), table.rowsLeft());
         index < entries.size() && table.rowsLeft() > 0; ++index) {
        table.nextRow();
        table.write(0, Words::clock(entries[index].timestamp), {});
        table.write(1, toText(entries[index].offset), {});
    }
}

void LogDiagram::paintTransactionIndex(Canvas& canvas, const QRectF& area,
                                       const std::vector<CompletedTransaction>& aborted) {
    Table table(canvas, area, {{tr("Producer"), 0.45}, {tr("Aborted"), 0.55, Qt::AlignRight}});
    table.head(".txnindex", {});
    for (const CompletedTransaction& transaction : aborted) {
        table.nextRow();
        table.write(0, toText(transaction.producer), {});
        table.write(1, filled("%1..%2", transaction.firstOffset, transaction.markerOffset), {});
    }
    table.markColumn(1, "txnindex");
}

/// The line for the last stable offset lies above the first record that is not stable.
void LogDiagram::paintTransaction(Canvas& canvas, const QRectF& row, const QRectF& cell,
                                  const LogRow& record) const {
    const TransactionPart& part = record.transaction;
    const QColor color = colorOf(part.status);
    QString text = RecordText::statusOf(part.status);
    if (record.offset == view_.log.lastStableOffset(view_.highWatermark) &&
        record.offset < view_.highWatermark) {
        canvas.line(row.topLeft(), row.topRight(), QPen(theme::openTransaction(), 2));
        canvas.mark("LSO", row);
        text = Captions::joined({"LSO", text});
    }
    if (part.isMarker) {
        paintTransactionMarker(canvas, QRectF(cell.left(), cell.top() + 2.5, 18, 18), part.status);
    } else {
        canvas.text(cell, text,
                    TextStyle{.weight = QFont::Medium, .color = color}.fittedTo(text, cell.width(), 10));
    }
}

void LogDiagram::paintRecords(Canvas& canvas, const QRectF& area) const {
    const bool hasLongKeys = isInternal(view_.partition.topic);
    const bool hasTransactions = !view_.log.transactions().empty();
    std::vector<Table::Column> columns{{tr("Offset"), 0.11},
                                       {tr("Position"), 0.12},
                                       {tr("Time"), 0.14},
                                       {tr("Epoch"), 0.09},
                                       {tr("Key"), hasLongKeys ? 0.22 : 0.16},
                                       {tr("Value"), hasLongKeys ? 0.32 : 0.38}};
    if (hasTransactions) {
        columns.push_back({tr("Transaction"), 0.17});
        columns[2].share -= 0.03;
        columns[5].share -= 0.14;
    }
    Table table(canvas, area, columns);
    table.head(toText(fileStemOf(page_.segment())) + ".log",
               tr("a position starts a batch · dimmed: above the HW"));
    for (const LogRow& record : page_.rows(table.rowsLeft())) {
        const QRectF row = table.nextRow();
        if (record.kind != LogRow::Kind::Plain) {
            highlight(canvas, row, record.kind == LogRow::Kind::Found);
        }
        if (record.kind == LogRow::Kind::Gap) {
            table.write(0, "⋯", {});
            continue;
        }
        const TextStyle style{.color = record.offset < view_.highWatermark ? theme::ink() : theme::faint()};
        table.write(0, toText(record.offset), {.weight = QFont::DemiBold, .color = style.color});
        table.write(1, record.position ? toText(*record.position) : QString(), style);
        table.write(2, Words::clock(record.timestamp), style);
        table.write(3, toText(record.epoch), style);
        table.write(4, record.text.key, style);
        table.write(5, record.text.value, style);
        if (hasTransactions) {
            paintTransaction(canvas, row, table.cell(6), record);
        }
    }
    table.markColumn(0, "offset");
    table.markColumn(4, "key");
    table.markColumn(5, "value");
}

std::size_t LogDiagram::firstEntry(std::size_t entries, std::size_t rows) const {
    const Offset focus = cursor_.wanted.value_or(cursor_.top.value_or(view_.log.endOffset()));
    const std::size_t centre = page_.index().entryFor(focus).value_or(0);
    return std::min(centre - std::min(centre, rows / 2), entries - std::min(entries, rows));
}

} // namespace lab
