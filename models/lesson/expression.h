#pragma once

#include "models/lesson/facts.h"

namespace lab {

/// Where the facts of a step come from.
struct FactSource {
    const Scene& scene;
    /// The scenes of earlier steps, to which an expression may refer by their ids.
    std::span<const Scene> earlier;
};

/// A question to a run, as in "lag(first-0) - lag(first-0)@start > 0". Its errors name its line.
struct Expression {
    enum class Operator {
        None,
        Plus,
        Minus,
        Equal,
        Unequal,
        AtMost,
        AtLeast,
        Less,
        Greater,
        Has,
        And,
    };

    /// Throws InputError.
    static Expression parse(const QString& text, int line);
    /// Like parse(), but the expression must be a comparison.
    static Expression parseCondition(const QString& text, int line);

    Value evaluate(const FactSource& factSource) const;
    bool holds(const FactSource& factSource) const { return evaluate(factSource).amount != 0; }
    /// The condition with what each side of it comes to, as in "3 > 5".
    QString workedOut(const FactSource& factSource) const;

    QString source;
    int line = 0;
    // An expression is a fact with `operands` as its arguments, an operation on two operands, or else a
    // literal.
    const Fact* fact = nullptr;
    Operator operation = Operator::None;
    std::vector<Expression> operands;
    Value literal;
    /// The id of the step at whose moment the fact is asked for; empty for the present one.
    QString step;

    Q_DECLARE_TR_FUNCTIONS(Expression)
};

/// The operators as lessons spell them, in the order of Expression::Operator.
inline QStringList operatorNames() {
    return {"", "+", "-", "==", "!=", "<=", ">=", "<", ">", "has", "and"};
}

} // namespace lab
