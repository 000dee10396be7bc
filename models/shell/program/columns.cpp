#include "models/shell/program/columns.h"

namespace lab::shell {

Columns& Columns::add(const QString& heading, qsizetype width, Width kind) {
    return addIf(true, heading, width, kind);
}

Columns& Columns::addIf(bool isShown, const QString& heading, qsizetype width, Width kind) {
    columns_.push_back({heading, width, kind, isShown});
    return *this;
}

QString Columns::text(QChar separator) const {
    std::vector<QStringList> lines(rows_.size() + 1);
    for (qsizetype index = 0; index < std::ssize(columns_); ++index) {
        const Column& column = columns_[static_cast<std::size_t>(index)];
        if (!column.isShown) {
            continue;
        }
        qsizetype width = column.width;
        for (const QStringList& row : rows_) {
            width = column.kind == Width::Growing ? std::max(width, row[index].size()) : width;
        }
        lines.front() << column.heading.leftJustified(width);
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            lines[row + 1] << rows_[row][index].leftJustified(width);
        }
    }

    QStringList texts;
    for (const QStringList& cells : lines) {
        texts << cells.join(separator);
    }
    return texts.join('\n');
}

QString numberOrDash(std::optional<std::int64_t> number) {
    return number ? QString::number(*number) : kNoValue;
}

QString commaList(const Brokers& brokers) {
    QStringList ids;
    for (const BrokerId broker : brokers) {
        ids << QString::number(broker.value);
    }
    return ids.join(',');
}

} // namespace lab::shell
