#pragma once

#include "models/run/snapshot.h"
#include "models/story/event_filter.h"

#include <QAbstractListModel>

#include <deque>

namespace lab {

/// The latest events that pass a filter and contain a text, newest first.
class EventListModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr std::size_t kMaxRows = 300;
    static constexpr int kTimeRole = Qt::UserRole;
    static constexpr int kTroubleRole = Qt::UserRole + 1;
    static constexpr int kFutureRole = Qt::UserRole + 2;

    using QAbstractListModel::QAbstractListModel;

    /// Lists the events of the focused group, and leaves out those of other groups. If the snapshot is later
    /// than `now`, the events still to come are listed too.
    void display(const GroupFocus& focus, Instant now);
    Instant timeOf(const QModelIndex& index) const { return rows_[static_cast<std::size_t>(index.row())].at; }
    /// The row of the last event up to now, which is the number of rows that are still to come.
    int presentRow() const;
    void setFilter(EventFilter filter, const QString& text);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Row {
        Instant at;
        QString text;
        bool isTrouble = false;
    };

    std::deque<Row> rowsSince(std::size_t firstEvent) const;
    void rebuild();

    SharedSnapshot snapshot_;
    GroupId group_;
    Instant now_;
    /// The events from this index on are not listed.
    std::size_t end_ = 0;
    EventFilter filter_ = EventFilter::KeyEvents;
    QString text_;
    std::deque<Row> rows_;
};

} // namespace lab
