#include "gui/views/transactions/transactions_diagram.h"

#include "gui/canvas/table.h"
#include "gui/canvas/transaction_symbols.h"
#include "gui/views/transactions/transaction_strips.h"
#include "models/features/transactions/transaction_log.h"
#include "models/text/words.h"

namespace lab {

namespace {

constexpr std::size_t kMostIdsOnView = 5;

QColor colorOfState(const TransactionMetadata& metadata) {
    if (!metadata.result()) {
        return metadata.state == TransactionState::Ongoing ? colorOf(TransactionStatus::Open)
                                                           : theme::muted();
    }
    return colorOf(metadata.result() == TransactionResult::Commit ? TransactionStatus::Committed
                                                                  : TransactionStatus::Aborted);
}

} // namespace

qreal TransactionsDiagram::leastHeight() const {
    return Table::heightFor(idsOnView().size()) +
           std::max(Table::heightFor(4), TransactionStrips(snapshot_).leastHeight());
}

qreal TransactionsDiagram::usualHeight() const {
    return Table::heightFor(idsOnView().size()) +
           std::max(Table::heightFor(9), TransactionStrips(snapshot_).leastHeight() * 1.3);
}

void TransactionsDiagram::paint(Canvas& canvas, QRectF area) const {
    paintIds(canvas, takeTop(area, Table::heightFor(idsOnView().size())));
    paintLog(canvas, takeLeft(area, std::clamp(area.width() * 0.38, 316.0, 420.0)));
    takeLeft(area, 22);
    TransactionStrips(snapshot_).paint(canvas, area);
}

const TransactionalIdView* TransactionsDiagram::idAt(qreal y) const {
    const std::size_t row = Table::rowsIn(y);
    return y >= Table::heightFor(0) && row < idsOnView().size() ? &idsOnView()[row] : nullptr;
}

std::span<const TransactionalIdView> TransactionsDiagram::idsOnView() const {
    const std::size_t count = std::min(transactions_.ids.size(), kMostIdsOnView);
    const std::size_t first = transactions_.watched - std::min(transactions_.watched, count / 2);
    return std::span(transactions_.ids).subspan(std::min(first, transactions_.ids.size() - count), count);
}

void TransactionsDiagram::paintIds(Canvas& canvas, const QRectF& area) const {
    Table table(canvas, area,
                {{"transactional.id", 0.17},
                 {tr("Coordinator"), 0.13},
                 {tr("Process"), 0.12},
                 {tr("Producer id"), 0.12},
                 {tr("Epoch"), 0.08},
                 {tr("State"), 0.17},
                 {QString(), 0.21}});
    table.head(tr("As the coordinator has it"),
               idsOnView().size() < transactions_.ids.size()
                   ? filled(tr("%1 of %2 ids"), idsOnView().size(), transactions_.ids.size())
                   : QString());
    for (const TransactionalIdView& id : idsOnView()) {
        const QRectF row = table.nextRow();
        canvas.mark(toText(id.id), row.adjusted(0, 2, 0, -2));
        if (transactions_.ids.size() > 1 && &id == &transactions_.ids[transactions_.watched]) {
            canvas.box(row.adjusted(0, 1, 0, -1), theme::backdrop(), 3);
        }
        table.write(0, toText(id.id), {.weight = QFont::DemiBold});
        table.write(1, id.coordinator ? filled(tr("broker %1"), *id.coordinator) : tr("none"),
                    {.color = id.coordinator ? theme::ink() : theme::trouble()});
        table.write(2, id.owner ? toText(snapshot_.names->nodes[*id.owner]) : "–", {});
        if (id.coordinated) {
            const TransactionMetadata& metadata = id.coordinated->metadata;
            table.write(3, toText(metadata.producer.id), {});
            table.write(4, toText(metadata.producer.epoch), {.weight = QFont::DemiBold});
            table.write(5, toText(nameOf(metadata.state)),
                        {.size = 15, .weight = QFont::Bold, .color = colorOfState(metadata)});
            table.write(6, waitOf(id), {.color = theme::muted()});
        }
    }
    table.markColumn(4, "epoch");
    table.markColumn(5, "state");
}

QString TransactionsDiagram::waitOf(const TransactionalIdView& id) const {
    if (id.isOngoing()) {
        return id.timesOutAt() > snapshot_.now
                   ? filled(tr("times out in %1"), Words::countdown(id.timesOutAt() - snapshot_.now))
                   : tr("overdue, until a check");
    }
    return id.coordinated->metadata.isPreparing()
               ? filled(tr("markers to go: %1"), id.coordinated->unmarked.size())
               : QString();
}

void TransactionsDiagram::paintLog(Canvas& canvas, const QRectF& area) const {
    const TransactionalIdView& id = transactions_.ids[transactions_.watched];
    Table table(canvas, area,
                {{tr("Time"), 0.17}, {tr("Epoch"), 0.14}, {tr("State"), 0.41}, {tr("Partitions"), 0.28}});
    if (!transactions_.stateLog) {
        table.head(toText(kTransactionStateTopicName), id.statePartition ? QString() : tr("does not exist"));
        return;
    }
    table.head(toText(snapshot_.names->partition(*id.statePartition)), tr("newest first"));
    for (const TransactionLogRow& record :
         latestRecordsOf(id.id, *transactions_.stateLog, table.rowsLeft())) {
        table.nextRow();
        const TransactionMetadata& metadata = record.metadata;
        const bool isReplicated = record.offset < transactions_.stateLog->highWatermark;
        const TextStyle style{.color = isReplicated ? theme::ink() : theme::faint()};
        table.write(0, Words::clock(record.at), style);
        table.write(1, toText(metadata.producer.epoch), style);
        table.write(
            2, toText(nameOf(metadata.state)),
            {.weight = QFont::DemiBold, .color = isReplicated ? colorOfState(metadata) : style.color});
        if (!metadata.partitions.empty()) {
            canvas.textIfItFits(table.cell(3),
                                {snapshot_.shortListOf(metadata.partitions),
                                 Words::partitions(std::ssize(metadata.partitions)),
                                 toText(metadata.partitions.size())},
                                {.size = 13, .color = style.color});
        }
    }
    table.markColumn(2, "log");
}

} // namespace lab
