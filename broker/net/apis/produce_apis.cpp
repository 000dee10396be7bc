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
    if (request.transactionalId) {
        throw RecordsRefused(ErrorCode::TransactionalIdAuthorizationFailed,
                             "Rebalance Lab has no transactions");
    }
    if (!acksOf(request.acks)) {
        throw RecordsRefused(ErrorCode::InvalidRequiredAcks, "acks must be 0, 1 or -1");
    }
    if (isInternal(topic)) {
        throw RecordsRefused(ErrorCode::InvalidTopicException, "only coordinators write to this topic");
    }
}

} // namespace

void Produce::serve(Exchange& exchange, const Request& request, Response& response) {
    ProduceRequest produce{acksOf(request.acks).value_or(Acks::All), std::max(request.timeout, Duration(0))};
    std::map<TopicPartition, Produce::Result*> results;
    std::int64_t decompressionRoom = limits::kDecompressedBytes;
    forEachPartition(
        exchange, request.topics, response.topics,
        [&](TopicPartition partition, const Produce::Sent& sent, Produce::Result& result) {
            try {
                checkProduce(exchange, request, partition.topic);
                produce.partitions.push_back(
                    {partition, exchange.bridge().intake().take(sent.records.data,
                                                                exchange.version() >= Produce::kFirstWithZstd,
                                                                decompressionRoom)});
                results[partition] = &result;
            } catch (const RecordsRefused& refusal) {
                result.error = refusal.error;
                result.errorMessage = refusal.what();
            }
        });
    if (produce.acks == Acks::None) {
        const auto isRefused = [](const Produce::Result& result) {
            return result.error != ErrorCode::None;
        };
        const bool hasRefusal = std::ranges::any_of(response.topics, [&](const auto& topic) {
            return std::ranges::any_of(topic.partitions, isRefused);
        });
        exchange.send(std::move(produce));
        exchange.omitResponse();
        if (hasRefusal) {
            exchange.hangUp();
        }
    } else if (!results.empty()) {
        exchange.ask(std::move(produce), [results](const ProduceResponse& answer) {
            for (const auto& [partition, error, written, logStart] : answer.partitions) {
                Produce::Result& result = *results.at(partition);
                result.error = error;
                result.baseOffset = error == ErrorCode::None ? written.from : -1;
                result.logStart = logStart;
            }
        });
    }
}

void InitProducerId::serve(Exchange& exchange, const Request& request, Response& response) {
    if (request.transactionalId) {
        response.error = ErrorCode::TransactionalIdAuthorizationFailed;
        return;
    }
    exchange.ask(InitProducerIdRequest{}, [&response](const InitProducerIdResponse& answer) {
        response = {answer.error, answer.producerId, 0};
    });
}

} // namespace lab::wire
