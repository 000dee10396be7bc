#include "broker/net/apis/apis.h"
#include "broker/net/wire/share_offsets.h"

namespace lab::wire {

namespace {

void addStartOffset(const Exchange& exchange, DescribeShareGroupOffsets::Group& group,
                    const DescribeShareOffsetsResponse::Partition& described) {
    const auto& [partition, start, finished] = described;
    if (const TopicUuid id = exchange.uuidOf(partition.topic);
        group.topics.empty() || group.topics.back().id != id) {
        group.topics.push_back({exchange.names().topics[partition.topic], id});
    }
    DescribeShareGroupOffsets::Partition& result = group.topics.back().partitions.emplace_back(
        DescribeShareGroupOffsets::Partition{partition.partition, start.value_or(-1)});
    // Kafka's coordinator asks the leader for the end of its log. Here that is looked up.
    if (const Replica* leader = exchange.world().leaderReplica(partition); start && leader != nullptr) {
        result.leaderEpoch = leader->leaderEpoch();
        result.lag = leader->highWatermark() - *start - finished;
    }
}

} // namespace

void DescribeShareGroupOffsets::serve(Exchange& exchange, const Request& request, Response& response) {
    for (const Wanted& wanted : distinct(request.groups, &Wanted::id)) {
        Group& group = response.groups.emplace_back(Group{wanted.id});
        exchange.ask(DescribeShareOffsetsRequest{wanted.id},
                     [&exchange, &group, wanted](const DescribeShareOffsetsResponse& answer) {
                         group.error = answer.error;
                         const std::set<TopicPartition> partitions = partitionsAmong(exchange, wanted.topics);
                         for (const DescribeShareOffsetsResponse::Partition& described : answer.partitions) {
                             if (partitions.contains(described.partition)) {
                                 addStartOffset(exchange, group, described);
                             }
                         }
                     });
    }
}

void AlterShareGroupOffsets::serve(Exchange& exchange, const Request& request, Response& response) {
    response.error = checkIdentity({.group = request.group});
    if (response.error != ErrorCode::None) {
        return;
    }
    AlterShareOffsetsRequest change{request.group};
    Topics<PartitionOutcome> outcomes;
    forEachPartition(exchange, request.topics, outcomes,
                     [&change](TopicPartition partition, const Start& start, PartitionOutcome& outcome) {
                         if (start.offset < 0 || isInternal(partition.topic)) {
                             outcome.error = ErrorCode::InvalidRequest;
                         } else {
                             change.offsets.push_back({partition, start.offset});
                         }
                     });
    for (const auto& [name, partitions] : outcomes) {
        const std::optional<TopicId> topic = exchange.findTopic(name);
        response.topics.push_back({name, topic ? exchange.uuidOf(*topic) : TopicUuid(), partitions});
    }
    exchange.askForError(std::move(change), response.error);
}

void DeleteShareGroupOffsets::serve(Exchange& exchange, const Request& request, Response& response) {
    for (const Wanted& wanted : distinct(request.topics, &Wanted::name)) {
        Topic& result = response.topics.emplace_back(Topic{wanted.name});
        const std::optional<TopicId> topic = exchange.findTopic(wanted.name);
        if (!topic) {
            result.error = ErrorCode::UnknownTopicOrPartition;
            continue;
        }
        result.id = exchange.uuidOf(*topic);
        exchange.ask(DeleteShareOffsetsRequest{request.group, *topic},
                     [&response, &result](const DeleteShareOffsetsResponse& answer) {
                         const bool isAboutTopic = answer.error == ErrorCode::UnknownTopicOrPartition;
                         (isAboutTopic ? result.error : response.error) = answer.error;
                     });
    }
}

} // namespace lab::wire
