#pragma once

#include "broker/kafka/coordinator/transaction/transaction_metadata.h"
#include "models/run/cluster_view.h"

namespace lab {

/// One record of __transaction_state.
struct TransactionLogRow {
    Offset offset = 0;
    Instant at;
    TransactionMetadata metadata;
};

/// The id's latest records in its partition, newest first.
std::vector<TransactionLogRow> latestRecordsOf(const TransactionalId& id, const LogView& log,
                                               std::size_t limit);

} // namespace lab
