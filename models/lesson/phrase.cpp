#include "models/lesson/phrase.h"

#include "models/io/errors.h"
#include "models/lesson/markdown_text.h"
#include "models/text/words.h"

#include <QRegularExpression>

namespace lab {

Phrase::Phrase(const QString& text, int line) : words_{QString()} {
    static const QRegularExpression piece(R"(\{\{|\{([^{}]*)\}|\{|[^{]+)");
    for (const QRegularExpressionMatch& match : piece.globalMatch(text)) {
        if (match.hasCaptured(1)) {
            facts_.push_back(Expression::parse(match.captured(1), line));
            words_ << QString();
        } else if (match.captured() == "{") {
            throw InputError({line, tr("a { is never closed; write {{ for a brace in the text")});
        } else {
            words_.back() += match.captured() == "{{" ? "{" : match.captured();
        }
    }
}

/// `join` sees to the spaces of Chinese prose. Without it, the parts follow each other as they are.
QString Phrase::joined(const FactSource& factSource, QString (*textOf)(const Value& value),
                       QString (*join)(QString first, QString second)) const {
    static const QRegularExpression han(R"(\p{Han})");
    const bool isChinese = join != nullptr && words_.join(QString()).contains(han);
    QString text = words_.front();
    for (std::size_t index = 0; index < facts_.size(); ++index) {
        const QString value = textOf(facts_[index].evaluate(factSource));
        const QString& after = words_[static_cast<qsizetype>(index) + 1];
        // A space between two values is all that tells them apart.
        const bool isAfterValue = index > 0 && words_[static_cast<qsizetype>(index)] == " ";
        text = isChinese && !isAfterValue ? join(text, value) : text + value;
        text = isChinese ? join(text, after) : text + after;
    }
    return text;
}

QString Phrase::spoken(const FactSource& factSource) const {
    return joined(factSource, [](const Value& value) { return value.text; }, adjoined).trimmed();
}

QString Phrase::markdown(const FactSource& factSource) const {
    if (!words_.join(QString()).contains('\n')) {
        return {};
    }
    return hiddenFromMarkdown(
        joined(
            factSource, [](const Value& value) { return hiddenFromMarkdown(value.text); }, adjoined),
        u"_");
}

QStringList Phrase::names(const FactSource& factSource) const {
    if (facts_.size() == 1 && words_.join(QString()).isEmpty()) {
        return facts_.front().evaluate(factSource).written();
    }
    return {joined(factSource, [](const Value& value) { return value.written().join(", "); }, nullptr)};
}

} // namespace lab
