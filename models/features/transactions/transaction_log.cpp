#include "models/features/transactions/transaction_log.h"

#include "broker/kafka/coordinator/transaction/transaction_records.h"

namespace lab {

std::vector<TransactionLogRow> latestRecordsOf(const TransactionalId& id, const LogView& log,
                                               std::size_t limit) {
    // An idle id may share its partition with a busy one, and is not worth a longer search in every frame.
    constexpr std::size_t kMostBatchesScanned = 2000;
    std::vector<TransactionLogRow> rows;
    std::size_t scanned = 0;
    log.log.scanBackwards([&](const StoredBatch& stored) {
        const Record& record = stored.batch->records().front();
        const std::optional<TransactionRecord> decoded = TransactionRecord::decode(record, *log.names, {});
        if (decoded && decoded->id == id && rows.size() < limit) {
            rows.push_back({stored.offsetOf(record), record.timestamp, decoded->metadata});
        }
        return rows.size() < limit && ++scanned < kMostBatchesScanned;
    });
    return rows;
}

} // namespace lab
