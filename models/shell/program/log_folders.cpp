#include "models/shell/program/log_folders.h"

#include "broker/kafka/controller/placement.h"
#include "broker/kafka/storage/file_format.h"
#include "models/text/words.h"

namespace lab::shell {

namespace {

const Broker* brokerWithFolder(const World& world, const QString& folder) {
    for (const BrokerId broker : firstBrokers(world.cluster().brokers)) {
        if (toText(logDirOf(broker)) == folder) {
            return &world.broker(broker);
        }
    }
    return nullptr;
}

const Replica* replicaWithFolder(const World& world, const QString& folder) {
    const Broker* broker = brokerWithFolder(world, folder.section('/', 0, -2));
    const std::optional<PartitionName> name = parsePartitionName(folder.section('/', -1).toStdString());
    const std::optional<TopicPartition> partition = name ? world.names().find(*name) : std::nullopt;
    return broker != nullptr && partition ? broker->replicas().find(*partition) : nullptr;
}

std::vector<LogFile> filesOf(const Replica& replica) {
    using enum LogFile::Kind;
    std::vector<LogFile> files;
    for (std::size_t segment = 0; segment < replica.log().segmentCount(); ++segment) {
        const QString stem = toText(fileStemOf(replica.log().segment(segment)));
        files.push_back({stem + ".index", Index, &replica, segment});
        files.push_back({stem + ".log", Log, &replica, segment});
        files.push_back({stem + ".timeindex", TimeIndex, &replica, segment});
        if (!encodeTransactionIndex(replica.log(), segment).empty()) {
            files.push_back({stem + ".txnindex", TransactionIndex, &replica, segment});
        }
    }
    files.push_back({"leader-epoch-checkpoint", LeaderEpochs, &replica});
    return files;
}

} // namespace

std::int64_t LogFile::sizeInBytes() const {
    // Kafka makes the index files of the active segment at their full size, and trims them when it rolls.
    constexpr std::int64_t kFullIndex = 10'485'760;
    constexpr std::int64_t kFullTimeIndex = 10'485'756;
    const PartitionLog& log = replica->log();
    const bool isActive = segment + 1 == log.segmentCount();
    const auto index = [&] {
        return SegmentIndex(log.segment(segment), replica->config().indexIntervalBytes);
    };
    switch (kind) {
    case Kind::Log:
        return log.segment(segment).sizeInBytes();
    case Kind::Index:
        return isActive ? kFullIndex
                        : std::ssize(encodeOffsetIndex(index(), log.segment(segment).baseOffset()));
    case Kind::TimeIndex:
        return isActive ? kFullTimeIndex
                        : std::ssize(encodeTimeIndex(index(), log.segment(segment).baseOffset(), {}));
    case Kind::TransactionIndex:
        return std::ssize(encodeTransactionIndex(log, segment));
    case Kind::LeaderEpochs:
        break;
    }
    return std::ssize(encodeLeaderEpochs(log));
}

std::optional<LogFile> findLogFile(const World& world, const QString& path) {
    const Replica* replica = replicaWithFolder(world, path.section('/', 0, -2));
    const std::vector<LogFile> files = replica != nullptr ? filesOf(*replica) : std::vector<LogFile>();
    const auto found = std::ranges::find(files, path.section('/', -1), &LogFile::name);
    return found != files.end() ? std::optional(*found) : std::nullopt;
}

std::optional<std::vector<FolderEntry>> listLogFolder(const World& world, const QString& path) {
    std::vector<FolderEntry> entries;
    if (path == "/data") {
        for (const BrokerId broker : firstBrokers(world.cluster().brokers)) {
            entries.push_back({toText(logDirOf(broker)).section('/', -1)});
        }
    } else if (const Broker* broker = brokerWithFolder(world, path)) {
        for (const Replica& replica : broker->replicas()) {
            entries.push_back({toText(world.names().partition(replica.partition()))});
        }
    } else if (const Replica* replica = replicaWithFolder(world, path)) {
        for (const LogFile& file : filesOf(*replica)) {
            entries.push_back({file.name, file.sizeInBytes()});
        }
    } else {
        return std::nullopt;
    }
    return entries;
}

} // namespace lab::shell
