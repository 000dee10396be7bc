#pragma once

#include <QCache>
#include <QListView>
#include <QStyledItemDelegate>
#include <QTimer>

namespace lab {

class EventListModel;

/// Draws an event: the time in a column of its own, and the text wrapped beside it.
class EventDelegate : public QStyledItemDelegate {
public:
    EventDelegate(QListView* list, const EventListModel& events);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    /// The list asks for the size of every row, and wrapping all their texts would stall the window. So rows
    /// far from the present get an estimate until they are painted.
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    /// A text and the width that it is wrapped to.
    using Paragraph = std::pair<QString, int>;

    Paragraph paragraphOf(const QStyleOptionViewItem& option, const QModelIndex& index) const;
    int measure(const QFontMetrics& metrics, const Paragraph& paragraph) const;

    QListView* list_;
    const EventListModel& events_;
    mutable QCache<Paragraph, int> heights_;
    QTimer* relayout_;
};

} // namespace lab
