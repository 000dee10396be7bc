#include "models/evidence/paste/kafka_topics_reader.h"

#include "models/text/words.h"

namespace lab {

namespace {

/// A topic's summary with many settings can be wrapped into many lines.
constexpr int kMostLinesOfTopic = 40;

/// Where the tool's own words begin, after a bullet or the like, or -1 if the line has none.
qsizetype startOfTopicLine(const QString& text) {
    static const QRegularExpression start(R"(^Topic ?:|\bTopic ?:(?=.*\bPartition(?:Count)? ?:))",
                                          QRegularExpression::CaseInsensitiveOption);
    return text.indexOf(start);
}

qsizetype startOfBarePartition(const QString& text) {
    static const QRegularExpression start(R"(\bPartition ?: ?\d+ Leader ?:)",
                                          QRegularExpression::CaseInsensitiveOption);
    return text.indexOf(start);
}

} // namespace

bool KafkaTopicsReader::read() {
    const PastedLine& first = text_.line();
    const qsizetype topicStart = startOfTopicLine(first.text);
    const qsizetype start = topicStart >= 0 ? topicStart : startOfBarePartition(first.text);
    if (start < 0) {
        return false;
    }

    // No value has a space in it, so wrapped lines are joined without one, wherever they were cut.
    QString joined = first.text.mid(start);
    Fields fields = fieldsOf(joined);
    int lines = 1;
    for (int ahead = 1; ahead < kMostLinesOfTopic && text_.has(ahead) && ahead <= lines + 2; ++ahead) {
        const PastedLine& next = text_.line(ahead);
        joined += next.text;
        Fields longer = fieldsOf(joined);
        if (startOfTopicLine(next.text) >= 0 || !longer.repeatedName.isEmpty()) {
            break;
        }
        if (continuesIn(next, fields, longer)) {
            fields = std::move(longer);
            lines = ahead + 1;
        }
    }

    if (!fields.repeatedName.isEmpty()) {
        throw InputError({first.number, filled(tr("this line has %1 twice; have two lines run together?"),
                                               fields.repeatedName)});
    }
    if (fields.values.contains("partition")) {
        addPartition(fields, first.number);
    } else if (fields.values.contains("partitioncount")) {
        addSummary(fields.values, first.number);
    } else {
        // People also write "Topic: orders" as a caption.
        draft_.strayLines.push_back(first.number);
    }
    text_.skip(lines);
    return true;
}

KafkaTopicsReader::Fields KafkaTopicsReader::fieldsOf(const QString& text) {
    static const QRegularExpression spaceInField(" ?([:,]) ?");
    static const QRegularExpression name(
        R"((TopicId|Topic|PartitionCount|ReplicationFactor|Configs|Partition|Leader|(?:Adding ?|Removing ?|)"
        R"(Offline ?)?Replicas|Isr|LastKnownElr|Elr|MarkedForDeletion|Offline|(?:Live)?Observers):)",
        QRegularExpression::CaseInsensitiveOption);
    // A field that some other version has added, such as "LeaderEpoch:7".
    static const QRegularExpression unknownField(R"(^(?:\w+:\S*(?: |$))+)");
    static const QRegularExpression remarkInBrackets("[(（][^)）]*[)）]?");
    const QString line =
        QString(text).replace(remarkInBrackets, " ").simplified().replace(spaceInField, "\\1");
    Fields fields;
    for (QRegularExpressionMatch match = name.match(line); match.hasMatch();) {
        const QRegularExpressionMatch next = name.match(line, match.capturedEnd());
        const qsizetype end = next.hasMatch() ? next.capturedStart() : line.size();
        const QString words = line.mid(match.capturedEnd(), end - match.capturedEnd());
        const QString key = match.captured(1).toLower().remove(' ');
        if (fields.values.contains(key)) {
            // A repeated field name that follows other words is part of a remark, unless it is "Topic" or
            // "Partition", which begin a line of the tool's output.
            const bool isInRemark = !fields.rest.isEmpty() && key != "topic" && key != "partition";
            fields.repeatedName = isInRemark ? QString() : match.captured(1);
            break;
        }
        const QString value = words.section(' ', 0, 0);
        const bool isBlank = key != "configs" && value.contains(':');
        fields.values[key] = isBlank ? QString() : value;
        fields.rest = words.section(' ', 1).remove(unknownField);
        match = next;
    }
    return fields;
}

/// Whether a line adds fields to those above it, or the rest of their last value.
bool KafkaTopicsReader::continuesIn(const PastedLine& line, const Fields& before, const Fields& after) {
    static const QRegularExpression restOfBrokers(R"(^(?:[\d,]+|N?/?A)$)");
    static const QRegularExpression restOfSettings(R"(^[\w.=,:*-]*\w[\w.=,:*-]*$)");
    if (after.values.size() > before.values.size()) {
        return true;
    }
    if (after.values.contains("configs")) {
        return before.rest.isEmpty() && line.text.contains(restOfSettings);
    }
    return before.rest.isEmpty() && !line.followsGap && line.text.contains(restOfBrokers);
}

void KafkaTopicsReader::addSummary(const QHash<QString, QString>& values, int line) {
    // A value may have commas of its own, as in cleanup.policy=compact,delete.
    static const QRegularExpression beforeKey(R"(,(?=[a-z][a-z0-9._]*=))");
    topic_ = values["topic"];
    hasElr_ = false;
    draft_.topics.addSummary(topic_, {values["partitioncount"], values["replicationfactor"]}, line);
    for (const QString& setting : values["configs"].split(beforeKey, Qt::SkipEmptyParts)) {
        if (setting.contains('=')) {
            draft_.topics.addSetting(topic_, setting.section('=', 0, 0), setting.section('=', 1), line);
        }
    }
}

void KafkaTopicsReader::addPartition(const Fields& fields, int line) {
    static const QRegularExpression onlyNumbers(R"(^[\d ,]+$)");
    const QHash<QString, QString>& values = fields.values;
    const QString topic = values.value("topic", topic_);
    const bool lacksElr = hasElr_ && topic == topic_ && !values.contains("elr");
    if (values["leader"].isEmpty() || values["replicas"].isEmpty() || !values.contains("isr") || lacksElr ||
        topic.isEmpty() || fields.rest.contains(onlyNumbers)) {
        throw InputError({line, tr("this partition's line lacks some of its fields; is it cut off?")});
    }
    topic_ = topic;
    hasElr_ = values.contains("elr");

    // An empty list may be followed by somebody's remark, or read "N/A" if the broker is too old to report
    // it.
    const auto brokersOf = [&values](const char* key) {
        const QString value = values[key];
        return !value.isEmpty() && (value.front().isDigit() || value.front() == '[') ? value : QString();
    };
    TopicDescriptions::Partition partition{.number = values["partition"],
                                           .leader = values["leader"],
                                           .replicas = values["replicas"],
                                           .isr = brokersOf("isr"),
                                           .lastKnownElr = brokersOf("lastknownelr"),
                                           .adding = brokersOf("addingreplicas")};
    if (hasElr_ && values["elr"] != "N/A") {
        partition.elr = brokersOf("elr");
    }
    draft_.topics.addPartition(topic, partition, line);
}

} // namespace lab
