#include "models/evidence/paste/member_ids.h"

#include <QRegularExpression>

namespace lab {

std::optional<QString> prefixOfClassicId(const QString& memberId) {
    static const QRegularExpression end(QString(kClassicIdEnd) + '$');
    const qsizetype length = memberId.indexOf(end);
    return length < 0 ? std::nullopt : std::optional(memberId.first(length));
}

bool isKip848Id(const QString& memberId) {
    static const QRegularExpression form(QRegularExpression::anchoredPattern(QString(kKip848Id)));
    return memberId.contains(form);
}

bool isWholeMemberId(const QString& memberId) {
    return prefixOfClassicId(memberId) || isKip848Id(memberId);
}

bool isMaskedMemberId(const QString& memberId) {
    static const QRegularExpression mask(R"(\.\.\.|…|\*\*|[>\]]$|(?:^|-)(?:x{3,}|redacted|hidden|masked)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return memberId.contains(mask);
}

QString clientIdWithoutRemark(const QString& cell, const QString& memberId) {
    // Chinese has no space before a remark.
    static const QRegularExpression startOfRemark(R"([ (\[,;!?]|[^\x00-\x7F]|$)");
    const std::optional<QString> prefix = prefixOfClassicId(memberId);
    QString clientId = cell;
    for (const QRegularExpressionMatch& match : startOfRemark.globalMatch(cell)) {
        const qsizetype length = match.capturedStart();
        if (length > memberId.size()) {
            break;
        }
        const QString before = cell.first(length);
        if (length > 0 && (prefix ? before == *prefix : memberId.startsWith(before + '-'))) {
            clientId = before;
        }
    }
    return clientId;
}

QString DistinctMemberIds::of(const QString& memberId, const QString& host, const QString& clientId) {
    const bool isMasked = isMaskedMemberId(memberId);
    if (!isMasked && (host.isEmpty() || isWholeMemberId(memberId))) {
        return memberId;
    }
    // The client id tells members apart only if the member id is masked. Otherwise a differing client id more
    // likely means that the line is cut off.
    const QString client = isMasked ? clientId : QString();
    // What follows a known client id after a space is a remark.
    if (const auto known = ids_.find({memberId, host, client.section(' ', 0, 0)}); known != ids_.end()) {
        return known->second;
    }
    const auto [entry, isNew] = ids_.try_emplace({memberId, host, client}, memberId);
    if (isNew && ++counts_[memberId] > 1) {
        entry->second += '#' + QString::number(counts_[memberId]);
    }
    hasGuessed_ = hasGuessed_ || isMasked || entry->second != memberId;
    return entry->second;
}

} // namespace lab
