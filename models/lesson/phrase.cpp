#include "models/lesson/phrase.h"

#include "models/io/errors.h"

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

QString Phrase::joined(const FactSource& factSource, QString (*textOf)(const Value& value)) const {
    QString text = words_.front();
    for (std::size_t index = 0; index < facts_.size(); ++index) {
        text += textOf(facts_[index].evaluate(factSource)) + words_[static_cast<qsizetype>(index) + 1];
    }
    return text;
}

QString Phrase::spoken(const FactSource& factSource) const {
    return joined(factSource, [](const Value& value) { return value.text; });
}

QStringList Phrase::names(const FactSource& factSource) const {
    if (facts_.size() == 1 && words_.join(QString()).isEmpty()) {
        return facts_.front().evaluate(factSource).written();
    }
    return {joined(factSource, [](const Value& value) { return value.written().join(", "); })};
}

} // namespace lab
