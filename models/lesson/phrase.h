#pragma once

#include "models/lesson/expression.h"

namespace lab {

/// Text with facts between braces, as in "C1 now reads {partitions(C1)}". "{{" is a brace itself.
class Phrase {
    Q_DECLARE_TR_FUNCTIONS(Phrase)

public:
    /// Throws InputError.
    Phrase(const QString& text, int line);

    QString spoken(const FactSource& factSource) const;
    /// Empty unless the phrase has a line break, as only Markdown does. Underscores and the values of facts
    /// are never markup.
    QString markdown(const FactSource& factSource) const;
    /// The phrase as a list of names. A phrase that is just one fact gives each of that fact's names.
    QStringList names(const FactSource& factSource) const;
    const std::vector<Expression>& facts() const { return facts_; }

private:
    QString joined(const FactSource& factSource, QString (*textOf)(const Value& value),
                   QString (*join)(QString first, QString second)) const;

    /// The literal text before each fact, and after the last one.
    QStringList words_;
    std::vector<Expression> facts_;
};

} // namespace lab
