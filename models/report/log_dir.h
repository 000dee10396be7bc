#pragma once

#include "broker/sim/world/world.h"
#include "models/run/progress.h"

#include <QCoreApplication>
#include <QString>

class QDir;

namespace lab {

/// Writes every replica as Kafka would have it on disk: DIR/broker-0/first-0/00000000000000000000.log.
class LogDir {
    Q_DECLARE_TR_FUNCTIONS(LogDir)

public:
    /// Replaces what an earlier call left in the folder, and nothing else. Throws OutputError.
    static void write(const World& world, const QString& path, const Progress& progress);
    /// Throws the OutputError that write() would, as far as that can be known beforehand. It leaves nothing
    /// behind.
    static void checkWritable(const QString& path);

private:
    static QStringList earlierBrokers(const QDir& folder);
    static void writeReplica(const PartitionLog& log, const TopicConfig& config, Duration unixTimeAtStart,
                             const QDir& folder);
};

} // namespace lab
