#include "broker/net/apis/apis.h"

namespace lab::wire {

namespace {

ErrorCode checkCommit(const OffsetCommit::Commit& commit) {
    // Kafka's default for offset.metadata.max.bytes.
    constexpr std::size_t kMetadataBytes = 4096;
    // Offsets are limited so that sums of lags cannot overflow.
    constexpr Offset kHighestOffset = Offset{1} << 60;
    if (commit.metadata.size() > kMetadataBytes) {
        return ErrorCode::OffsetMetadataTooLarge;
    }
    return commit.offset < -1 || commit.offset > kHighestOffset ? ErrorCode::OffsetOutOfRange
                                                                : ErrorCode::None;
}

void fetchCommits(Exchange& exchange, const OffsetFetch::Wanted& wanted, bool requiresStable,
                  OffsetFetch::Result& result) {
    result.group = wanted.group;
    OffsetFetchRequest fetch{
        .group = wanted.group, .wantsAll = !wanted.topics, .requiresStable = requiresStable};
    std::map<TopicPartition, OffsetFetch::Commit*> commits;
    if (wanted.topics) {
        forEachPartition(exchange, *wanted.topics, result.topics,
                         [&](TopicPartition partition, std::int32_t /*index*/, OffsetFetch::Commit& commit) {
                             fetch.partitions.push_back(partition);
                             commits[partition] = &commit;
                         });
    }
    exchange.ask(std::move(fetch), [&, commits](const OffsetFetchResponse& answer) {
        result.error = answer.error;
        // Version 1 has no error field for the group, so each partition repeats the group's error. This also
        // clears the error of a partition that does not exist, which merely has no commit.
        for (Topic<OffsetFetch::Commit>& topic : result.topics) {
            for (OffsetFetch::Commit& commit : topic.partitions) {
                commit.error = answer.error;
            }
        }
        const auto entryFor = [&](TopicPartition partition) -> OffsetFetch::Commit& {
            return commits.contains(partition)
                       ? *commits.at(partition)
                       : addResult(result.topics, exchange.names().topics[partition.topic],
                                   partition.partition);
        };
        for (const TopicPartition partition : answer.unstable) {
            entryFor(partition).error = ErrorCode::UnstableOffsetCommit;
        }
        for (const auto& [partition, offset, leaderEpoch] : answer.committed) {
            OffsetFetch::Commit& commit = entryFor(partition);
            commit.offset = offset;
            commit.leaderEpoch = leaderEpoch;
            commit.metadata = answer.metadata.contains(partition) ? answer.metadata.at(partition) : "";
        }
    });
}

/// Copies the request's valid offsets into `commits`, and returns their results, which await the answer.
std::vector<PartitionResult*> takeCommits(const Exchange& exchange, const auto& request,
                                          Topics<PartitionResult>& topics, OffsetCommitRequest& commits) {
    const ErrorCode refusal = checkIdentity(request.identity);
    commits.identity = request.identity;
    std::vector<PartitionResult*> results;
    forEachPartition(
        exchange, request.topics, topics,
        [&](TopicPartition partition, const OffsetCommit::Commit& commit, PartitionResult& result) {
            result.error = refusal != ErrorCode::None ? refusal : checkCommit(commit);
            if (result.error != ErrorCode::None) {
                return;
            }
            commits.offsets.push_back({partition, commit.offset, commit.leaderEpoch});
            if (!commit.metadata.empty()) {
                commits.metadata[partition] = commit.metadata;
            }
            results.push_back(&result);
        });
    return results;
}

} // namespace

void OffsetCommit::serve(Exchange& exchange, const Request& request, Response& response) {
    OffsetCommitRequest commits;
    const std::vector<PartitionResult*> results = takeCommits(exchange, request, response.topics, commits);
    if (!results.empty()) {
        exchange.ask(std::move(commits),
                     [results](const OffsetCommitResponse& answer) { setErrors(results, answer.error); });
    }
}

void TxnOffsetCommit::serve(Exchange& exchange, const Request& request, Response& response) {
    TxnOffsetCommitRequest commits{.producer = request.producer(),
                                   .version = kApi.transactionVersionAt(exchange.version())};
    const std::vector<PartitionResult*> results =
        takeCommits(exchange, request, response.topics, commits.commit);
    if (!results.empty()) {
        exchange.ask(std::move(commits), [&exchange, results](const TxnOffsetCommitResponse& answer) {
            setErrors(results, errorForVersion<TxnOffsetCommit>(answer.error, exchange.version()));
        });
    }
}

void OffsetFetch::serve(Exchange& exchange, const Request& request, Response& response) {
    if (exchange.version() < OffsetFetch::kFirstWithManyGroups) {
        fetchCommits(exchange, request.only, request.requiresStable, response.only);
    }
    for (const OffsetFetch::Wanted& wanted : distinct(request.groups, &OffsetFetch::Wanted::group)) {
        fetchCommits(exchange, wanted, request.requiresStable, response.groups.emplace_back());
    }
}

void OffsetDelete::serve(Exchange& exchange, const Request& request, Response& response) {
    OffsetDeleteRequest deletion{request.group};
    std::map<TopicPartition, PartitionResult*> results;
    forEachPartition(exchange, request.topics, response.topics,
                     [&](TopicPartition partition, std::int32_t /*index*/, PartitionResult& result) {
                         deletion.partitions.push_back(partition);
                         results[partition] = &result;
                     });
    exchange.ask(std::move(deletion), [&response, results](const OffsetDeleteResponse& answer) {
        response.error = answer.error;
        for (const TopicPartition partition : answer.subscribed) {
            results.at(partition)->error = ErrorCode::GroupSubscribedToTopic;
        }
    });
}

} // namespace lab::wire
