#include "gui/window/event_delegate.h"

#include "gui/theme/theme.h"
#include "gui/theme/widgets.h"
#include "models/story/event_list_model.h"

#include <QPainter>

namespace lab {

namespace {

constexpr int kEventGap = 6;

int timeWidthOf(const QStyleOptionViewItem& option, const QModelIndex& index) {
    const qsizetype characters = index.data(EventListModel::kTimeRole).toString().size();
    return static_cast<int>(characters) * option.fontMetrics.horizontalAdvance('0');
}

} // namespace

EventDelegate::EventDelegate(QListView* list, const EventListModel& events)
    : QStyledItemDelegate(list),
      list_(list),
      events_(events),
      heights_(4 * EventListModel::kMaxRows),
      relayout_(new QTimer(this)) {
    relayout_->setSingleShot(true);
    connect(relayout_, &QTimer::timeout, list, &QListView::doItemsLayout);
}

void EventDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const {
    const Paragraph paragraph = paragraphOf(option, index);
    const QModelIndex next = index.siblingAtRow(index.row() + 1);
    if (next.isValid() &&
        list_->visualRect(next).top() - option.rect.top() != measure(option.fontMetrics, paragraph)) {
        relayout_->start();
    }
    painter->setFont(option.font);
    painter->setOpacity(index.data(EventListModel::kFutureRole).toBool() ? 0.4 : 1);
    painter->setPen(theme::muted());
    painter->drawText(option.rect, Qt::AlignTop, index.data(EventListModel::kTimeRole).toString());
    painter->setPen(index.data(EventListModel::kTroubleRole).toBool() ? theme::trouble() : theme::ink());
    painter->drawText(option.rect.adjusted(timeWidthOf(option, index), 0, 0, 0), Qt::TextWordWrap,
                      breakable(paragraph.first));
    painter->setOpacity(1);
}

QSize EventDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    constexpr int kRowsNearby = 25;
    const QFontMetrics& metrics = option.fontMetrics;
    const Paragraph paragraph = paragraphOf(option, index);
    const int width = list_->viewport()->width();
    // paint() detects a wrong estimate by the position of the next row, so the last row is always measured.
    const bool isLast = index.row() + 1 == events_.rowCount();
    if (isLast || heights_.contains(paragraph) ||
        std::abs(index.row() - events_.presentRow()) <= kRowsNearby) {
        return {width, measure(metrics, paragraph)};
    }
    const auto& [text, room] = paragraph;
    const int lines = 1 + (static_cast<int>(text.size()) * metrics.averageCharWidth() / std::max(room, 1));
    return {width, (lines * metrics.lineSpacing()) + kEventGap};
}

EventDelegate::Paragraph EventDelegate::paragraphOf(const QStyleOptionViewItem& option,
                                                    const QModelIndex& index) const {
    return {index.data().toString(), list_->viewport()->width() - timeWidthOf(option, index)};
}

int EventDelegate::measure(const QFontMetrics& metrics, const Paragraph& paragraph) const {
    if (!heights_.contains(paragraph)) {
        const auto& [text, room] = paragraph;
        const QRect wrapped = metrics.boundingRect(QRect(0, 0, room, 0), Qt::TextWordWrap, breakable(text));
        heights_.insert(paragraph, new int(wrapped.height() + kEventGap));
    }
    return *heights_[paragraph];
}

} // namespace lab
