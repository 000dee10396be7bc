#include "broker/core/contains.h"
#include "broker/net/apis/apis.h"
#include "broker/net/wire/transaction_admin.h"

namespace lab::wire {

namespace {

bool passesFilters(const ListTransactions::Request& filters, const TransactionDescription& transaction,
                   Instant now) {
    const bool isLongEnough =
        filters.longerThanMs < 0 ||
        (transaction.startedAt && (now - *transaction.startedAt).count() > filters.longerThanMs);
    return isLongEnough && (filters.states.empty() || contains(filters.states, transaction.state)) &&
           (filters.producers.empty() || contains(filters.producers, transaction.producer.id));
}

void fillIn(DescribeTransactions::Transaction& result, const TransactionDescription& transaction,
            const Exchange& exchange) {
    result.state = transaction.state;
    result.timeout = transaction.timeout;
    result.startTimestamp = exchange.timestampOf(transaction.startedAt);
    result.producer = transaction.producer.id;
    result.epoch = static_cast<std::int16_t>(transaction.producer.epoch);
    for (const auto& [topic, index] : transaction.partitions) {
        if (const std::string& name = exchange.names().topics[topic];
            result.topics.empty() || result.topics.back().name != name) {
            result.topics.push_back({name});
        }
        result.topics.back().partitions.push_back(index);
    }
}

/// The lab takes only what kafka-transactions sends, which is an abort. Of the internal topics, only that of
/// the offsets has a place for a marker.
bool isAllowed(const WriteTxnMarkers::Marker& marker, TopicPartition partition) {
    return !marker.isCommit && marker.producer.value >= 0 && marker.epoch >= 0 &&
           (!isInternal(partition.topic) || partition.topic == kOffsetsTopic);
}

void writeMarker(Exchange& exchange, const WriteTxnMarkers::Marker& wanted, TopicPartition partition,
                 PartitionResult& result) {
    if (!isAllowed(wanted, partition)) {
        result.error = ErrorCode::InvalidRequest;
        return;
    }
    const TransactionMarker marker{
        {wanted.producer, wanted.epoch}, TransactionResult::Abort, wanted.coordinatorEpoch};
    exchange.ask(
        WriteTxnMarkersRequest{marker, {partition}}, [&result](const WriteTxnMarkersResponse& answer) {
            result.error = answer.partitions.empty() ? answer.error : answer.partitions.front().error;
        });
}

} // namespace

void ListTransactions::serve(Exchange& exchange, const Request& request, Response& response) {
    exchange.ask(ListTransactionsRequest{},
                 [&exchange, &response, request](const ListTransactionsResponse& answer) {
                     response.error = answer.error;
                     for (const TransactionDescription& transaction : answer.transactions) {
                         if (passesFilters(request, transaction, exchange.world().now())) {
                             response.transactions.push_back(
                                 {transaction.id, transaction.producer.id, std::string(transaction.state)});
                         }
                     }
                 });
}

void DescribeTransactions::serve(Exchange& exchange, const Request& request, Response& response) {
    for (const TransactionalId& id : distinct(request.ids)) {
        Transaction& result = response.transactions.emplace_back(Transaction{.id = id});
        exchange.ask(DescribeTransactionRequest{id},
                     [&exchange, &result](const DescribeTransactionResponse& answer) {
                         result.error = answer.error;
                         fillIn(result, answer.transaction, exchange);
                     });
    }
}

void WriteTxnMarkers::serve(Exchange& exchange, const Request& request, Response& response) {
    for (const Marker& marker : request.markers) {
        forEachPartition(exchange, marker.topics,
                         response.results.emplace_back(Result{marker.producer}).topics,
                         [&](TopicPartition partition, std::int32_t /*index*/, PartitionResult& result) {
                             writeMarker(exchange, marker, partition, result);
                         });
    }
}

} // namespace lab::wire
