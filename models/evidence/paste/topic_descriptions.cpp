#include "models/evidence/paste/topic_descriptions.h"

#include "broker/core/contains.h"
#include "models/io/errors.h"
#include "models/scenario/field.h"
#include "models/scenario/limits.h"
#include "models/text/words.h"

#include <QRegularExpression>

namespace lab {

namespace {

YamlNode valueAtLine(const QString& text, int line) {
    return {.kind = YamlNode::Kind::Scalar, .line = line, .text = text};
}

} // namespace

void TopicDescriptions::addSummary(const QString& topic, const Summary& summary, int line) {
    Topic& described = topicNamed(topic, line);
    if (described.line > 0 || (summary.listsPartitions && !described.partitions.empty())) {
        repeated_.insert(lastTopic_);
    }
    if (summary.listsPartitions) {
        described.partitions.clear();
    }
    described.line = line;
    described.mayHaveGaps = !summary.listsPartitions;
    described.partitionCount =
        Field("PartitionCount", valueAtLine(summary.partitionCount, line)).count(1, limits::kPartitions);
    if (const int factor = summary.replicationFactor.toInt(); factor > 0 && factor <= limits::kBrokers) {
        described.replicationFactor = factor;
    }
    described.config.clear();
}

void TopicDescriptions::addSetting(const QString& topic, const QString& key, const QString& value, int line) {
    topicNamed(topic, line).config[key.toStdString()] = value.toStdString();
}

void TopicDescriptions::addPartition(const QString& topic, const Partition& partition, int line) {
    Topic& described = topicNamed(topic, line);
    const std::int32_t highest = described.partitionCount.value_or(limits::kPartitions) - 1;
    const std::int32_t number = Field("Partition", valueAtLine(partition.number, line)).count(0, highest);
    PastedPartition pasted{partition.logEnd, readReplicas(partition, line)};
    pasted.replicas->line = line;
    if (!described.partitions.insert_or_assign(number, pasted).second) {
        repeated_.insert(lastTopic_);
    }
}

void TopicDescriptions::allowGaps() {
    if (const auto topic = topics_.find(lastTopic_); topic != topics_.end()) {
        topic->second.mayHaveGaps = true;
    }
}

void TopicDescriptions::mergeInto(Paste& paste) const {
    std::int64_t total = 0;
    QStringList uncounted;
    for (const auto& [name, topic] : topics_) {
        total += topic.partitionCount.value_or(0);
        if (total > limits::kPartitions) {
            throw InputError(
                {topic.line, filled(tr("with topic %1 there are more than the limit of %2 partitions"), name,
                                    limits::kPartitions)});
        }
        paste.topicConfigs[name] = topic.config;
        if (topic.replicationFactor) {
            paste.replicationFactors[name] = *topic.replicationFactor;
        }
        for (const auto& [number, partition] : topic.partitions) {
            paste.partitions[{name, number}] = partition;
        }
        addUnlisted(name, topic, paste);
        if (!topic.partitionCount && !topic.partitions.empty()) {
            uncounted << toText(name);
        }
    }
    if (!uncounted.isEmpty()) {
        paste.assumptions << filled(tr("The text does not count the partitions of %1, so the highest one "
                                       "named is taken for the last."),
                                    Words::list(uncounted));
    }
    for (const std::string& name : repeated_) {
        paste.assumptions << filled(
            tr("The text shows topic %1 at several moments, and the last one is taken."), name);
    }
}

TopicDescriptions::Topic& TopicDescriptions::topicNamed(const QString& name, int line) {
    lastTopic_ = Field("Topic", valueAtLine(name, line)).topicName();
    return topics_[lastTopic_];
}

PastedReplicas TopicDescriptions::readReplicas(const Partition& partition, int line) {
    PastedReplicas state{.replicas = readBrokers(partition.replicas, line),
                         .lastKnownElr = readBrokers(partition.lastKnownElr, line),
                         .adding = readBrokers(partition.adding, line),
                         .isIsrAssumed = !partition.isr};
    if (partition.leader.compare("none", Qt::CaseInsensitive) != 0 && partition.leader != "-1") {
        const Brokers leaders = readBrokers(partition.leader, line);
        if (leaders.size() != 1) {
            throw InputError({line, tr("this partition's line lacks some of its fields; is it cut off?")});
        }
        state.leader = leaders.front();
    }
    if (partition.isr) {
        state.isr = readBrokers(*partition.isr, line);
    } else if (state.leader) {
        const Brokers offline = readBrokers(partition.offline, line);
        std::ranges::copy_if(state.replicas, std::back_inserter(state.isr),
                             [&](BrokerId broker) { return !contains(offline, broker); });
    }
    if (partition.elr) {
        state.elr = readBrokers(*partition.elr, line);
    }
    const auto isReplica = [&](BrokerId broker) {
        return contains(state.replicas, broker);
    };
    if (state.replicas.empty() || !std::ranges::all_of(state.isr, isReplica) ||
        (state.leader && !contains(state.isr, *state.leader))) {
        throw InputError(
            {line,
             tr("the Leader must be in the Isr, and the Isr among the Replicas; is the line cut off?")});
    }
    return state;
}

Brokers TopicDescriptions::readBrokers(const QString& list, int line) {
    static const QRegularExpression brackets(R"([\[\]])");
    static const QRegularExpression separator(", ?| ");
    const QString numbers = QString(list).remove(brackets).trimmed();
    Brokers brokers;
    for (const QString& number : numbers.isEmpty() ? QStringList() : numbers.split(separator)) {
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

/// Adds the partitions that the summary counts, but that have no line of their own.
void TopicDescriptions::addUnlisted(const std::string& name, const Topic& topic, Paste& paste) {
    if (!topic.partitionCount || std::cmp_less_equal(*topic.partitionCount, topic.partitions.size())) {
        return;
    }
    // A summary without any partitions has been picked out on purpose, as with grep.
    if (!topic.mayHaveGaps && !topic.partitions.empty()) {
        throw InputError(
            {topic.line, filled(tr("topic %1 has %2, but the text has lines for %3; is it cut off? Write ... "
                                   "in a line of its own for lines that are left out"),
                                name, Words::partitions(*topic.partitionCount), topic.partitions.size())});
    }
    for (std::int32_t number = 0; number < *topic.partitionCount; ++number) {
        paste.partitions.try_emplace({name, number});
    }
}

} // namespace lab
