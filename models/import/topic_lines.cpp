#include "models/import/topic_lines.h"

#include "broker/core/contains.h"
#include "models/io/errors.h"
#include "models/scenario/field.h"
#include "models/scenario/limits.h"
#include "models/text/words.h"

#include <QRegularExpression>

namespace lab {

bool TopicLines::read(const QString& text, int line) {
    static const QRegularExpression key(
        R"((?:^| )(Topic|TopicId|PartitionCount|ReplicationFactor|Configs|Partition|Leader|(?:Adding |Removing )?Replicas|Isr|Elr|LastKnownElr|MarkedForDeletion|Offline|Observers) ?:)",
        QRegularExpression::CaseInsensitiveOption);
    // It may follow a bullet, a quote mark or a timestamp.
    static const QRegularExpression telling(
        R"(^Topic:| Topic:.* PartitionCount ?:|Partition ?: ?\d+ Leader ?:)",
        QRegularExpression::CaseInsensitiveOption);
    if (!text.contains(telling)) {
        return false;
    }
    Values values;
    QString last;
    qsizetype start = 0;
    for (const QRegularExpressionMatch& match : key.globalMatch(text)) {
        values[last] = text.mid(start, match.capturedStart() - start).trimmed();
        last = match.captured(1).toLower();
        start = match.capturedEnd();
        if (values.contains(last)) {
            throw InputError({line, filled(tr("this line has %1 twice; have two lines run together?"),
                                           match.captured(1))});
        }
    }
    values[last] = text.mid(start).trimmed();

    const bool isPartition = values.contains("partition");
    if (!isPartition && !values.contains("partitioncount")) {
        throw InputError(
            {line,
             tr("this line of kafka-topics has neither a Partition nor a PartitionCount; is it cut off?")});
    }
    const YamlNode name{.kind = YamlNode::Kind::Scalar, .line = line, .text = values["topic"]};
    const std::string topic = Field("Topic", name).topicName();
    isPartition ? readPartition(topic, values, line) : readSummary(topic, values, line);
    return true;
}

void TopicLines::mergeInto(Paste& paste) const {
    for (const auto& [name, topic] : topics_) {
        checkComplete(name, topic);
        paste.topicConfigs[name] = topic.config;
        for (const auto& [number, replicas] : topic.partitions) {
            paste.partitions[{name, number}].replicas = replicas;
        }
    }
    for (const std::string& name : repeated_) {
        paste.assumptions << filled(
            tr("The text shows topic %1 at several moments, and the last one is taken."), name);
    }
}

void TopicLines::readSummary(const std::string& name, const Values& values, int line) {
    // A value may have commas of its own, as in cleanup.policy=compact,delete.
    static const QRegularExpression beforeKey(R"(,(?=[a-z][a-z0-9._]*=))");
    if (topics_.contains(name)) {
        repeated_.insert(name);
    }
    const YamlNode count{.kind = YamlNode::Kind::Scalar, .line = line, .text = values["partitioncount"]};
    Topic& topic = topics_[name] = {line, Field("PartitionCount", count).count(1, limits::kPartitions)};
    for (const QString& setting : values["configs"].split(beforeKey, Qt::SkipEmptyParts)) {
        topic.config[setting.section('=', 0, 0).toStdString()] = setting.section('=', 1).toStdString();
    }
}

void TopicLines::readPartition(const std::string& name, const Values& values, int line) {
    Topic& topic = topics_[name];
    if (values["leader"].isEmpty() || values["replicas"].isEmpty() || !values.contains("isr") ||
        (topic.hasElr && !values.contains("elr"))) {
        throw InputError({line, tr("this partition's line lacks some of its fields; is it cut off?")});
    }
    topic.hasElr = values.contains("elr");

    PastedReplicas state{.replicas = readBrokers(values["replicas"], line),
                         .isr = readBrokers(values["isr"], line)};
    if (const QString leader = values["leader"];
        leader.compare("none", Qt::CaseInsensitive) != 0 && leader != "-1") {
        state.leader = readBrokers(leader, line).front();
    }
    const auto isReplica = [&](BrokerId broker) {
        return contains(state.replicas, broker);
    };
    if (!std::ranges::all_of(state.isr, isReplica) || (state.leader && !contains(state.isr, *state.leader))) {
        throw InputError(
            {line,
             tr("the Leader must be in the Isr, and the Isr among the Replicas; is the line cut off?")});
    }
    const YamlNode number{.kind = YamlNode::Kind::Scalar, .line = line, .text = values["partition"]};
    const std::int32_t highest = topic.partitionCount.value_or(limits::kPartitions) - 1;
    if (!topic.partitions.insert_or_assign(Field("Partition", number).count(0, highest), std::move(state))
             .second) {
        repeated_.insert(name);
    }
}

Brokers TopicLines::readBrokers(const QString& list, int line) {
    Brokers brokers;
    for (const QString& number : list.isEmpty() ? QStringList() : list.split(',')) {
        bool isNumber = false;
        const BrokerId broker{number.toInt(&isNumber)};
        if (!isNumber || broker.value < 0 || contains(brokers, broker) ||
            std::ssize(brokers) == limits::kBrokers) {
            throw InputError(
                {line, filled(tr("\"%1\" is not a list of different brokers; is the line cut off?"),
                              list.left(80))});
        }
        brokers.push_back(broker);
    }
    return brokers;
}

void TopicLines::checkComplete(const std::string& name, const Topic& topic) {
    if (topic.partitionCount && std::cmp_not_equal(*topic.partitionCount, topic.partitions.size())) {
        throw InputError(
            {topic.line, filled(tr("topic %1 has %2, but the text has lines for %3; is it cut off?"), name,
                                Words::partitions(*topic.partitionCount), topic.partitions.size())});
    }
}

} // namespace lab
