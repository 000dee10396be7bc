#include "models/features/log/log_csv.h"

#include "models/io/csv.h"

namespace lab {

QByteArray logCsv(const Snapshot& snapshot) {
    Csv csv;
    csv.row("segment", "offset", "batch_position", "timestamp_ms", "epoch", "key_bytes", "value_bytes",
            "transaction", "marker");
    for (std::size_t index = 0; snapshot.log && index < snapshot.log->log.segmentCount(); ++index) {
        const Segment& segment = snapshot.log->log.segment(index);
        for (const StoredBatch& stored : segment.batches()) {
            const TransactionStatus status = snapshot.log->log.transactions().statusOf(stored);
            for (const Record& record : stored.batch->records()) {
                csv.row(segment.baseOffset(), stored.offsetOf(record), stored.position, record.timestamp,
                        stored.leaderEpoch.value, record.keySize(), record.valueSize(), nameOf(status),
                        stored.batch->isControl() ? nameOf(TransactionMarker::in(*stored.batch).result) : "");
            }
        }
    }
    return csv.bytes();
}

} // namespace lab
