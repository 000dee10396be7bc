#include "models/lesson/value.h"

#include "models/text/durations.h"
#include "models/text/words.h"

namespace lab {

Value Value::measure(Kind kind, std::int64_t amount) {
    Value value{.kind = kind, .amount = amount, .text = toText(amount)};
    const Duration span(amount);
    if (kind == Kind::Time) {
        value.text = toText(kStart + span);
    } else if (kind == Kind::Span) {
        const bool isRound = span % std::chrono::seconds(1) == Duration::zero();
        value.text = isRound ? Words::duration(span) : Words::measured(span);
    }
    return value;
}

Value Value::name(std::string_view name) {
    return list(name.empty() ? QStringList() : QStringList{toText(name)});
}

Value Value::list(QStringList names) {
    QString text = names.isEmpty() ? tr("none") : Words::list(names);
    return {.names = std::move(names), .text = std::move(text)};
}

Value Value::partitions(const Partitions& partitions, const Names& names) {
    Value value = list({});
    for (const TopicPartition partition : partitions) {
        value.names << toText(names.partition(partition));
    }
    value.text = partitions.empty() ? value.text : Words::partitionList(partitions, names);
    return value;
}

Value Value::broker(std::optional<BrokerId> broker) {
    return name(broker ? brokerName(*broker) : "");
}

QStringList Value::written() const {
    if (kind == Kind::Names) {
        return names;
    }
    return {kind == Kind::Number ? QString::number(amount) : toText(formatDuration(Duration(amount)))};
}

} // namespace lab
