#include "models/evidence/paste/table_reader.h"

#include "models/evidence/paste/member_ids.h"
#include "models/text/words.h"

#include <ranges>

namespace lab {

namespace {

/// After this many lines of other text, a table has surely ended.
constexpr int kMostLinesBetweenRows = 20;

/// Whether the line is a warning or log message that a tool prints beside its output.
bool isToolMessage(const QString& text) {
    static const QRegularExpression message(
        R"(^\[?(?:WARN|WARNING|INFO|DEBUG|ERROR|Warning|Error|Note)[\]: ])");
    return text.contains(message);
}

} // namespace

bool TableReader::readHeader() {
    std::optional<TableFinder::Header> header = finder_.header();
    if (!header) {
        return false;
    }
    if (TableColumns::isCutOff(header->layout.columns().back())) {
        refuseHeader(text_.line().number, header->layout);
    }
    open(std::move(header->layout));
    lastHeader_ = table_->line;
    take(header->lines);
    return true;
}

bool TableReader::readRow() {
    const std::optional<TableFinder::Row> found =
        table_ && table_->isRead ? finder_.row(table_->layout, table_->wrapWidth) : std::nullopt;
    if (!found) {
        return false;
    }
    const TableLayout::Row& row = found->match.row;
    checkNotCutOff(*found);
    if (table_->layout.kind() == TableLayout::Kind::Placement) {
        addPartitionRow(row);
    } else {
        addGroupRow(row);
    }
    if (!table_->hasRows && table_->isRead && table_->layout.has("LOG-START-OFFSET")) {
        draft_.assumptions << tr(
            "LOG-START-OFFSET is left out, because a scenario cannot say where a log starts.");
    }
    table_->hasRows = true;
    take(found->lines);
    return true;
}

bool TableReader::readRowWithoutHeader() {
    const bool isInTable = table_ && !text_.line().followsGap && (!table_->isRead || table_->skipped == 0);
    std::optional<TableLayout> layout = isInTable ? std::nullopt : finder_.guessLayout();
    if (!layout) {
        return false;
    }
    if (table_ && table_->isRead && !table_->hasRows) {
        refuseRow();
    }
    draft_.assumptions << filled(tr("Line %1 has no header above it, so its columns are taken to be %2."),
                                 text_.line().number, layout->columns().join(' '));
    open(std::move(*layout));
    if (!readRow()) {
        text_.skip();
    }
    return true;
}

void TableReader::skipLine() {
    static const QRegularExpression numbers(R"(\d [\d-])");
    static const QRegularExpression numberOrDash(R"( [\d-])");
    const PastedLine& line = text_.line();
    if (finder_.isAtForeignHeader()) {
        open(TableLayout(TableColumns::namedIn(line.text)));
        if (table_->isRead) {
            leaveUnread();
        }
    } else if (table_ && !table_->isRead) {
        // An unread table is reported once, at its header, so its rows are skipped. Prose after a gap ends
        // the table.
        if (line.followsGap && !line.text.contains(numberOrDash)) {
            closeTable();
        }
    } else if (isBrokenRow(line)) {
        refuseRow();
    } else if (table_ && !isToolMessage(line.text)) {
        if (!table_->hasRows || (table_->skipped == 0 && !line.followsGap) || line.text.contains(numbers)) {
            draft_.strayLines.push_back(line.number);
        }
        if (++table_->skipped > kMostLinesBetweenRows) {
            closeTable();
        }
    }
    text_.skip();
}

void TableReader::closeTable() {
    table_.reset();
}

void TableReader::open(TableLayout layout) {
    const TableLayout::Kind kind = layout.kind();
    table_ = Table{.layout = std::move(layout), .line = text_.line().number};
    draft_.hasKafka4Output = draft_.hasKafka4Output || table_->layout.isOfKafka4();
    // The state of a streams group is printed just as that of a share group is, without a strategy.
    const bool mayBeOfStreams =
        kind == TableLayout::Kind::State && !table_->layout.has("ASSIGNMENT-STRATEGY") &&
        !table_->layout.isOfShareGroup() && !draft_.isAboutShareGroups &&
        std::ranges::none_of(draft_.groups | std::views::values, &GroupTables::isShare);
    if (mayBeOfStreams || kind == TableLayout::Kind::Other) {
        leaveUnread();
    }
}

void TableReader::leaveUnread() {
    table_->isRead = false;
    draft_.unread.push_back({table_->line, filled(tr("a table with the columns %1 is not read"),
                                                  table_->layout.columns().join(' '))});
}

void TableReader::checkNotCutOff(const TableFinder::Row& row) {
    const TableLayout::Row& cells = row.match.row;
    const bool hasOwner = cells.contains("CONSUMER-ID") || cells.contains("OWNER");
    if (table_->layout.endsEarly() && hasOwner && !isWholeMemberId(cells["CONSUMER-ID"])) {
        refuseHeader(table_->line, table_->layout);
    }
    const PastedLine& last = text_.line(row.lines - 1);
    // Only rpk, whose last column is the host, leaves the cells of a missing owner blank.
    const bool isOfRpk = table_->layout.columns().back() == "HOST" && !table_->layout.endsEarly();
    const bool lacksCells =
        row.match.fit == Fit::Short && !isOfRpk && !last.text.endsWith(" -") && !row.match.idsAgree();
    if (lacksCells && table_->hasOwners && text_.stopsIn(last)) {
        refuseRow();
    }
    if (lacksCells && !hasOwner && table_->layout.kind() == TableLayout::Kind::Offsets) {
        draft_.assumptions << filled(
            tr("In the table of line %1, a row that ends after its offsets is taken to have no owner."),
            table_->line);
    }
    table_->hasOwners = table_->hasOwners || hasOwner;
}

void TableReader::addGroupRow(const TableLayout::Row& row) {
    table_->lastGroup = row.value("GROUP", draft_.namedGroup);
    GroupTables& group = draft_.group(table_->lastGroup);
    // The members of a share group have the header of a consumer group's, but a colon in their assignment.
    if (table_->layout.isOfShareGroup() || draft_.isAboutShareGroups || row["ASSIGNMENT"].contains(':')) {
        group.markAsShare();
    }
    group.addRow(table_->line, table_->layout, row, text_.line().number);
}

void TableReader::addPartitionRow(const TableLayout::Row& row) {
    const QString topic = row.contains("TOPIC") ? row["TOPIC"] : draft_.topicOfOutput(table_->line);
    TopicDescriptions::Partition partition{.number = row["PARTITION"],
                                           .leader = row.value("LEADER", "none"),
                                           .replicas = row["REPLICAS"],
                                           .offline = row["OFFLINE-REPLICAS"]};
    if (table_->layout.has("ISR")) {
        partition.isr = row["ISR"];
    }
    if (row.contains("HIGH-WATERMARK")) {
        partition.logEnd = row["HIGH-WATERMARK"].toLongLong();
    }
    draft_.topics.addPartition(topic, partition, text_.line().number);
}

void TableReader::take(int lines) {
    for (int ahead = 0; ahead < lines - 1; ++ahead) {
        table_->wrapWidth = std::max(table_->wrapWidth.value_or(0), text_.line(ahead).spaced.size());
    }
    table_->skipped = 0;
    text_.skip(lines);
}

/// Whether the line looks like a damaged row. Skipping one would silently lose part of the group.
bool TableReader::isBrokenRow(const PastedLine& line) const {
    static const QRegularExpression namesAndNumbers(R"(^(?:\S+ )?[\w.-]+ \d+(?: [\d-]+)*$)");
    static const QRegularExpression threeNumbers(R"((?:(?:^| )-?\d[\d,.]*){3}(?: |$))");
    if (resemblesRow(line.text) || resemblesRow(line.spaced.simplified())) {
        return true;
    }
    if (!table_) {
        return false;
    }
    // Three words without a number after the group's name are a sentence about it.
    static const QRegularExpression sentence(R"(^\S+(?: [^\d ]+){3})");
    const QString& group = table_->lastGroup;
    const bool beginsLikeRow =
        !group.isEmpty() && (line.text.startsWith(group + ' ') || group.startsWith(line.text));
    const bool isRightUnder = table_->skipped == 0 && !line.followsGap && !line.text.isEmpty();
    return isRightUnder && ((beginsLikeRow && !line.text.contains(sentence)) ||
                            line.text.contains(namesAndNumbers) || line.text.contains(threeNumbers));
}

void TableReader::refuseRow() const {
    const int line = text_.line().number;
    if (!table_) {
        throw InputError(
            {line,
             tr("this looks like a row of a table, but its columns cannot be told; add the header line")});
    }
    throw InputError({line, filled(tr("this row does not fit the columns of line %1 (%2); is it cut off?"),
                                   table_->line, table_->layout.columns().join(' '))});
}

void TableReader::refuseHeader(int line, const TableLayout& layout) {
    throw InputError(
        {line, filled(tr("this header ends early, at %1; are the lines cut off?"), layout.columns().back())});
}

} // namespace lab
