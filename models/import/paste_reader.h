#pragma once

#include "models/import/group_tables.h"
#include "models/import/topic_lines.h"

namespace lab {

/// Finds the output of kafka-consumer-groups and kafka-topics in a text, among prompts, warnings and log
/// lines.
class PasteReader {
    Q_DECLARE_TR_FUNCTIONS(PasteReader)

public:
    /// `topic` is for the layouts that name none. Throws InputError, which names the line.
    static Paste read(const QString& text, const std::optional<std::string>& topic = std::nullopt);

private:
    void readLine(const QString& text);
    bool readCommand(const QString& text);
    bool readRemark(const QString& text);
    void openTable(TableLayout layout);
    void addRow(const TableLayout::Row& row);
    [[noreturn]] void refuseRow() const;
    bool looksLikeRow(const QString& text) const;
    Paste finish(const std::optional<std::string>& topic);

    int line_ = 0;
    /// The table that rows belong to, the line of its header, and the group of its last row.
    std::optional<TableLayout> layout_;
    int header_ = 0;
    QString rowGroup_;
    /// The group that the last command or remark named, for the tables that have no GROUP column.
    QString namedGroup_;
    bool hasUnnamedGroup_ = false;
    std::map<GroupId, GroupTables> groups_;
    TopicLines topics_;
};

} // namespace lab
