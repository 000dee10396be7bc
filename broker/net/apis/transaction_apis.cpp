#include "broker/net/apis/apis.h"

namespace lab::wire {

void InitProducerId::serve(Exchange& exchange, const Request& request, Response& response) {
    InitProducerIdRequest init{.transactionTimeout = request.timeout, .current = {request.id, request.epoch}};
    if (const NullableString& id = request.transactionalId) {
        if (id->empty() || id->size() > limits::kNameBytes) {
            response.error = ErrorCode::InvalidRequest;
            return;
        }
        init.transactionalId = {*id};
    }
    exchange.ask(std::move(init), [&exchange, &response](const InitProducerIdResponse& answer) {
        response = {errorForVersion<InitProducerId>(answer.error, exchange.version()), answer.producer.id,
                    static_cast<std::int16_t>(answer.producer.epoch)};
    });
}

void AddPartitionsToTxn::serve(Exchange& exchange, const Request& request, Response& response) {
    AddPartitionsToTxnRequest addition{request.producer()};
    std::vector<PartitionResult*> results;
    forEachPartition(exchange, request.topics, response.topics,
                     [&](TopicPartition partition, std::int32_t /*index*/, PartitionResult& result) {
                         if (isInternal(partition.topic)) {
                             // Kafka refuses only the records, but these logs have no place for a marker
                             // either.
                             result.error = ErrorCode::InvalidTopicException;
                             return;
                         }
                         addition.partitions.push_back(partition);
                         results.push_back(&result);
                     });

    // Either all the partitions are added, or none is.
    if (hasErrorIn(response.topics)) {
        setErrors(results, ErrorCode::OperationNotAttempted);
        return;
    }
    exchange.ask(std::move(addition), [&exchange, results](const AddPartitionsToTxnResponse& answer) {
        setErrors(results, errorForVersion<AddPartitionsToTxn>(answer.error, exchange.version()));
    });
}

void AddOffsetsToTxn::serve(Exchange& exchange, const Request& request, Response& response) {
    exchange.ask(AddOffsetsToTxnRequest{request.producer(), request.group},
                 [&exchange, &response](const AddOffsetsToTxnResponse& answer) {
                     response.error = errorForVersion<AddOffsetsToTxn>(answer.error, exchange.version());
                 });
}

void EndTxn::serve(Exchange& exchange, const Request& request, Response& response) {
    const EndTxnRequest end{request.producer(),
                            request.isCommit ? TransactionResult::Commit : TransactionResult::Abort,
                            kApi.transactionVersionAt(exchange.version())};
    exchange.ask(end, [&exchange, &response](const EndTxnResponse& answer) {
        response = {errorForVersion<EndTxn>(answer.error, exchange.version()), answer.next.id,
                    static_cast<std::int16_t>(answer.next.epoch)};
    });
}

} // namespace lab::wire
