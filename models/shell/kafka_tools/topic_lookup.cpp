#include "models/shell/kafka_tools/topic_lookup.h"

#include "models/text/words.h"

namespace lab::shell {

QRegularExpression topicPattern(const QString& text) {
    const QString alternatives = text.trimmed().replace(',', '|').remove(' ');
    QRegularExpression pattern(kMatchLimit + QRegularExpression::anchoredPattern(alternatives));
    if (!pattern.isValid()) {
        throw Failure(alternatives + " is an invalid regex.");
    }
    return pattern;
}

std::vector<TopicId> topicsMatching(const ToolContext& context, const MetadataImage& image,
                                    const QRegularExpression& pattern, bool withInternal) {
    std::vector<TopicId> topics;
    for (TopicId topic = withInternal ? TopicId() : kFirstUserTopic; indexOf(topic) < image.topics.size();
         ++topic.value) {
        if (image.partitionCount(topic) > 0 && context.nameOf(topic).contains(pattern)) {
            topics.push_back(topic);
        }
    }
    std::ranges::sort(topics, {}, [&context](TopicId topic) -> const std::string& {
        return context.names().topics[topic];
    });
    return topics;
}

TopicId requireTopic(const ToolContext& context, const MetadataImage& image, const QString& name) {
    const std::optional<TopicId> topic = context.findTopic(image, name);
    if (!topic) {
        throw KafkaException(ErrorCode::UnknownTopicOrPartition);
    }
    return *topic;
}

TopicPartition namePartition(const ToolContext& context, const PartitionName& name) {
    return {context.nameTopic(toText(name.topic)), name.partition};
}

QStringList partitionNames(const ToolContext& context, Partitions partitions) {
    context.names().sort(partitions);
    QStringList names;
    for (const TopicPartition partition : partitions) {
        names << context.nameOf(partition);
    }
    return names;
}

Brokers brokersIn(const QString& list, QChar separator, const QString& what) {
    Brokers brokers;
    for (const QString& id : list.split(separator)) {
        brokers.push_back({intIn(id.trimmed(), what)});
    }
    return brokers;
}

} // namespace lab::shell
