#pragma once

#include "gui/canvas/canvas.h"

#include <vector>

namespace lab {

/// Draws rows of text under a title and column heads, from the top of an area down.
class Table {
public:
    struct Column {
        QString title;
        /// The column's fraction of the table's width.
        qreal share = 0;
        Qt::Alignment align = Qt::AlignLeft;
    };

    /// A column that is too narrow for its title takes room from the others.
    Table(Canvas& canvas, const QRectF& area, std::vector<Column> columns);

    static qreal heightFor(std::size_t rows);
    static std::size_t rowsIn(qreal height);

    void head(const QString& title, const QString& remark);
    std::size_t rowsLeft() const;
    const QRectF& nextRow();
    QRectF cell(std::size_t column) const;
    void write(std::size_t column, const QString& text, TextStyle style);
    /// Names the column, from its head down to the current row, so that a lesson can highlight it.
    void markColumn(std::size_t column, const QString& name);

private:
    static constexpr qreal kTitleHeight = 34;
    static constexpr qreal kRowHeight = 23;

    Canvas& canvas_;
    QRectF rest_;
    QRectF row_;
    qreal headTop_ = 0;
    std::vector<Column> columns_;
};

} // namespace lab
