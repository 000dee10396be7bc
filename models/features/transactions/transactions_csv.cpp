#include "models/features/transactions/transactions_csv.h"

#include "models/io/csv.h"

namespace lab {

QByteArray transactionsCsv(const Snapshot& snapshot) {
    Csv csv;
    csv.row("transactional_id", "client", "from_ms", "to_ms", "state", "reason");
    for (const TransactionalIdView& id : snapshot.transactions.ids) {
        for (const TransactionSpan& span : id.history.spans) {
            csv.row(id.id.value, snapshot.names->nodes[span.client], span.from, span.to,
                    span.abortReason ? "aborted" : "committed",
                    span.abortReason ? nameOf(*span.abortReason) : "");
        }
        if (id.isOngoing()) {
            csv.row(id.id.value, snapshot.names->nodes[*id.owner], id.coordinated->metadata.startedAt, "",
                    "open", "");
        }
    }
    return csv.bytes();
}

} // namespace lab
