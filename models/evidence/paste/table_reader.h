#pragma once

#include "models/evidence/paste/paste_draft.h"
#include "models/evidence/paste/table_finder.h"

namespace lab {

/// Reads the tables of kafka-consumer-groups, kafka-share-groups and rpk.
///
/// A `read` function takes the next lines of the text if they are of its kind, and says whether they were.
/// All throw InputError.
class TableReader {
    Q_DECLARE_TR_FUNCTIONS(TableReader)

public:
    TableReader(PastedText& text, PasteDraft& draft) : text_(text), finder_(text), draft_(draft) {}

    bool readHeader();
    bool readRow();
    bool readRowWithoutHeader();
    /// Skips a line that no reader wants. If it could be part of a table, it is reported or refused.
    void skipLine();
    void closeTable();

    /// The line of the last header, or 0.
    int lastHeader() const { return lastHeader_; }

private:
    struct Table {
        TableLayout layout;
        int line = 0;
        bool isRead = true;
        /// The length of the longest line of the table that was wrapped.
        std::optional<qsizetype> wrapWidth;
        QString lastGroup;
        bool hasRows = false;
        bool hasOwners = false;
        /// How many lines have been passed over since its last row.
        int skipped = 0;
    };

    void open(TableLayout layout);
    void leaveUnread();
    void checkNotCutOff(const TableFinder::Row& row);
    void addGroupRow(const TableLayout::Row& row);
    void addPartitionRow(const TableLayout::Row& row);
    void take(int lines);
    bool isBrokenRow(const PastedLine& line) const;
    [[noreturn]] void refuseRow() const;
    [[noreturn]] static void refuseHeader(int line, const TableLayout& layout);

    PastedText& text_;
    TableFinder finder_;
    PasteDraft& draft_;
    /// The open table, to which the next rows belong.
    std::optional<Table> table_;
    int lastHeader_ = 0;
};

} // namespace lab
