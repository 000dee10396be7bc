#pragma once

#include "broker/sim/world/world.h"

#include <QString>

namespace lab::shell {

// The brokers' disks, as files under /data/broker-N/. All paths are absolute.

/// One of the files of a replica. It is valid until the world moves on.
struct LogFile {
    enum class Kind {
        Log,
        Index,
        TimeIndex,
        TransactionIndex,
        LeaderEpochs,
    };

    std::int64_t sizeInBytes() const;

    QString name;
    Kind kind = Kind::Log;
    const Replica* replica = nullptr;
    std::size_t segment = 0;
};

struct FolderEntry {
    QString name;
    /// Empty for a folder.
    std::optional<std::int64_t> bytes;
};

std::optional<LogFile> findLogFile(const World& world, const QString& path);

/// Empty unless the path is /data, or a folder inside it.
std::optional<std::vector<FolderEntry>> listLogFolder(const World& world, const QString& path);

} // namespace lab::shell
