#include "models/evidence/paste/table_layout.h"

#include "models/evidence/paste/member_ids.h"

namespace lab {

namespace {

/// The tools write a missing value in several ways. In a column of names, though, a word such as "none" may
/// be a real name.
bool meansNothing(const QString& column, const QString& cell) {
    static const QStringList names{"GROUP", "TOPIC", "CLIENT-ID", "STATE"};
    static const QStringList nothings{"unknown", "none", "N/A"};
    const bool isNoOffset = cell == "-1" && column != "LAG";
    return cell.isEmpty() || cell == "-" ||
           (!names.contains(column) && (isNoOffset || nothings.contains(cell)));
}

/// Whether the match has mistaken another row, or columns that the header lacks, for a name or a remark.
bool swallowsRow(const QRegularExpressionMatch& match, qsizetype columns) {
    const QStringList captures = match.capturedTexts();
    return std::any_of(captures.begin() + 1, captures.end(), hasOffsets) ||
           resemblesRow(captures.value(columns + 1));
}

} // namespace

std::tuple<Fit, int, Fit> TableLayout::Match::rank() const {
    const int evidence = idsAgree() ? 2 : isWholeMemberId(row.value("CONSUMER-ID")) ? 1 : 0;
    // Among fits that have every cell, well-formed ids count for more than the strictness of the fit.
    return {std::min(fit, Fit::Masked), evidence, fit};
}

bool TableLayout::Match::idsAgree() const {
    const std::optional<QString> prefix = prefixOfClassicId(row.value("CONSUMER-ID"));
    return prefix == row.value("GROUP-INSTANCE-ID", row.value("CLIENT-ID"));
}

TableLayout::TableLayout(QStringList columns, const QString& header)
    : columns_(std::move(columns)), kind_(findKind()), hasCommas_(header.contains(',')) {
    static const QRegularExpression name(R"((?<!\S)[#A-Za-z]\S*)");
    for (const QRegularExpressionMatch& match : name.globalMatch(header)) {
        starts_ << match.capturedStart();
    }
    if (starts_.size() != columns_.size() || header.contains('\t')) {
        starts_.clear();
    }
    for (const Fit fit : {Fit::Exact, Fit::Spaced, Fit::Masked, Fit::Remarked, Fit::Short}) {
        patterns_.emplace_back(fit, TableColumns::rowPattern(columns_, fit));
    }
}

std::optional<TableLayout::Match> TableLayout::read(QString text) const {
    // Up to Kafka 1.0, a long member id runs into the slash with which the host begins.
    static const QRegularExpression fusedHost(QString("(%1)/").arg(kClassicIdEnd));
    static const QRegularExpression comma(" ?, ?");
    if (has("HOST")) {
        text.replace(fusedHost, "\\1 /");
    }
    if (hasCommas_) {
        text.replace(comma, " ");
    }
    for (const auto& [fit, pattern] : patterns_) {
        const QRegularExpressionMatch match = pattern.match(text);
        if (match.hasMatch() && (fit == Fit::Exact || !swallowsRow(match, columns_.size()))) {
            return Match{cellsOf(match), fit};
        }
    }
    return std::nullopt;
}

std::optional<TableLayout::Match> TableLayout::read(const PastedLine& line) const {
    const std::optional<QString> filledIn = line.hasBorders ? std::nullopt : withBlanksFilled(line.spaced);
    const std::optional<Match> match = filledIn ? read(filledIn->simplified()) : std::nullopt;
    return match ? match : read(line.text);
}

bool TableLayout::isOfShareGroup() const {
    return has("START-OFFSET") || has("ASSIGNMENT-EPOCH") || (has("MEMBER-EPOCH") && has("#PARTITIONS"));
}

TableLayout::Kind TableLayout::findKind() const {
    if (has("TOPIC") && has("PARTITION") && (has("CURRENT-OFFSET") || has("START-OFFSET")) &&
        !has("OFFSET-LAG")) {
        return Kind::Offsets;
    }
    if (has("CONSUMER-ID") && has("#PARTITIONS")) {
        return Kind::Members;
    }
    if (has("STATE") && has("#MEMBERS")) {
        return Kind::State;
    }
    return has("PARTITION") && has("LEADER") && has("REPLICAS") ? Kind::Placement : Kind::Other;
}

/// Puts a dash into each blank cell. Empty if no cell is blank, or if the other cells do not line up with the
/// header.
std::optional<QString> TableLayout::withBlanksFilled(QString spaced) const {
    while (spaced.back().isSpace()) {
        spaced.chop(1);
    }
    bool hasBlank = false;
    for (qsizetype column = 0; column < starts_.size() && starts_[column] < spaced.size(); ++column) {
        const qsizetype start = starts_[column];
        const qsizetype end = starts_.value(column + 1, spaced.size());
        if (column > 0 && spaced.mid(start - 1, end - start + 1).trimmed().isEmpty()) {
            spaced[start] = '-';
            hasBlank = true;
        } else if (spaced[start].isSpace() || (start > 0 && !spaced[start - 1].isSpace())) {
            return std::nullopt;
        }
    }
    return hasBlank ? std::optional(spaced) : std::nullopt;
}

TableLayout::Row TableLayout::cellsOf(const QRegularExpressionMatch& match) const {
    Row row;
    for (int column = 0; column < columns_.size(); ++column) {
        if (const QString cell = match.captured(column + 1); !meansNothing(columns_[column], cell)) {
            const bool hasSeparators = cell.contains(',') && TableColumns::isNumber(columns_[column]);
            row[columns_[column]] = hasSeparators ? QString(cell).remove(',') : cell;
        }
    }
    if (row.contains("CLIENT-ID")) {
        row["CLIENT-ID"] = clientIdWithoutRemark(row.value("CLIENT-ID"), row.value("CONSUMER-ID"));
    }
    return row;
}

bool resemblesRow(const QString& text) {
    static const QRegularExpression memberAndHost(
        QString(R"(%1 ?\S*/\S|(?:^| )%2 /\d)").arg(kClassicIdEnd, kKip848Id));
    static const QRegularExpression coordinatorAndState(
        R"(:\d+ ?\(\d+\) (?:\S+ )?(?:Stable|Empty|\w+Rebalance|Assigning|Reconciling) )");
    static const QRegularExpression leaderAndReplicas(R"(^\d+ -?\d+ (?:-?\d+ )?\[[\d ]+\])");
    return hasOffsets(text) || text.contains(memberAndHost) || text.contains(coordinatorAndState) ||
           text.contains(leaderAndReplicas);
}

} // namespace lab
