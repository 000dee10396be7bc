#include "gui/views/records/plain_cell_delegate.h"

#include "gui/theme/theme.h"

#include <QPainter>

namespace lab {

void PlainCellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const {
    constexpr int kPadding = 5;
    const QRect area = option.rect.adjusted(kPadding, 0, -kPadding, 0);
    const QStaticText& line = lineOf(index.data().toString(), area.width(), option);
    painter->setFont(option.font);
    painter->setPen(theme::ink());
    painter->drawStaticText(area.left(), area.top() + qRound((area.height() - line.size().height()) / 2),
                            line);
}

const QStaticText& PlainCellDelegate::lineOf(QString text, int width,
                                             const QStyleOptionViewItem& option) const {
    const std::pair cell(text, width);
    if (!lines_.contains(cell)) {
        auto* line = new QStaticText(
            option.fontMetrics.elidedText(text.replace('\n', ' '), option.textElideMode, width));
        line->setTextFormat(Qt::PlainText);
        line->prepare({}, option.font);
        lines_.insert(cell, line);
    }
    return *lines_[cell];
}

} // namespace lab
