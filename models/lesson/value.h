#pragma once

#include "broker/core/names.h"
#include "broker/core/time.h"

#include <QCoreApplication>
#include <QStringList>

namespace lab {

/// What a fact of a run comes to, both to be compared and to be put into a sentence.
struct Value {
    enum class Kind {
        /// A condition also gives a number: 1 if it holds, and 0 if not.
        Number,
        Span,
        Time,
        /// A list of names, which may be empty.
        Names,
    };

    static Value number(std::integral auto number) {
        return measure(Kind::Number, static_cast<std::int64_t>(number));
    }
    static Value span(Duration span) { return measure(Kind::Span, span.count()); }
    static Value time(Instant time) { return measure(Kind::Time, (time - kStart).count()); }
    static Value measure(Kind kind, std::int64_t amount);
    /// An empty name gives the empty list, which reads "none".
    static Value name(std::string_view name);
    static Value list(QStringList names);
    static Value partitions(const Partitions& partitions, const Names& names);
    static Value broker(std::optional<BrokerId> broker);

    /// The value as a scenario file spells it: exact, and the same in every language.
    QStringList written() const;

    Kind kind = Kind::Names;
    /// The number; for a span or a time, in milliseconds.
    std::int64_t amount = 0;
    QStringList names;
    /// The value as it reads in a sentence, in the current language.
    QString text;

    Q_DECLARE_TR_FUNCTIONS(Value)
};

} // namespace lab
