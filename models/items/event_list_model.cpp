#include "models/items/event_list_model.h"

#include "models/story/event_text.h"

#include <utility>

namespace lab {

void EventListModel::display(const GroupFocus& focus) {
    const SharedSnapshot previous = std::exchange(snapshot_, focus.snapshot);
    const GroupId previousGroup = std::exchange(group_, focus.group != nullptr ? focus.group->id : GroupId());
    if (!previous || !snapshot_->continues(*previous) || group_ != previousGroup) {
        rebuild();
        return;
    }
    const std::deque<Row> fresh = rowsSince(previous->events.size());
    if (fresh.empty()) {
        return;
    }
    beginInsertRows({}, 0, static_cast<int>(fresh.size()) - 1);
    rows_.insert(rows_.begin(), fresh.begin(), fresh.end());
    endInsertRows();
    if (rows_.size() > kMaxRows) {
        beginRemoveRows({}, kMaxRows, rowCount() - 1);
        rows_.resize(kMaxRows);
        endRemoveRows();
    }
}

void EventListModel::setFilter(EventFilter filter, const QString& text) {
    filter_ = filter;
    text_ = text.trimmed();
    rebuild();
}

int EventListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant EventListModel::data(const QModelIndex& index, int role) const {
    const Row& row = rows_[static_cast<std::size_t>(index.row())];
    switch (role) {
    case Qt::DisplayRole:
        return row.text;
    case Qt::AccessibleTextRole:
        return filled("%1 %2", Words::clock(row.at), row.text);
    case kTimeRole:
        return Words::clock(row.at);
    case kTroubleRole:
        return row.isTrouble;
    default:
        return {};
    }
}

std::deque<EventListModel::Row> EventListModel::rowsSince(std::size_t firstEvent) const {
    std::deque<Row> rows;
    const EventText words(*snapshot_->names);
    for (std::size_t index = snapshot_->events.size(); index > firstEvent && rows.size() < kMaxRows;
         --index) {
        const Event& event = snapshot_->events[index - 1];
        const GroupId* group = groupOf(event);
        if (passes(filter_, event) && (group == nullptr || *group == group_)) {
            if (const QString text = words.of(event); text.contains(text_, Qt::CaseInsensitive)) {
                rows.push_back({event.at, text, isTrouble(event)});
            }
        }
    }
    return rows;
}

void EventListModel::rebuild() {
    beginResetModel();
    rows_ = snapshot_ ? rowsSince(0) : std::deque<Row>();
    endResetModel();
}

} // namespace lab
