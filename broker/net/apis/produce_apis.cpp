#include "broker/net/apis/apis.h"

namespace lab::wire {

namespace {

std::optional<Acks> acksOf(std::int16_t number) {
    switch (number) {
    case 0:
        return Acks::None;
    case 1:
        return Acks::Leader;
    case -1:
        return Acks::All;
    default:
        return std::nullopt;
    }
}

void checkProduce(const Exchange& exchange, const Produce::Request& request, TopicId topic) {
    if (exchange.version() < Produce::kFirstWithBatches) {
        throw RecordsRefused(ErrorCode::UnsupportedVersion, "");
    }
    if (!acksOf(request.acks)) {
        throw RecordsRefused(ErrorCode::InvalidRequiredAcks, "acks must be 0, 1 or -1");
    }
    if (isInternal(topic)) {
        throw RecordsRefused(ErrorCode::InvalidTopicException, "only coordinators write to this topic");
    }
}

/// A leader asks the coordinator about one producer for the whole request, so all its batches must be that
/// one's.
void checkTransaction(const ProduceRequest& produce, const RecordBatch& batch) {
    const bool isTransactional = batch.type() == BatchType::Transactional;
    if (isTransactional && !produce.transactionalId) {
        throw RecordsRefused(ErrorCode::TransactionalIdAuthorizationFailed,
                             "a transaction's records need its transactional id");
    }
    const bool isOfOtherProducer =
        !produce.partitions.empty() &&
        produce.partitions.front().batch->sequence().producer() != batch.sequence().producer();
    if (produce.transactionalId && (!isTransactional || !batch.sequence().isSet() || isOfOtherProducer)) {
        throw RecordsRefused(ErrorCode::InvalidProducerIdMapping,
                             "the batches are not all of one transactional producer");
    }
}

} // namespace

void Produce::serve(Exchange& exchange, const Request& request, Response& response) {
    ProduceRequest produce{acksOf(request.acks).value_or(Acks::All), std::max(request.timeout, Duration(0))};
    if (request.transactionalId) {
        produce.transactionalId = {*request.transactionalId};
        produce.transactionVersion = kApi.transactionVersionAt(exchange.version());
    }
    std::map<TopicPartition, Produce::Result*> results;
    std::int64_t decompressionRoom = limits::kDecompressedBytes;
    forEachPartition(exchange, request.topics, response.topics,
                     [&](TopicPartition partition, const Produce::Sent& sent, Produce::Result& result) {
                         try {
                             checkProduce(exchange, request, partition.topic);
                             SharedBatch batch = exchange.bridge().intake().take(
                                 sent.records.data, exchange.version() >= Produce::kFirstWithZstd,
                                 decompressionRoom);
                             checkTransaction(produce, *batch);
                             produce.partitions.push_back({partition, std::move(batch)});
                             results[partition] = &result;
                         } catch (const RecordsRefused& refusal) {
                             result.error = refusal.error;
                             result.errorMessage = refusal.what();
                         }
                     });
    if (produce.acks == Acks::None) {
        const bool hasRefusal = hasErrorIn(response.topics);
        exchange.send(std::move(produce));
        exchange.omitResponse();
        if (hasRefusal) {
            exchange.hangUp();
        }
    } else if (!results.empty()) {
        exchange.ask(std::move(produce), [&exchange, results](const ProduceResponse& answer) {
            for (const ProduceResponse::Partition& part : answer.partitions) {
                Produce::Result& result = *results.at(part.partition);
                result.error = errorForVersion<Produce>(part.error, exchange.version());
                result.baseOffset = part.error == ErrorCode::None ? part.written.from : -1;
                result.logStart = part.logStart;
            }
        });
    }
}

} // namespace lab::wire
