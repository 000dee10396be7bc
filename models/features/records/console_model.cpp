#include "models/features/records/console_model.h"

#include "models/features/records/record_text.h"
#include "models/text/words.h"

#include <ranges>

namespace lab {

void ConsoleModel::display(const SharedSnapshot& snapshot) {
    std::vector<Row> rows;
    for (const ConsoleEntry& entry : std::views::reverse(snapshot->console)) {
        const Records records = entry.records.records();
        for (std::size_t place = records.size(); place > 0 && rows.size() < Console::kUsualSize; --place) {
            rows.push_back({&entry, records[place - 1]});
        }
    }
    // Resetting the model at every frame would keep losing the user's scroll position.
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
        return snapshot_->shortNameOf(row.entry->records.partition);
    case RecordOffset:
        return toText(row.offset());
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

QString ConsoleModel::describe(const Row& row, Column column) const {
    const RecordText text = RecordText::of(row.entry->records.partition.topic, row.record, *snapshot_->names);
    return column == Key ? text.key : text.value;
}

} // namespace lab
