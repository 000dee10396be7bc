#pragma once

#include "models/shell/program/tool.h"

#include <QRegularExpression>

namespace lab::shell {

/// Matches whole names. As in Kafka, a comma separates alternatives too. Throws Failure. Kafka: TopicFilter.
QRegularExpression topicPattern(const QString& text);

/// The topics of the image whose names match, sorted by name.
std::vector<TopicId> topicsMatching(const ToolContext& context, const MetadataImage& image,
                                    const QRegularExpression& pattern, bool withInternal = true);

/// Throws KafkaException unless the image has that topic.
TopicId requireTopic(const ToolContext& context, const MetadataImage& image, const QString& name);

/// Gives the topic's name an id, and leaves it to the cluster to say whether the partition exists.
TopicPartition namePartition(const ToolContext& context, const PartitionName& name);

/// The names of the partitions, sorted by topic and number.
QStringList partitionNames(const ToolContext& context, Partitions partitions);

/// Reads broker ids, such as "0,1,2".
Brokers brokersIn(const QString& list, QChar separator, const QString& what);

} // namespace lab::shell
