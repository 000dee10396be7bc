#pragma once

#include "broker/kafka/node/delivery.h"

#include <map>
#include <vector>

namespace lab::test {

/// Which records each process has sent in one transaction, and what it has asked to become of them.
class TransactionWitness {
public:
    struct Transaction {
        TransactionalId id;
        /// Retries included.
        std::vector<ProduceRequest::Partition> batches;
        /// Empty until the process has sent EndTxn.
        std::optional<TransactionResult> wanted;
        bool isConfirmed = false;
    };

    void onRequest(const Request& request);
    void onAnswer(const ReplyTo& request, const EndTxnResponse& response);

    const std::vector<Transaction>& transactions() const { return transactions_; }

private:
    using Process = std::pair<NodeId, Incarnation>;

    std::vector<Transaction> transactions_;
    /// These two have indexes into `transactions_`.
    std::map<Process, std::size_t> latest_;
    std::map<std::pair<Process, CorrelationId>, std::size_t> endings_;
};

} // namespace lab::test
