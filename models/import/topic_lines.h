#pragma once

#include "models/import/paste.h"

#include <QCoreApplication>
#include <QHash>

namespace lab {

/// Reads what kafka-topics --describe prints: for each topic a line of its own, and one for each partition.
class TopicLines {
    Q_DECLARE_TR_FUNCTIONS(TopicLines)

public:
    /// False unless the line, which has single spaces, is one of them. These throw InputError.
    bool read(const QString& text, int line);
    void mergeInto(Paste& paste) const;

private:
    using Values = QHash<QString, QString>;

    struct Topic {
        /// Of its own line, which some options leave out.
        int line = 0;
        std::optional<std::int32_t> partitionCount;
        Config config;
        std::map<std::int32_t, PastedReplicas> partitions;
        /// Whether its partitions' lines go on after the ISR.
        bool hasElr = false;
    };

    void readSummary(const std::string& name, const Values& values, int line);
    void readPartition(const std::string& name, const Values& values, int line);
    static Brokers readBrokers(const QString& list, int line);
    static void checkComplete(const std::string& name, const Topic& topic);

    std::map<std::string, Topic> topics_;
    std::set<std::string> repeated_;
};

} // namespace lab
