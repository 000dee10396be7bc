#pragma once

#include "models/run/snapshot.h"

#include <QAbstractTableModel>

#include <vector>

namespace lab {

/// The records that the watched consumer processed last, newest first.
class ConsoleModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column {
        Time,
        Partition,
        RecordOffset,
        Key,
        Value,
    };

    using QAbstractTableModel::QAbstractTableModel;

    void display(const SharedSnapshot& snapshot);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        const ConsoleEntry* entry = nullptr;
        Record record;

        Offset offset() const { return entry->records.source.offsetOf(record); }
    };

    QString describe(const Row& row, Column column) const;

    SharedSnapshot snapshot_;
    std::vector<Row> rows_;
};

} // namespace lab
