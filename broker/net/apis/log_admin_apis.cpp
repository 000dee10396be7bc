#include "broker/net/apis/apis.h"
#include "broker/net/wire/log_admin.h"

namespace lab::wire {

void DescribeLogDirs::serve(Exchange& exchange, const Request& request, Response& response) {
    const std::set<TopicPartition> wanted = partitionsAmong(exchange, request.topics);
    exchange.ask(
        DescribeLogDirsRequest{}, [&exchange, &response, wanted](const DescribeLogDirsResponse& answer) {
            response.error = answer.error;
            Folder& folder = response.folders.emplace_back(Folder{logDirOf(exchange.broker())});
            for (const auto& [partition, bytes] : answer.logs) {
                if (wanted.contains(partition)) {
                    addResult(folder.topics, exchange.names().topics[partition.topic], partition.partition)
                        .bytes = bytes;
                }
            }
        });
}

void DeleteRecords::serve(Exchange& exchange, const Request& request, Response& response) {
    const auto askLeader = [&exchange](TopicPartition partition, const Wanted& wanted, Result& result) {
        exchange.ask(DeleteRecordsRequest{partition, wanted.before},
                     [&result](const DeleteRecordsResponse& answer) {
                         result.error = answer.error;
                         result.lowWatermark = answer.lowWatermark;
                     });
    };
    forEachPartition(exchange, request.topics, response.topics, askLeader);
}

void DescribeProducers::serve(Exchange& exchange, const Request& request, Response& response) {
    const auto askReplica = [&exchange](TopicPartition partition, std::int32_t /*index*/, Result& result) {
        exchange.ask(DescribeProducersRequest{partition}, [&exchange,
                                                           &result](const DescribeProducersResponse& answer) {
            result.error = answer.error;
            for (const DescribeProducersResponse::Producer& producer : answer.producers) {
                result.producers.push_back(
                    {producer.idAndEpoch, producer.lastSequence, exchange.timestampOf(producer.lastTimestamp),
                     producer.coordinatorEpoch, producer.transactionStart.value_or(-1)});
            }
        });
    };
    forEachPartition(exchange, request.topics, response.topics, askReplica);
}

} // namespace lab::wire
