#include "models/text/words.h"

#include <QLocale>
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <span>
#include <utility>

namespace lab {

using namespace std::chrono_literals;

namespace {

bool isHan(QChar letter) {
    return letter.script() == QChar::Script_Han;
}

bool isLatinOrDigit(QChar letter) {
    return letter.script() == QChar::Script_Latin || letter.isDigit() || letter == '_';
}

QString shortList(const QStringList& items, const QString& separator, const QString& andMore) {
    constexpr qsizetype kMostItems = 8;
    constexpr qsizetype kMostLetters = 130;
    qsizetype shown = items.size() <= kMostItems ? items.size() : kMostItems - 1;
    while (shown > 1 && items.first(shown).join(separator).size() > kMostLetters) {
        --shown;
    }
    const QString list = items.first(shown).join(separator);
    return shown == items.size() ? list : filled(andMore, list, items.size() - shown);
}

} // namespace

QString toText(Instant time) {
    const std::chrono::hh_mm_ss parts(time - kStart);
    const auto hours = parts.hours().count();
    const auto minutes = parts.minutes().count();
    const auto seconds = parts.seconds().count();
    return toText(hours > 0 ? fmt::format("{}:{:02}:{:02}", hours, minutes, seconds)
                            : fmt::format("{}:{:02}", minutes, seconds));
}

QString toText(Duration duration) {
    return Words::duration(duration);
}

QString Words::clock(Instant time) {
    return filled("%1.%2", time, ((time - kStart) % 1s) / 100ms);
}

QString Words::exactClock(Instant time) {
    return filled("%1.%2", time, toText(((time - kStart) % 1s).count()).rightJustified(3, '0'));
}

QString Words::countdown(Duration left) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(std::max(left, Duration::zero()));
    return seconds < 100s ? filled(tr("%1 s"), seconds.count()) : toText(kStart + seconds);
}

QString Words::duration(Duration duration) {
    const auto isSeveral = [duration](Duration unit) {
        return duration > unit && duration % unit == 0ms;
    };
    if (duration == 24h) {
        return tr("1 day");
    }
    if (isSeveral(24h)) {
        return filled(tr("%1 days"), duration / 24h);
    }
    if (duration == 1h || isSeveral(1h)) {
        return filled(tr("%1 h"), duration / 1h);
    }
    if (isSeveral(1min)) {
        return filled(tr("%1 min"), duration / 1min);
    }
    return duration >= 1s ? filled(tr("%1 s"), QString::number(toSeconds(duration), 'g', 10))
                          : filled(tr("%1 ms"), duration.count());
}

QString Words::list(const QStringList& items) {
    return shortList(items, tr(", "), tr("%1 and %2 more"));
}

QString Words::untranslatedList(const QStringList& items) {
    return shortList(items, ", ", "%1, +%2");
}

QString Words::partitionList(const std::vector<PartitionName>& partitions) {
    Names names;
    Partitions ids;
    for (const PartitionName& partition : partitions) {
        ids.push_back({names.topics.intern(partition.topic), partition.partition});
    }
    return partitionList(ids, names);
}

QString Words::partitionList(const Partitions& partitions, const Names& names) {
    return partitionList(partitions,
                         [&names](TopicPartition partition) { return toText(names.partition(partition)); });
}

QString Words::partitionList(const Partitions& partitions,
                             const std::function<QString(TopicPartition)>& nameOf) {
    return list(partitionRuns(partitions, nameOf));
}

QString adjoined(QString first, QString second) {
    if (first.size() > 1 && first.endsWith(' ') && isHan(first[first.size() - 2]) && !second.isEmpty() &&
        isHan(second.front())) {
        first.chop(1);
    } else if (second.size() > 1 && second.startsWith(' ') && isHan(second[1]) && !first.isEmpty() &&
               isHan(first.back())) {
        second.remove(0, 1);
    } else if (!first.isEmpty() && !second.isEmpty() &&
               ((isHan(first.back()) && isLatinOrDigit(second.front())) ||
                (isLatinOrDigit(first.back()) && isHan(second.front())))) {
        first += ' ';
    }
    return first += second;
}

QString filledWithTexts(const QString& pattern, std::initializer_list<QString> texts) {
    // A pattern that is not Chinese may be a command or a name, which must stay exact.
    const bool isChinese = std::ranges::any_of(pattern, isHan);
    QString text;
    bool isAfterLoneSpace = false;
    const auto append = [&](const QString& part) {
        // A space between two values is all that tells them apart.
        const bool keepsSpace = std::exchange(isAfterLoneSpace, part == " ");
        if (isChinese && !keepsSpace) {
            text = adjoined(std::move(text), part);
        } else {
            text += part;
        }
    };
    qsizetype copied = 0;
    for (qsizetype at = pattern.indexOf('%'); at >= 0 && at + 1 < pattern.size();
         at = pattern.indexOf('%', at + 1)) {
        if (const int number = pattern[at + 1].digitValue(); number > 0 && number <= std::ssize(texts)) {
            append(pattern.sliced(copied, at - copied));
            append(std::span(texts)[static_cast<std::size_t>(number - 1)]);
            copied = at + 2;
        }
    }
    append(pattern.sliced(copied));
    return text;
}

QStringList Words::partitionRuns(const Partitions& partitions,
                                 const std::function<QString(TopicPartition)>& nameOf) {
    QStringList runs;
    for (std::size_t first = 0; first < partitions.size();) {
        TopicPartition last = partitions[first];
        std::size_t next = first + 1;
        while (next < partitions.size() &&
               partitions[next] == TopicPartition{last.topic, last.partition + 1}) {
            last = partitions[next++];
        }
        const QString name = nameOf(partitions[first]);
        runs << (next == first + 1 ? name : filled(tr("%1..%2"), name, last.partition));
        first = next;
    }
    return runs;
}

QString Words::partitions(std::int64_t count) {
    return count == 1 ? tr("1 partition") : filled(tr("%1 partitions"), count);
}

QString Words::members(std::int64_t count) {
    return count == 1 ? tr("1 member") : filled(tr("%1 members"), count);
}

QString Words::records(std::int64_t count) {
    return count == 1 ? tr("1 record") : filled(tr("%1 records"), count);
}

QString Words::segments(std::int64_t count) {
    return count == 1 ? tr("1 segment") : filled(tr("%1 segments"), count);
}

QString Words::measured(Duration duration) {
    if (duration < 1s) {
        return filled(tr("%1 ms"), duration.count());
    }
    return duration < 100s ? filled(tr("%1 s"), QString::number(toSeconds(duration), 'f', 1))
                           : toText(kStart + duration);
}

QString Words::bytes(std::int64_t count) {
    return count < 1024 ? filled(tr("%1 B"), count) : QLocale::c().formattedDataSize(count, 1);
}

QString Words::partitionSummary(Partitions partitions, const Names& names) {
    names.sort(partitions);
    std::ranges::stable_partition(partitions,
                                  [](TopicPartition partition) { return !isInternal(partition.topic); });
    QStringList counted;
    for (const TopicId topic : {kOffsetsTopic, kShareStateTopic, kTransactionStateTopic}) {
        if (const std::int64_t count = std::ranges::count(partitions, topic, &TopicPartition::topic);
            count > 1) {
            std::erase_if(partitions, [topic](TopicPartition partition) { return partition.topic == topic; });
            counted << filled(tr("%1 of %2"), Words::partitions(count), names.topics[topic]);
        }
    }
    if (counted.isEmpty() || partitions.empty()) {
        return counted.isEmpty() ? partitionList(partitions, names) : list(counted);
    }
    return filled(tr("%1 and %2"), partitionList(partitions, names), list(counted));
}

QString Words::offsets(const QString& partition, Offset from, Offset to) {
    return to - from == 1 ? filled("%1@%2", partition, from)
                          : filled(tr("%1@%2..%3"), partition, from, to - 1);
}

QString Words::brokerList(const Brokers& brokers) {
    QStringList numbers;
    for (const BrokerId broker : brokers) {
        numbers << toText(broker);
    }
    return numbers.isEmpty() ? "–" : numbers.join(tr(", "));
}

QString Words::sentences(const QString& first, const QString& second) {
    return first.isEmpty() || second.isEmpty() ? first + second : filled(tr("%1 %2"), first, second);
}

QString Words::brokers(std::int64_t count) {
    return count == 1 ? tr("1 broker") : filled(tr("%1 brokers"), count);
}

} // namespace lab
