#include "tests/campaign/witness_transactions.h"

namespace lab::test {

void TransactionWitness::onRequest(const Request& request) {
    const Process process{request.replyTo.node, request.replyTo.incarnation};
    const auto latest = latest_.find(process);
    if (const auto* end = request.as<EndTxnRequest>(); end != nullptr && latest != latest_.end()) {
        // An abort that follows a commit is of a later transaction, none of whose records were sent.
        std::optional<TransactionResult>& wanted = transactions_[latest->second].wanted;
        wanted = wanted.value_or(end->result);
        if (wanted == end->result) {
            endings_[{process, request.replyTo.correlation}] = latest->second;
        }
        return;
    }

    // Whatever follows an EndTxn belongs to the next transaction, even if that turns out to have no records.
    const auto* produce = request.as<ProduceRequest>();
    const bool hasEnded = latest != latest_.end() && transactions_[latest->second].wanted;
    const bool addsToTransaction = request.as<AddPartitionsToTxnRequest>() != nullptr ||
                                   request.as<AddOffsetsToTxnRequest>() != nullptr ||
                                   request.as<TxnOffsetCommitRequest>() != nullptr || produce != nullptr;
    if (hasEnded && addsToTransaction) {
        latest_.erase(latest);
    }
    if (produce != nullptr && produce->transactionalId) {
        const auto [entry, isNew] = latest_.try_emplace(process, transactions_.size());
        if (isNew) {
            transactions_.push_back({*produce->transactionalId});
        }
        std::ranges::copy(produce->partitions, std::back_inserter(transactions_[entry->second].batches));
    }
}

void TransactionWitness::onAnswer(const ReplyTo& request, const EndTxnResponse& response) {
    const auto ending = endings_.extract({{request.node, request.incarnation}, request.correlation});
    if (ending && response.error == ErrorCode::None) {
        transactions_[ending.mapped()].isConfirmed = true;
    }
}

} // namespace lab::test
