#include "models/io/errors.h"
#include "models/lesson/expression.h"
#include "models/scenario/field.h"
#include "models/scenario/limits.h"
#include "models/text/durations.h"
#include "models/text/spelling.h"
#include "models/text/words.h"

#include <QRegularExpression>

namespace lab {

namespace {

class ExpressionParser {
    Q_DECLARE_TR_FUNCTIONS(ExpressionParser)

public:
    ExpressionParser(const QString& text, int line) : text_(text.trimmed()), line_(line) {
        // Names have dashes and dots in them, so + and - are operators only between spaces.
        static const QRegularExpression token(R"("[^"]*"|[=!<>]=|[^\s(),@\[\]"=!<>]+|\S)");
        if (text.size() > limits::kExpressionLength) {
            throw InputError({line, filled(tr("a fact or condition has more than the limit of %1 characters"),
                                           limits::kExpressionLength)});
        }
        for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
            tokens_ << match.captured();
        }
    }

    Expression whole() {
        Expression expression = comparison();
        while (take("and")) {
            expression = combine(Expression::Operator::And, requireCondition(expression),
                                 requireCondition(comparison()));
        }
        if (!tokens_.isEmpty()) {
            failAtNext();
        }
        expression.source = text_;
        return expression;
    }

    Expression requireCondition(Expression expression) const {
        if (expression.operation <= Expression::Operator::Minus) {
            fail(tr("a condition compares two things with ==, !=, <, <=, >, >= or has"));
        }
        return expression;
    }

private:
    [[noreturn]] void fail(const QString& cause) const {
        throw InputError({line_, filled(tr("in \"%1\": %2"), text_, cause)});
    }

    [[noreturn]] void failAtNext() const {
        fail(tokens_.isEmpty() ? tr("it ends too soon")
                               : filled(tr("\"%1\" was not expected there"), tokens_.front()));
    }

    bool take(const QString& token) {
        const bool isNext = tokens_.value(0) == token;
        tokens_.remove(0, isNext ? 1 : 0);
        return isNext;
    }

    std::optional<Expression::Operator> takeOperator(Expression::Operator first, Expression::Operator last) {
        for (auto index = static_cast<qsizetype>(first); index <= static_cast<qsizetype>(last); ++index) {
            if (take(operatorNames()[index])) {
                return static_cast<Expression::Operator>(index);
            }
        }
        return std::nullopt;
    }

    QString takeWord() {
        static const QRegularExpression word(R"(^(".*"|[^(),@\[\]"=!<>]+)$)");
        if (!tokens_.value(0).contains(word)) {
            failAtNext();
        }
        return tokens_.takeFirst();
    }

    /// Calls `read` for each comma-separated item, up to the closing bracket.
    template <typename Read>
    void readItems(const char* closing, Read read) {
        for (bool isFirst = true; !take(closing); isFirst = false) {
            if (!isFirst && !take(",")) {
                failAtNext();
            }
            read();
        }
    }

    Expression combine(Expression::Operator operation, Expression left, Expression right) const {
        return {.line = line_, .operation = operation, .operands = {std::move(left), std::move(right)}};
    }

    Expression comparison() {
        const Expression left = sum();
        const auto operation = takeOperator(Expression::Operator::Equal, Expression::Operator::Has);
        return operation ? combine(*operation, left, sum()) : left;
    }

    Expression sum() {
        Expression total = term();
        while (const auto operation = takeOperator(Expression::Operator::Plus, Expression::Operator::Minus)) {
            total = combine(*operation, total, term());
        }
        return total;
    }

    Expression term() {
        Expression result{.line = line_};
        if (take("[")) {
            readItems("]", [&] { result.literal.names << takeWord().remove('"'); });
            return result;
        }
        const QString word = takeWord();
        if (!take("(")) {
            result.literal = literalOf(word);
            return result;
        }
        result.fact = &factNamed(word);
        readItems(")", [&] { result.operands.push_back(sum()); });
        if (result.operands.size() > result.fact->arguments) {
            fail(filled(tr("%1() has too much between its brackets"), word));
        }
        result.step = take("@") ? takeWord() : QString();
        return result;
    }

    static Value literalOf(QString word) {
        bool isNumber = false;
        if (const int number = word.toInt(&isNumber); isNumber) {
            return Value::number(number);
        }
        if (const std::optional<Duration> span = parseDuration(word); span && *span <= limits::kDuration) {
            return Value::span(*span);
        }
        return word == "none" ? Value::list({}) : Value::list({word.remove('"')});
    }

    const Fact& factNamed(const QString& word) const {
        QStringList names;
        for (const Fact& fact : allFacts()) {
            names << fact.name;
        }
        const std::optional<qsizetype> found = findLoosely(word, names);
        if (!found) {
            fail(Words::sentences(filled(tr("there is no fact %1()."), word), Field::hint(word, names)));
        }
        return allFacts()[static_cast<std::size_t>(*found)];
    }

    QString text_;
    int line_;
    QStringList tokens_;
};

} // namespace

Expression Expression::parse(const QString& text, int line) {
    return ExpressionParser(text, line).whole();
}

Expression Expression::parseCondition(const QString& text, int line) {
    ExpressionParser parser(text, line);
    return parser.requireCondition(parser.whole());
}

} // namespace lab
