#pragma once

#include "models/evidence/incident/incident.h"

#include <QModelIndex>
#include <QVariant>

#include <optional>
#include <vector>

namespace lab {

/// The lines of an incident that were understood, as a table: those of one group and of no group in order of
/// time, and then those of tools' output to which findings point.
class IncidentLines : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Whether the row's line shows trouble.
    static constexpr int kTroubleRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    /// `group` is one of the incident's, or null.
    void display(SharedIncident incident, const LoggedGroup* group);
    /// -1 if no row has that line.
    int rowOf(const Evidence& place) const;
    /// The first row from that time on.
    int rowAt(LogTime time) const;
    /// Empty for a line of a tool.
    std::optional<LogTime> timeOf(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Evidence placeOf(int row) const;
    const LogEntry* entryAt(int row) const;

    SharedIncident incident_;
    const LoggedGroup* group_ = nullptr;
    std::vector<const LogEntry*> entries_;
    std::vector<Evidence> toolLines_;
};

} // namespace lab
