#pragma once

#include "broker/core/ids.h"
#include "broker/core/time.h"
#include "broker/kafka/protocol/error_code.h"

#include <optional>
#include <ranges>

// The requests by which an administrator asks a coordinator about its transactions.
// Kafka: ListTransactionsRequest and DescribeTransactionsRequest (KIP-664).
namespace lab {

struct TransactionDescription {
    TransactionalId id;
    ProducerIdAndEpoch producer;
    /// As Kafka spells it, such as "Ongoing".
    std::string_view state;
    Duration timeout{};
    std::optional<Instant> startedAt;
    Partitions partitions;
};

struct ListTransactionsResponse {
    ErrorCode error = ErrorCode::None;
    std::vector<TransactionDescription> transactions;

    void describe(auto& fields) const {
        fields("TransactionStates", std::views::transform(transactions, &TransactionDescription::id));
    }
};

/// Lists the transactional ids that the receiving broker coordinates.
struct ListTransactionsRequest {
    static constexpr std::string_view kApi = "ListTransactions";
    using Response = ListTransactionsResponse;
};

struct DescribeTransactionResponse {
    ErrorCode error = ErrorCode::None;
    TransactionDescription transaction;

    void describe(auto& fields) const {
        fields("TransactionState", transaction.state);
        fields("Topics", transaction.partitions);
    }
};

struct DescribeTransactionRequest {
    static constexpr std::string_view kApi = "DescribeTransactions";
    using Response = DescribeTransactionResponse;

    TransactionalId id;

    void describe(auto& fields) const { fields("TransactionalIds", id); }
};

} // namespace lab
