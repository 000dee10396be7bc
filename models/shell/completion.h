#pragma once

#include "broker/kafka/config/kafka_version.h"

#include <QStringList>

#include <functional>

namespace lab::shell {

/// The names that Tab can complete, apart from commands and options.
struct CompletionSource {
    const KafkaVersion* kafka = nullptr;
    QStringList topics;
    QStringList groups;
    /// What is in a folder, as it was typed. A folder's name ends in "/".
    std::function<QStringList(const QString& folder)> listFolder;
};

struct Completion {
    /// The line, with as much added as all candidates agree on.
    QString line;
    /// Sorted. There are several only if a choice is left.
    QStringList candidates;
};

/// Completes the last word of a line.
Completion complete(const QString& line, const CompletionSource& source);

} // namespace lab::shell
