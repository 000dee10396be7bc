#include "models/import/member_ids.h"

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

} // namespace lab
