#pragma once

#include "models/evidence/paste/table_layout.h"

namespace lab {

/// Finds a header or a row at the next line of a text, over as many lines as it was wrapped into.
class TableFinder {
public:
    struct Header {
        TableLayout layout;
        int lines = 1;
    };

    struct Row {
        TableLayout::Match match;
        int lines = 1;
    };

    explicit TableFinder(const PastedText& text) : text_(text) {}

    /// Finds a header whose columns are all known, except for one or two that a later version of the tool may
    /// have added.
    std::optional<Header> header() const;
    /// Whether the line looks like the header of some other tool's table.
    bool isAtForeignHeader() const;
    /// `wrapWidth` is the length at which the table's earlier lines were wrapped, if any were.
    std::optional<Row> row(const TableLayout& layout, std::optional<qsizetype> wrapWidth) const;
    /// The usual layout that fits best, for a row that has no header above it.
    std::optional<TableLayout> guessLayout() const;

private:
    std::optional<TableLayout::Match> readJoined(const TableLayout& layout, const QString& joined) const;
    bool seemsCutAtEdge(int lines, std::optional<qsizetype> wrapWidth) const;

    const PastedText& text_;
};

} // namespace lab
