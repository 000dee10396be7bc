#pragma once

#include <QString>
#include <QStringList>

#include <utility>
#include <vector>

namespace lab {

/// A table for the terminal, whose first column has labels and whose others have figures.
class TextTable {
public:
    explicit TextTable(QStringList heads) : rows_{std::move(heads)} {}

    /// A row has as many cells as there are heads.
    void add(QStringList cells) { rows_.push_back(std::move(cells)); }
    /// Each line ends in a line break.
    QString text() const;

private:
    std::vector<QStringList> rows_;
};

} // namespace lab
