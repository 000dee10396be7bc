#pragma once

#include "broker/core/names.h"
#include "broker/core/time.h"

#include <QCoreApplication>
#include <QStringList>

namespace lab {

/// What a fact of a run comes to, both to be compared and to be put into a sentence.
struct Value {
    enum class Kind {
        /// Also the outcome of a comparison: 1 if it holds, and 0 if not.
        Number,
        Span,
        Time,
        /// Any number of them.
        Names,
    };

    static Value number(std::integral auto number) {
        return measure(Kind::Number, static_cast<std::int64_t>(number));
    }
    static Value span(Duration span) { return measure(Kind::Span, span.count()); }
    static Value time(Instant time) { return measure(Kind::Time, (time - kStart).count()); }
    static Value measure(Kind kind, std::int64_t amount);
    /// An empty name is none.
    static Value name(std::string_view name);
    static Value list(QStringList names);
    static Value partitions(const Partitions& partitions, const Names& names);
    static Value broker(std::optional<BrokerId> broker);

    /// As a scenario file has it: exact, and the same in every language.
    QStringList written() const;

    Kind kind = Kind::Names;
    /// Of a span or a time, in milliseconds.
    std::int64_t amount = 0;
    QStringList names;
    /// In the current language.
    QString text;

    Q_DECLARE_TR_FUNCTIONS(Value)
};

} // namespace lab
