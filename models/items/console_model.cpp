#include "models/items/console_model.h"

#include "models/charts/offsets_topic.h"

#include <ranges>

namespace lab {

void ConsoleModel::display(const SharedSnapshot& snapshot) {
    std::vector<Row> rows;
    for (const ConsoleEntry& entry : std::views::reverse(snapshot->console)) {
        for (Offset offset = entry.records.to - 1;
             offset >= entry.records.from && rows.size() < Ledger::kConsoleSize; --offset) {
            rows.push_back({&entry, offset});
        }
    }
    // A reset at every frame would keep throwing the user's scrolling away.
    const bool isSameSize = rows.size() == rows_.size();
    if (!isSameSize) {
        beginResetModel();
    }
    snapshot_ = snapshot;
    rows_ = std::move(rows);
    if (!isSameSize) {
        endResetModel();
    } else if (!rows_.empty()) {
        emit dataChanged(index(0, Time), index(rowCount() - 1, Value));
    }
}

int ConsoleModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int ConsoleModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : Value + 1;
}

QVariant ConsoleModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    const Row& row = rows_[static_cast<std::size_t>(index.row())];
    switch (index.column()) {
    case Time:
        return Words::clock(row.entry->at);
    case Partition:
        return toText(snapshot_->names->partition(row.entry->records.partition));
    case RecordOffset:
        return toText(row.offset);
    default:
        return describe(row, static_cast<Column>(index.column()));
    }
}

QVariant ConsoleModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Time"), tr("Partition"), tr("Offset"), tr("Key"), tr("Value")}.value(section);
}

QString ConsoleModel::describe(const Row& row, Column column) {
    constexpr std::size_t kLongestShown = 400;
    const Record& record = row.entry->records.source.recordAt(row.offset);
    if (row.entry->records.partition.topic == kOffsetsTopic) {
        const OffsetsRow decoded = OffsetsTopic::describe(row.offset, record);
        return column == Key ? decoded.key : decoded.value;
    }
    const NullableBytes bytes = column == Key ? record.key() : record.value();
    return bytes ? toText(bytes->substr(0, kLongestShown)).simplified() : tr("null");
}

} // namespace lab
