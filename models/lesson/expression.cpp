#include "models/lesson/expression.h"

#include "models/io/errors.h"
#include "models/text/words.h"

namespace lab {

namespace {

using Operator = Expression::Operator;

QStringList namesIn(const Value& value) {
    return value.kind == Value::Kind::Names ? value.names : QStringList{value.text};
}

Value arithmetic(Operator operation, const Value& left, const Value& right) {
    using Kind = Value::Kind;
    const bool isShift = left.kind == Kind::Time && right.kind == Kind::Span;
    if (left.kind == Kind::Names || (left.kind != right.kind && !isShift)) {
        throw InputError(
            filled(Expression::tr("%1 and %2 cannot be added or subtracted"), left.text, right.text));
    }
    return Value::measure(right.kind == Kind::Time ? Kind::Span : left.kind,
                          operation == Operator::Plus ? left.amount + right.amount
                                                      : left.amount - right.amount);
}

/// A time compares with a span as the time since the start. Names, including "none", are only equal or
/// unequal, never more or less.
std::partial_ordering orderOf(const Value& left, const Value& right) {
    using Kind = Value::Kind;
    if (left.kind == Kind::Names || right.kind == Kind::Names) {
        return namesIn(left) == namesIn(right) ? std::partial_ordering::equivalent
                                               : std::partial_ordering::unordered;
    }
    if ((left.kind == Kind::Number) != (right.kind == Kind::Number)) {
        throw InputError(filled(Expression::tr("%1 and %2 cannot be compared; a time needs its unit"),
                                left.text, right.text));
    }
    return left.amount <=> right.amount;
}

bool satisfies(Operator operation, const Value& left, const Value& right) {
    switch (operation) {
    case Operator::Equal:
        return std::is_eq(orderOf(left, right));
    case Operator::Unequal:
        return std::is_neq(orderOf(left, right));
    case Operator::AtMost:
        return std::is_lteq(orderOf(left, right));
    case Operator::AtLeast:
        return std::is_gteq(orderOf(left, right));
    case Operator::Less:
        return std::is_lt(orderOf(left, right));
    case Operator::Greater:
        return std::is_gt(orderOf(left, right));
    default:
        return std::ranges::all_of(namesIn(right),
                                   [&](const QString& name) { return left.names.contains(name); });
    }
}

Value valueOf(const Expression& expression, const FactSource& present) {
    const FactSource factSource{expression.step.isEmpty() ? present.scene
                                                          : sceneNamed(expression.step, present.earlier),
                                present.earlier};
    if (expression.operation == Operator::And) {
        // The second operand is evaluated only if the first holds, so the first can guard against asking
        // about what does not exist yet.
        return Value::number(
            expression.operands[0].holds(factSource) && expression.operands[1].holds(factSource) ? 1 : 0);
    }
    std::vector<Value> values;
    values.reserve(expression.operands.size());
    for (const Expression& operand : expression.operands) {
        values.push_back(valueOf(operand, factSource));
    }
    if (expression.fact != nullptr) {
        return expression.fact->answer(
            {expression.fact->name, std::move(values), factSource.scene, factSource.earlier});
    }
    if (expression.operation == Operator::None) {
        const Value& literal = expression.literal;
        return literal.kind == Value::Kind::Names ? Value::list(literal.names)
                                                  : Value::measure(literal.kind, literal.amount);
    }
    if (expression.operation <= Operator::Minus) {
        return arithmetic(expression.operation, values[0], values[1]);
    }
    return Value::number(satisfies(expression.operation, values[0], values[1]) ? 1 : 0);
}

} // namespace

Value Expression::evaluate(const FactSource& factSource) const {
    try {
        return valueOf(*this, factSource);
    } catch (const InputError& error) {
        throw InputError({line, error.diagnostic().cause});
    }
}

QString Expression::workedOut(const FactSource& factSource) const {
    if (operation == Operator::And) {
        return operands[operands[0].holds(factSource) ? 1 : 0].workedOut(factSource);
    }
    return filled("%1 %2 %3", operands[0].evaluate(factSource).text,
                  operatorNames()[static_cast<qsizetype>(operation)], operands[1].evaluate(factSource).text);
}

} // namespace lab
