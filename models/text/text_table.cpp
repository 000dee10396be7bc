#include "models/text/text_table.h"

#include <QChar>
#include <QList>

#include <algorithm>

namespace lab {

namespace {

/// A terminal gives a Chinese character two columns.
qsizetype columnsTakenBy(const QString& text) {
    return text.size() +
           std::ranges::count_if(text, [](QChar letter) { return letter.script() == QChar::Script_Han; });
}

} // namespace

QString TextTable::text() const {
    constexpr qsizetype kGap = 3;
    QList<qsizetype> widths(rows_.front().size());
    for (const QStringList& row : rows_) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], columnsTakenBy(row[column]));
        }
    }
    QString text;
    for (const QStringList& row : rows_) {
        text += row.front() + QString(widths.front() - columnsTakenBy(row.front()), ' ');
        for (qsizetype column = 1; column < row.size(); ++column) {
            text += QString(kGap + widths[column] - columnsTakenBy(row[column]), ' ') + row[column];
        }
        text += '\n';
    }
    return text;
}

} // namespace lab
