#include "models/evidence/incident/incident_lines.h"

#include "models/evidence/logs/log_time.h"
#include "models/text/words.h"

#include <QFileInfo>
#include <QString>
#include <QStringList>

#include <algorithm>
#include <ranges>
#include <span>
#include <utility>

namespace lab {

void IncidentLines::display(SharedIncident incident, const LoggedGroup* group) {
    beginResetModel();
    incident_ = std::move(incident);
    group_ = group;
    entries_.clear();
    for (const LogEntry& entry : incident_->logs.general) {
        entries_.push_back(&entry);
    }
    for (const LogEntry& entry : group != nullptr ? std::span(group->entries) : std::span<const LogEntry>()) {
        entries_.push_back(&entry);
    }
    std::ranges::stable_sort(entries_, {}, &LogEntry::time);
    toolLines_.clear();
    for (const auto& [file, line] : std::views::keys(incident_->toolLines)) {
        toolLines_.push_back({.file = file, .line = line});
    }
    endResetModel();
}

int IncidentLines::rowOf(const Evidence& place) const {
    for (int row = 0; row < rowCount(); ++row) {
        if (placeOf(row) == place) {
            return row;
        }
    }
    return -1;
}

int IncidentLines::rowAt(LogTime time) const {
    return static_cast<int>(
        std::min(std::ranges::lower_bound(entries_, time, {}, &LogEntry::time) - entries_.begin(),
                 std::ssize(entries_) - 1));
}

std::optional<LogTime> IncidentLines::timeOf(int row) const {
    return entryAt(row) != nullptr ? std::optional(entryAt(row)->time) : std::nullopt;
}

int IncidentLines::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(entries_.size() + toolLines_.size());
}

int IncidentLines::columnCount(const QModelIndex& /*parent*/) const {
    return 4;
}

QVariant IncidentLines::data(const QModelIndex& index, int role) const {
    const LogEntry* entry = entryAt(index.row());
    if (role == kTroubleRole) {
        return entry == nullptr || isTrouble(entry->meaning);
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    const Evidence place = placeOf(index.row());
    const QString where = filled("%1:%2", QFileInfo(place.file).fileName(), place.line);
    if (entry == nullptr) {
        return QStringList{{}, where, {}, incident_->lineAt(place)}.value(index.column());
    }
    const QString member = entry->member ? toText(group_->members[*entry->member].name) : QString();
    return QStringList{clockOf(entry->time, true), where, entry->isOfBroker() ? tr("broker") : member,
                       toText(entry->text)}
        .value(index.column());
}

QVariant IncidentLines::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    return role == Qt::DisplayRole
               ? QVariant(QStringList{tr("Time"), tr("Line"), tr("From"), tr("Message")}.value(section))
               : QVariant();
}

Evidence IncidentLines::placeOf(int row) const {
    return entryAt(row) != nullptr ? incident_->logs.placeOf(*entryAt(row))
                                   : toolLines_[static_cast<std::size_t>(row) - entries_.size()];
}

const LogEntry* IncidentLines::entryAt(int row) const {
    return row >= 0 && row < std::ssize(entries_) ? entries_[static_cast<std::size_t>(row)] : nullptr;
}

} // namespace lab
