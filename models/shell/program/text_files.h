#pragma once

#include "broker/kafka/config/cluster_config.h"

#include <QMap>
#include <QString>

namespace lab::shell {

/// Where a terminal starts, and where Kafka is taken to be installed.
inline constexpr const char* kHomeFolder = "/kafka";

/// The absolute path, without "." and "..", of a name that is given in `folder`.
QString absolutePath(const QString& folder, const QString& name);

/// Whether the absolute path is the root, or among the brokers' logs.
bool isReadOnly(const QString& path);

/// A line break ends a line, so the last one starts no other.
QStringList linesIn(const QString& text);

/// The files that a run's terminals share. They exist only in memory. A folder exists if it has a file.
class TextFiles {
public:
    static constexpr qsizetype kMostFiles = 300;

    TextFiles() = default;
    /// Has the properties files that come with Kafka, and one for each broker.
    explicit TextFiles(const ClusterConfig& cluster);

    static QString serverProperties(const ClusterConfig& cluster, BrokerId broker);

    // Paths are absolute.
    std::optional<QString> read(const QString& path) const;
    /// Throws Failure at a limit, and for a path among the brokers' logs.
    void write(const QString& path, const QString& text);
    bool remove(const QString& path) { return texts_.remove(path) > 0; }
    QStringList paths() const { return texts_.keys(); }

private:
    QMap<QString, QString> texts_;
};

} // namespace lab::shell
