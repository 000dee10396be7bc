#include "gui/canvas/table.h"

namespace lab {

namespace {

constexpr qreal kCellPadding = 4;

TextStyle columnHeadStyle() {
    return {.size = 13, .color = theme::muted()};
}

} // namespace

Table::Table(Canvas& canvas, const QRectF& area, std::vector<Column> columns)
    : canvas_(canvas), rest_(area), columns_(std::move(columns)) {
    const auto spareOf = [&area](const Column& column) {
        return column.share -
               ((columnHeadStyle().widthOf(column.title) + (2 * kCellPadding) + 0.5) / area.width());
    };
    qreal lacking = 0;
    qreal spare = 0;
    for (const Column& column : columns_) {
        (spareOf(column) < 0 ? lacking : spare) += std::abs(spareOf(column));
    }
    if (lacking > 0 && lacking <= spare) {
        for (Column& column : columns_) {
            column.share -= spareOf(column) * (spareOf(column) < 0 ? 1 : lacking / spare);
        }
    }
}

qreal Table::heightFor(std::size_t rows) {
    return kTitleHeight + (static_cast<qreal>(rows + 1) * kRowHeight);
}

std::size_t Table::rowsIn(qreal height) {
    return static_cast<std::size_t>(std::max(0.0, (height - heightFor(0) + 0.5) / kRowHeight));
}

void Table::head(const QString& title, const QString& remark) {
    QRectF line = takeTop(rest_, kTitleHeight).adjusted(0, 8, 0, 0);
    takeLeft(line, canvas_.text(line, title, {.size = 15, .weight = QFont::DemiBold}) + 10);
    canvas_.textIfItFits(line, {remark, remark.section(" · ", -1)}, columnHeadStyle());
    headTop_ = nextRow().top();
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        write(column, columns_[column].title, columnHeadStyle());
    }
    canvas_.line(row_.bottomLeft(), row_.bottomRight(), QPen(theme::rule()));
}

std::size_t Table::rowsLeft() const {
    return static_cast<std::size_t>(std::max(0.0, (rest_.height() + 0.5) / kRowHeight));
}

const QRectF& Table::nextRow() {
    return row_ = takeTop(rest_, kRowHeight);
}

QRectF Table::cell(std::size_t column) const {
    QRectF rest = row_;
    for (std::size_t before = 0; before < column; ++before) {
        takeLeft(rest, columns_[before].share * row_.width());
    }
    return takeLeft(rest, columns_[column].share * row_.width()).adjusted(kCellPadding, 0, -kCellPadding, 0);
}

void Table::write(std::size_t column, const QString& text, TextStyle style) {
    style.align = columns_[column].align;
    style.elide = Qt::ElideMiddle;
    canvas_.text(cell(column), text, style.fittedTo(text, cell(column).width(), 10));
}

void Table::markColumn(std::size_t column, const QString& name) {
    QRectF area = cell(column).adjusted(-2, 0, 2, -2);
    area.setTop(headTop_ + 2);
    canvas_.mark(name, area);
}

} // namespace lab
