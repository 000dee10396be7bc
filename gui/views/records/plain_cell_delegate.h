#pragma once

#include <QCache>
#include <QStaticText>
#include <QStyledItemDelegate>

namespace lab {

/// Draws a table's cell as one line of text, and remembers its layout. Qt's own delegate lays a text out
/// three times whenever it paints it, which is too slow for a table whose rows all move in every frame.
class PlainCellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    static constexpr int kCellsRemembered = 1000;

    const QStaticText& lineOf(QString text, int width, const QStyleOptionViewItem& option) const;

    /// By text and width.
    mutable QCache<std::pair<QString, int>, QStaticText> lines_{kCellsRemembered};
};

} // namespace lab
