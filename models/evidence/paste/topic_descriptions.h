#pragma once

#include "models/evidence/paste/paste.h"

#include <QCoreApplication>

namespace lab {

/// All that a paste has on its topics, from whichever tool. The functions throw InputError.
class TopicDescriptions {
    Q_DECLARE_TR_FUNCTIONS(TopicDescriptions)

public:
    /// What a tool says of a topic as a whole, in its own words.
    struct Summary {
        QString partitionCount;
        QString replicationFactor;
        /// Whether the tool always goes on to list every partition.
        bool listsPartitions = true;
    };

    /// What a tool says of one partition, in its own words. A list of brokers is "1,2" or "[1 2]".
    struct Partition {
        QString number;
        QString leader;
        QString replicas;
        std::optional<QString> isr;
        std::optional<QString> elr;
        QString lastKnownElr;
        QString adding;
        QString offline;
        std::optional<Offset> logEnd;
    };

    void addSummary(const QString& topic, const Summary& summary, int line);
    void addSetting(const QString& topic, const QString& key, const QString& value, int line);
    void addPartition(const QString& topic, const Partition& partition, int line);
    /// Notes that the text has "..." in place of some lines of the topic that was mentioned last.
    void allowGaps();

    void mergeInto(Paste& paste) const;

private:
    struct Topic {
        /// The line of the topic's summary, or 0, as some options leave the summary out.
        int line = 0;
        std::optional<std::int32_t> partitionCount;
        std::optional<std::int32_t> replicationFactor;
        bool mayHaveGaps = false;
        Config config;
        std::map<std::int32_t, PastedPartition> partitions;
    };

    Topic& topicNamed(const QString& name, int line);
    static PastedReplicas readReplicas(const Partition& partition, int line);
    static Brokers readBrokers(const QString& list, int line);
    static void addUnlisted(const std::string& name, const Topic& topic, Paste& paste);

    std::map<std::string, Topic> topics_;
    std::string lastTopic_;
    std::set<std::string> repeated_;
};

} // namespace lab
