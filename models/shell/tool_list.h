#pragma once

#include "models/shell/program/tool.h"

namespace lab::shell {

/// Kafka's tools, and then the shell's own commands.
const std::vector<Tool>& allTools();

/// "kafka-topics" for "bin/kafka-topics.sh".
QString toolNameIn(const QString& word);

struct Invocation {
    /// For a command that does not exist, a tool that says so.
    const Tool* tool = nullptr;
    QStringList arguments;
};

/// The words must not be empty.
Invocation invocationOf(QStringList words, const KafkaVersion& kafka);

} // namespace lab::shell
