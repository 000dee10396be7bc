#include "broker/net/apis/apis.h"

namespace lab::wire {

namespace {

void fillIn(Fetch::Result& result, const FetchResponse::Partition& fetched, Duration unixTimeAtStart) {
    result.error = fetched.error;
    if (fetched.error != ErrorCode::None) {
        return;
    }
    result.highWatermark = fetched.highWatermark;
    result.lastStableOffset = fetched.lastStableOffset;
    for (const CompletedTransaction& aborted : fetched.aborted) {
        result.abortedTransactions.push_back({aborted.producer, aborted.firstOffset});
    }
    result.logStart = fetched.logStart;
    for (const StoredBatch& stored : fetched.batches) {
        result.records.data += encodeBatch(stored, unixTimeAtStart);
    }
}

FetchLimits limitsOf(const Fetch::Request& request) {
    const std::int64_t maxBytes = std::clamp<std::int64_t>(request.maxBytes, 0, limits::kFetchBytes);
    return {.maxWait = std::clamp<Duration>(request.maxWait, Duration(0), limits::kFetchWait),
            .minBytes = std::min<std::int64_t>(request.minBytes, maxBytes),
            .maxBytes = maxBytes,
            .partitionMaxBytes = maxBytes,
            .isolation = isolationLevelOf(request.isolation)};
}

/// Says what the timestamp in a ListOffsets request asks for. Returns nothing for the special timestamps of
/// tiered storage, which the lab does not have.
std::optional<decltype(ListOffsetsRequest::target)> targetOf(std::int64_t timestamp,
                                                             Duration unixTimeAtStart) {
    switch (timestamp) {
    case ListOffsets::kLatest:
        return LogEnd::Latest;
    case ListOffsets::kEarliest:
    case ListOffsets::kEarliestLocal:
        return LogEnd::Earliest;
    case ListOffsets::kMaxTimestamp:
        return NewestRecord{};
    default:
        return timestamp < 0 ? std::nullopt : std::optional(kStart + Duration(timestamp) - unixTimeAtStart);
    }
}

} // namespace

/// Real clients never get a fetch session, just as from a Kafka broker whose session cache is full. So they
/// name all their partitions in each Fetch.
void Fetch::serve(Exchange& exchange, const Request& request, Response& response) {
    if (request.sessionEpoch > 0) {
        response.error = ErrorCode::FetchSessionIdNotFound;
        return;
    }
    const bool isById = exchange.version() >= Fetch::kFirstWithTopicIds;
    FetchRequest fetch{.limits = limitsOf(request), .isSessionless = true};
    std::map<TopicPartition, Fetch::Result*> results;
    for (const Fetch::Topic<Fetch::Wanted>& wantedTopic : request.topics) {
        const std::optional<TopicId> topic =
            isById ? exchange.findTopic(wantedTopic.id) : exchange.findTopic(wantedTopic.name);
        response.topics.push_back({wantedTopic.name, wantedTopic.id});
        Array<Fetch::Result>& partitions = response.topics.back().partitions;
        for (const Fetch::Wanted& wanted : wantedTopic.partitions) {
            const std::optional<TopicPartition> partition = exchange.findPartition(topic, wanted.index);
            if (!partition) {
                partitions.push_back({wanted.index, isById && !topic ? ErrorCode::UnknownTopicId
                                                                     : ErrorCode::UnknownTopicOrPartition});
                fetch.limits.maxWait = {};
            } else if (!results.contains(*partition)) {
                results[*partition] = &partitions.emplace_back(Fetch::Result{wanted.index});
                fetch.partitions.push_back(
                    {{*partition, wanted.offset}, wanted.leaderEpoch, wanted.maxBytes});
            }
        }
    }
    exchange.ask(std::move(fetch), [&, results](const FetchResponse& answer) {
        response.error = answer.error;
        exchange.finishWith([&exchange, results, answer] {
            for (const FetchResponse::Partition& fetched : answer.partitions) {
                fillIn(*results.at(fetched.partition), fetched, exchange.world().cluster().unixTimeAtStart);
            }
        });
    });
}

void ListOffsets::serve(Exchange& exchange, const Request& request, Response& response) {
    const Duration unixTimeAtStart = exchange.world().cluster().unixTimeAtStart;
    forEachPartition(
        exchange, request.topics, response.topics,
        [&](TopicPartition partition, const ListOffsets::Wanted& wanted, ListOffsets::Result& result) {
            const auto target = targetOf(wanted.timestamp, unixTimeAtStart);
            if (!target) {
                return;
            }
            if (const LeaderEpoch epoch = exchange.image().find(partition)->leaderEpoch;
                wanted.leaderEpoch != kNoEpoch && wanted.leaderEpoch != epoch) {
                result.error =
                    wanted.leaderEpoch < epoch ? ErrorCode::FencedLeaderEpoch : ErrorCode::UnknownLeaderEpoch;
                return;
            }
            exchange.ask(ListOffsetsRequest{*target, {partition}, isolationLevelOf(request.isolation)},
                         [&result, unixTimeAtStart](const ListOffsetsResponse& answer) {
                             result.error = answer.error;
                             for (const PartitionOffset& found : answer.offsets) {
                                 result.offset = found.offset;
                                 result.leaderEpoch = found.lastEpoch;
                             }
                             for (const auto& [found, timestamp] : answer.timestamps) {
                                 result.timestamp = (timestamp - kStart + unixTimeAtStart).count();
                             }
                         });
        });
}

void OffsetForLeaderEpoch::serve(Exchange& exchange, const Request& request, Response& response) {
    forEachPartition(exchange, request.topics, response.topics,
                     [&](TopicPartition partition, const OffsetForLeaderEpoch::Wanted& wanted,
                         OffsetForLeaderEpoch::Result& result) {
                         exchange.ask(
                             OffsetForLeaderEpochRequest{partition, wanted.currentEpoch, wanted.epoch},
                             [&result](const OffsetForLeaderEpochResponse& answer) {
                                 result.error = answer.error;
                                 if (answer.end) {
                                     result.epoch = answer.end->epoch;
                                     result.endOffset = answer.end->offset;
                                 }
                             });
                     });
}

} // namespace lab::wire
