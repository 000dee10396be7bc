#include "models/story/event_list_model.h"

#include "models/story/event_text.h"

#include <utility>

namespace lab {

namespace {

/// A consumer's own events name no group, so its group has to be looked up. A real consumer's name may have
/// been used in several groups, one after another.
bool isOfAnotherGroup(const Event& event, const Snapshot& snapshot, const GroupId& shown) {
    if (const GroupId* group = groupOf(event)) {
        return *group != shown;
    }
    const auto* error = event.as<event::ClientError>();
    const auto* change = event.as<event::ProcessChanged>();
    if (error == nullptr && change == nullptr) {
        return false;
    }
    const GroupView* home = nullptr;
    for (const GroupView& group : snapshot.groups) {
        const bool existed = !group.history.states.empty() && group.history.states.front().from <= event.at;
        if (group.indexOfConsumer(error != nullptr ? error->client : change->node) &&
            (home == nullptr || existed)) {
            home = &group;
        }
    }
    return home != nullptr && home->id != shown;
}

} // namespace

void EventListModel::display(const GroupFocus& focus, Instant now) {
    constexpr std::size_t kLookAhead = kMaxRows / 2;
    const SharedSnapshot previous = std::exchange(snapshot_, focus.snapshot);
    const GroupId previousGroup = std::exchange(group_, focus.group != nullptr ? focus.group->id : GroupId());
    const std::size_t present = firstEventFrom(snapshot_->events, now + Duration(1));
    const std::size_t previousEnd =
        std::exchange(end_, std::min(present + kLookAhead, snapshot_->events.size()));
    const int previousRow = presentRow();
    now_ = now;
    if (!previous || !snapshot_->sharesRunWith(*previous) || end_ < previousEnd || group_ != previousGroup) {
        rebuild();
        return;
    }
    if (presentRow() != previousRow) {
        emit dataChanged(index(0), index(rowCount() - 1), {kFutureRole});
    }
    const std::deque<Row> fresh = rowsSince(previousEnd);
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

int EventListModel::presentRow() const {
    const auto present =
        std::ranges::partition_point(rows_, [this](const Row& row) { return row.at > now_; });
    return static_cast<int>(present - rows_.begin());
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
    case kFutureRole:
        return row.at > now_;
    case kTroubleRole:
        return row.isTrouble;
    default:
        return {};
    }
}

std::deque<EventListModel::Row> EventListModel::rowsSince(std::size_t firstEvent) const {
    std::deque<Row> rows;
    const EventText words(*snapshot_->names);
    for (std::size_t index = end_; index > firstEvent && rows.size() < kMaxRows; --index) {
        const Event& event = snapshot_->events[index - 1];
        if (passes(filter_, event) && !isOfAnotherGroup(event, *snapshot_, group_)) {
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
