#include "broker/core/bytes.h"
#include "broker/kafka/storage/batch_format.h"
#include "broker/kafka/storage/segment_index.h"
#include "models/shell/kafka_tools/kafka_tools.h"
#include "models/shell/program/log_folders.h"
#include "models/text/words.h"

#include <QtEndian>

// Kafka: DumpLogSegments.
namespace lab::shell {

namespace {

QString batchLine(const WallClock& clock, const StoredBatch& stored) {
    const RecordBatch& batch = *stored.batch;
    const ProducerSequence& sequence = batch.sequence();
    const std::string bytes = encodeBatch(stored, clock.unixTimeAtStart());
    ByteReader in(bytes);
    const BatchHeader header = BatchHeader::read(in);
    const auto flag = [](bool isSet) {
        return isSet ? "true" : "false";
    };

    const QString offsets =
        filled("baseOffset: %1 lastOffset: %2 count: %3 baseSequence: %4 lastSequence: %5", stored.baseOffset,
               stored.endOffset() - 1, batch.recordCount(), sequence.baseSequence,
               sequence.baseSequence < 0 ? -1 : sequence.baseSequence + batch.offsetCount() - 1);
    const QString producer =
        filled("producerId: %1 producerEpoch: %2 partitionLeaderEpoch: %3 isTransactional: %4 isControl: %5 "
               "deleteHorizonMs: %6",
               sequence.id, sequence.epoch, stored.leaderEpoch, flag(batch.type() != BatchType::Plain),
               flag(batch.isControl()),
               batch.deleteHorizon() ? filled("OptionalLong[%1]", clock.unixTimeOf(*batch.deleteHorizon()))
                                     : "OptionalLong.empty");
    return filled(
        "%1 %2 position: %3 CreateTime: %4 size: %5 magic: 2 compresscodec: %6 crc: %7 isvalid: true",
        offsets, producer, stored.position, clock.unixTimeOf(batch.maxTimestamp()), batch.sizeInBytes(),
        nameAmong(header.compression(), {"none", "gzip", "snappy", "lz4", "zstd"}),
        qFromBigEndian<std::uint32_t>(header.fromChecksum.data()));
}

QString recordLine(const ToolContext& context, const StoredBatch& stored, const Record& record) {
    QString line = "|";
    if (!context.options.has("skip-record-metadata")) {
        const std::int32_t baseSequence = stored.batch->sequence().baseSequence;
        QStringList keys;
        for (const RecordHeader& header : record.headers()) {
            keys << toText(header.key);
        }
        line += filled(" offset: %1 CreateTime: %2 keySize: %3 valueSize: %4 sequence: %5 headerKeys: [%6]",
                       stored.offsetOf(record), context.clock().unixTimeOf(record.timestamp),
                       record.keySize(), record.valueSize(),
                       baseSequence < 0 ? -1 : baseSequence + record.offsetDelta, keys.join(','));
    }
    if (stored.batch->isControl()) {
        const TransactionMarker marker = TransactionMarker::in(*stored.batch);
        return line + filled(" endTxnMarker: %1 coordinatorEpoch: %2", nameOf(marker.result),
                             marker.coordinatorEpoch);
    }
    if (context.options.has("print-data-log")) {
        line += record.hasKey() ? " key: " + toText(*record.key()) : "";
        line += record.isTombstone() ? "" : " payload: " + toText(*record.value());
    }
    return line;
}

void dumpSegment(const ToolContext& context, const Segment& segment) {
    const std::int64_t mostBytes =
        context.options.findNumber("max-bytes", 0).value_or(std::numeric_limits<std::int64_t>::max());
    const bool isDeep = !context.options.among({"deep-iteration", "print-data-log"}).isEmpty();
    context.print("Log starting offset: " + toText(segment.baseOffset()));
    for (const StoredBatch& stored : segment.batches()) {
        if (stored.position + stored.batch->sizeInBytes() > mostBytes) {
            return;
        }
        context.print(batchLine(context.clock(), stored));
        for (const Record& record : isDeep ? stored.batch->records() : Records()) {
            context.print(recordLine(context, stored, record));
        }
    }
}

void dumpIndex(const ToolContext& context, const LogFile& file) {
    const PartitionLog& log = file.replica->log();
    const SegmentIndex index(log.segment(file.segment), file.replica->config().indexIntervalBytes);
    if (file.kind == LogFile::Kind::Index) {
        for (const auto& [offset, position] : index.offsets) {
            context.print(filled("offset: %1 position: %2", offset, position));
        }
        return;
    }
    // Only closing a segment adds a time entry beyond the last entry of its offset index.
    const bool isActive = file.segment + 1 == log.segmentCount();
    for (const auto& [time, offset] : index.times) {
        if (!isActive || (!index.offsets.empty() && offset <= index.offsets.back().offset)) {
            context.print(filled("timestamp: %1 offset: %2", context.clock().unixTimeOf(time), offset));
        }
    }
}

void dumpAbortedTransactions(const ToolContext& context, const LogFile& file) {
    const PartitionLog& log = file.replica->log();
    for (const CompletedTransaction& ended : log.transactions().completed()) {
        if (ended.hasAbortedRecords() && log.segmentHolding(ended.markerOffset) == file.segment) {
            context.print(
                filled("version: 0 producerId: %1 firstOffset: %2 lastOffset: %3 lastStableOffset: %4",
                       ended.producer, ended.firstOffset, ended.markerOffset, ended.lastStableOffset));
        }
    }
}

void runDumpLog(const ToolContext& context) {
    for (const QString& name : context.options.require("files").split(',')) {
        context.print("Dumping " + name);
        const std::optional<LogFile> file = findLogFile(context.world(), context.pathOf(name));
        if (!file) {
            throw Failure("java.nio.file.NoSuchFileException: " + name);
        }
        switch (file->kind) {
        case LogFile::Kind::Log:
            dumpSegment(context, file->replica->log().segment(file->segment));
            break;
        case LogFile::Kind::Index:
        case LogFile::Kind::TimeIndex:
            dumpIndex(context, *file);
            break;
        case LogFile::Kind::TransactionIndex:
            dumpAbortedTransactions(context, *file);
            break;
        case LogFile::Kind::LeaderEpochs:
            context.printError("Ignoring unknown file " + name);
            break;
        }
    }
}

} // namespace

Tool dumpLogTool() {
    return {
        .name = "kafka-dump-log",
        .summary = "Prints the batches of a segment, or the entries of its indexes. The files are under "
                   "/data/broker-N/.",
        .run = runDumpLog,
        .mainClass = "kafka.tools.DumpLogSegments",
        .options = {{
                        {"files", "FILE,...",
                         "Required. Files ending in .log, .index, .timeindex or .txnindex."},
                        {"deep-iteration", "", "Prints each record too."},
                        {"print-data-log", "", "Prints each record with its key and value."},
                        {"skip-record-metadata", "", "Leaves out each record's offset and sizes."},
                        {"max-bytes", "BYTES", "Reads only this much of a .log file."},
                    },
                    {"offsets-decoder", "transaction-log-decoder", "share-group-state-decoder",
                     "cluster-metadata-decoder", "remote-log-metadata-decoder", "key-decoder-class",
                     "value-decoder-class", "verify-index-only", "index-sanity-check", "max-message-size"}},
    };
}

} // namespace lab::shell
