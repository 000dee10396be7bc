#include "models/report/log_dir.h"

#include "broker/kafka/controller/placement.h"
#include "broker/kafka/storage/file_format.h"
#include "models/io/errors.h"
#include "models/text/words.h"

#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace lab {

namespace {

void requireWritten(bool succeeded, const QString& path) {
    if (!succeeded) {
        throw OutputError(filled(QCoreApplication::translate("LogDir", "%1: cannot be written"), path));
    }
}

/// A segment can be a gigabyte, so it is written piece by piece.
class PieceWriter {
public:
    explicit PieceWriter(const QString& path) : file_(path) {
        requireWritten(file_.open(QIODevice::WriteOnly), path);
    }

    PieceWriter& add(const std::string& bytes) {
        requireWritten(file_.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes), file_.fileName());
        return *this;
    }

    void finish() { requireWritten(file_.flush(), file_.fileName()); }

private:
    QFile file_;
};

} // namespace

void LogDir::write(const World& world, const QString& path, const Progress& progress) {
    QDir folder(path);
    requireWritten(QDir().mkpath(path), path);
    const QStringList earlier = earlierBrokers(folder);
    // Everything is written to a temporary folder first, and moved into place only when it is complete.
    const QTemporaryDir draft(folder.filePath(".unfinished-XXXXXX"));
    requireWritten(draft.isValid(), path);
    const Brokers brokers = firstBrokers(world.cluster().brokers);
    for (const BrokerId broker : brokers) {
        const QDir home(draft.filePath(toText(brokerName(broker))));
        requireWritten(home.mkpath("."), path);
        for (const Replica& replica : world.broker(broker).replicas()) {
            progress(broker.value / static_cast<double>(brokers.size()));
            writeReplica(replica.log(), replica.config(), world.cluster().unixTimeAtStart,
                         home.filePath(toText(world.names().partition(replica.partition()))));
        }
    }
    for (const QString& name : earlier) {
        requireWritten(QDir(folder.filePath(name)).removeRecursively(), folder.filePath(name));
    }
    for (const QString& name : QDir(draft.path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        requireWritten(QDir().rename(draft.filePath(name), folder.filePath(name)), folder.filePath(name));
    }
    progress(1);
}

void LogDir::checkWritable(const QString& path) {
    // Missing folders will be made, inside the nearest one that exists.
    QFileInfo nearest(QDir(path).absolutePath());
    while (!nearest.exists()) {
        nearest.setFile(nearest.absolutePath());
    }
    requireWritten(QTemporaryDir(QDir(nearest.filePath()).filePath(".unfinished-XXXXXX")).isValid(), path);
    earlierBrokers(QDir(path));
}

/// The broker folders of an earlier export, which must go, or their segments would be taken for this run's. A
/// real broker's folder has other files too, so it makes this throw rather than be deleted.
QStringList LogDir::earlierBrokers(const QDir& folder) {
    static const QRegularExpression brokerFolder(R"(^broker-\d+$)");
    static const QRegularExpression ownFile(
        R"(^broker-\d+/[^/]+-\d+/(\d{20}\.(log|index|timeindex|txnindex)|leader-epoch-checkpoint)$)");
    QStringList names = folder.entryList(QDir::Dirs | QDir::NoSymLinks).filter(brokerFolder);
    for (const QString& name : names) {
        for (QDirIterator files(folder.absoluteFilePath(name), QDir::Files | QDir::Hidden | QDir::System,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            if (const QString file = folder.relativeFilePath(files.next()); !file.contains(ownFile)) {
                throw OutputError(
                    filled(tr("%1: holds %2, which Rebalance Lab did not write; choose another folder"),
                           folder.path(), file));
            }
        }
    }
    return names;
}

void LogDir::writeReplica(const PartitionLog& log, const TopicConfig& config, Duration unixTimeAtStart,
                          const QDir& folder) {
    requireWritten(folder.mkpath("."), folder.path());
    for (std::size_t number = 0; number < log.segmentCount(); ++number) {
        const Segment& segment = log.segment(number);
        const QString stem = folder.filePath(toText(fileStemOf(segment)));
        PieceWriter batches(stem + ".log");
        for (const StoredBatch& stored : segment.batches()) {
            batches.add(encodeBatch(stored, unixTimeAtStart));
        }
        batches.finish();
        const SegmentIndex index(segment, config.indexIntervalBytes);
        PieceWriter(stem + ".index").add(encodeOffsetIndex(index, segment.baseOffset())).finish();
        PieceWriter(stem + ".timeindex")
            .add(encodeTimeIndex(index, segment.baseOffset(), unixTimeAtStart))
            .finish();
        // As in Kafka, only a segment with an abort marker has this file.
        if (const std::string aborted = encodeTransactionIndex(log, number); !aborted.empty()) {
            PieceWriter(stem + ".txnindex").add(aborted).finish();
        }
    }
    PieceWriter(folder.filePath("leader-epoch-checkpoint")).add(encodeLeaderEpochs(log)).finish();
}

} // namespace lab
