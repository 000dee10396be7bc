#include "broker/net/apis/apis.h"

namespace lab::wire {

namespace {

/// The partitions of a request that exist. The others get their error in `results`.
Partitions existingAmong(const Exchange& exchange, const Topics<std::int32_t>& topics,
                         Topics<PartitionOutcome>& results) {
    Partitions partitions;
    forEachPartition(exchange, topics, results,
                     [&](TopicPartition partition, std::int32_t /*index*/, PartitionOutcome& /*result*/) {
                         partitions.push_back(partition);
                     });
    return partitions;
}

/// Copies each partition's error from the broker's answer into `results`.
void fillIn(Topics<PartitionOutcome>& results, const auto& answer, const Exchange& exchange) {
    std::map<TopicPartition, ErrorCode> errors;
    for (const auto& [partition, error] : answer.partitions) {
        errors[partition] = error;
    }
    for (Topic<PartitionOutcome>& topic : results) {
        for (PartitionOutcome& result : topic.partitions) {
            if (result.error == ErrorCode::None) {
                const auto found = errors.find({exchange.names().topics.at(topic.name), result.index});
                result.error = found != errors.end() ? found->second : answer.error;
            }
        }
    }
}

} // namespace

void ElectLeaders::serve(Exchange& exchange, const Request& request, Response& response) {
    ElectLeadersRequest election{.isUnclean = request.isUnclean};
    if (request.topics) {
        election.partitions = existingAmong(exchange, *request.topics, response.topics);
    }
    exchange.ask(std::move(election), [&, wantsAll = !request.topics](const ElectLeadersResponse& answer) {
        response.error = answer.error;
        for (const auto& [partition, error] : wantsAll ? answer.partitions : std::vector<PartitionError>()) {
            addResult(response.topics, exchange.names().topics[partition.topic], partition.partition);
        }
        fillIn(response.topics, answer, exchange);
    });
}

void AlterPartitionReassignments::serve(Exchange& exchange, const Request& request, Response& response) {
    AlterReassignmentsRequest change;
    forEachPartition(
        exchange, request.topics, response.topics,
        [&](TopicPartition partition, const AlterPartitionReassignments::Move& move,
            PartitionOutcome& /*result*/) { change.moves.push_back({partition, move.replicas}); });
    exchange.ask(std::move(change), [&](const AlterReassignmentsResponse& answer) {
        response.error = answer.error;
        fillIn(response.topics, answer, exchange);
    });
}

void ListPartitionReassignments::serve(Exchange& exchange, const Request& request, Response& response) {
    ListReassignmentsRequest question;
    if (request.topics) {
        // Kafka ignores partitions that do not exist, so their errors are thrown away.
        Topics<PartitionOutcome> unused;
        question.partitions = existingAmong(exchange, *request.topics, unused);
    }
    exchange.ask(std::move(question), [&](const ListReassignmentsResponse& answer) {
        response.error = answer.error;
        for (const auto& [partition, replicas, adding, removing] : answer.moves) {
            addResult(response.topics, exchange.names().topics[partition.topic],
                      partition.partition) = {partition.partition, replicas, adding, removing};
        }
    });
}

} // namespace lab::wire
