#include "broker/core/contains.h"
#include "broker/net/apis/apis.h"

namespace lab::wire {

namespace {

void listMove(const Exchange& exchange, TopicPartition partition,
              ListPartitionReassignments::Response& response) {
    const PartitionMetadata& state = *exchange.image().find(partition);
    if (!state.reassignment) {
        return;
    }
    ListPartitionReassignments::Move& move =
        addResult(response.topics, exchange.names().topics[partition.topic], partition.partition);
    move.replicas = state.replicas;
    move.adding = state.reassignment->adding;
    move.removing = state.replicas;
    std::erase_if(move.removing,
                  [&](BrokerId broker) { return contains(state.reassignment->target, broker); });
}

} // namespace

void serve(Exchange& exchange, const ElectLeaders::Request& request, ElectLeaders::Response& response) {
    const auto elect = [&](TopicPartition partition, std::int32_t /*index*/, PartitionOutcome& result) {
        exchange.askForError(EnvelopeRequest{ElectLeaderRequest{partition, request.isUnclean}}, result.error);
    };
    if (request.topics) {
        forEachPartition(exchange, *request.topics, response.topics, elect);
        return;
    }
    // Of all partitions, Kafka reports only those that need an election.
    for (const TopicPartition partition : exchange.image().partitions()) {
        const PartitionMetadata& state = *exchange.image().find(partition);
        if (request.isUnclean ? !state.leader : state.leader != state.replicas.front()) {
            elect(partition, partition.partition,
                  addResult(response.topics, exchange.names().topics[partition.topic], partition.partition));
        }
    }
}

void serve(Exchange& exchange, const AlterPartitionReassignments::Request& request,
           AlterPartitionReassignments::Response& response) {
    forEachPartition(
        exchange, request.topics, response.topics,
        [&](TopicPartition partition, const AlterPartitionReassignments::Move& move,
            PartitionOutcome& result) {
            if (move.replicas) {
                exchange.askForError(EnvelopeRequest{AlterReassignmentRequest{partition, *move.replicas}},
                                     result.error);
            } else {
                exchange.askForError(EnvelopeRequest{CancelReassignmentRequest{partition}}, result.error);
            }
        });
}

void serve(Exchange& exchange, const ListPartitionReassignments::Request& request,
           ListPartitionReassignments::Response& response) {
    Partitions partitions = request.topics ? Partitions() : exchange.image().partitions();
    if (request.topics) {
        // Those that do not exist are passed over.
        Topics<PartitionOutcome> unused;
        forEachPartition(exchange, *request.topics, unused,
                         [&](TopicPartition partition, std::int32_t /*index*/, PartitionOutcome& /*result*/) {
                             partitions.push_back(partition);
                         });
    }
    for (const TopicPartition partition : partitions) {
        listMove(exchange, partition, response);
    }
}

} // namespace lab::wire
