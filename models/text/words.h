#pragma once

#include "broker/core/names.h"
#include "broker/core/time.h"

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include <concepts>
#include <functional>
#include <initializer_list>
#include <string_view>

namespace lab {

inline QString toText(const QString& text) {
    return text;
}

inline QString toText(std::string_view text) {
    return QString::fromUtf8(text);
}

inline QString toText(const char* text) {
    return QString::fromUtf8(text);
}

inline QString toText(std::integral auto number) {
    return QString::number(number);
}

template <typename Tag, typename Value>
QString toText(const Id<Tag, Value>& id) {
    return toText(id.value);
}

/// As the window's clock shows it, in whole seconds: "1:02".
QString toText(Instant time);
/// As one would say it: "45 s", "5 min".
QString toText(Duration duration);

/// Chinese has a space between its own characters and Latin ones or digits, and none between its own. Which a
/// value starts and ends with is known only when it is put in. Texts in other scripts are joined as they are.
QString adjoined(QString first, QString second);
QString filledWithTexts(const QString& pattern, std::initializer_list<QString> texts);

/// Puts values in for %1, %2... in one pass, so that a "%2" in a user's name stays as it is.
template <typename... Values>
QString filled(const QString& pattern, const Values&... values) {
    return filledWithTexts(pattern, {toText(values)...});
}

/// Phrases that many sentences share.
class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    /// To a tenth of a second: "1:02.4".
    static QString clock(Instant time);
    /// To the millisecond: "1:02.405".
    static QString exactClock(Instant time);
    /// Rounded up to whole seconds, as a countdown is.
    static QString countdown(Duration left);
    static QString duration(Duration duration);
    /// As a stopwatch would give it: "3 ms", "8.1 s".
    static QString measured(Duration duration);
    /// "512 B", "16.0 KiB"
    static QString bytes(std::int64_t count);

    /// "C0, C1, C2", cut short if it is long.
    static QString list(const QStringList& items);
    /// Like list(), but the same in every language, so that it can go into tables too.
    static QString untranslatedList(const QStringList& items);
    /// "first-0..2" and "first-6"
    static QStringList partitionRuns(const Partitions& partitions,
                                     const std::function<QString(TopicPartition)>& nameOf);
    /// "first-0..2, first-6", cut short if it is long. Runs are found in the given order.
    static QString partitionList(const Partitions& partitions, const Names& names);
    static QString partitionList(const std::vector<PartitionName>& partitions);
    static QString partitionList(const Partitions& partitions,
                                 const std::function<QString(TopicPartition)>& nameOf);

    /// Like partitionList(), but sorted. Several partitions of an internal topic are only counted, not
    /// listed.
    static QString partitionSummary(Partitions partitions, const Names& names);
    /// The records [from, to) of a partition: "first-0@7", "first-0@7..9".
    static QString offsets(const QString& partition, Offset from, Offset to);
    /// "0, 2, 1", or a dash for none.
    static QString brokerList(const Brokers& brokers);
    /// Joins two sentences, either of which may be empty.
    static QString sentences(const QString& first, const QString& second);

    static QString partitions(std::int64_t count);
    static QString members(std::int64_t count);
    static QString records(std::int64_t count);
    static QString segments(std::int64_t count);
    static QString brokers(std::int64_t count);
};

} // namespace lab
