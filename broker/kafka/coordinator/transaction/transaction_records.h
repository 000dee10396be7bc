#pragma once

#include "broker/core/names.h"
#include "broker/kafka/config/cluster_config.h"
#include "broker/kafka/coordinator/transaction/transaction_metadata.h"

namespace lab {

/// A record of __transaction_state, in Kafka's own bytes. Kafka: TransactionLogKey and TransactionLogValue.
struct TransactionRecord {
    /// Empty for a record of a kind that the lab does not write. The times in the bytes are Unix times.
    static std::optional<TransactionRecord> decode(const Record& record, const Names& names,
                                                   Duration unixTimeAtStart);
    Payload encode(const Names& names, const ClusterConfig& cluster) const;

    TransactionalId id;
    TransactionMetadata metadata;
};

} // namespace lab
