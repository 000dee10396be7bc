#include "broker/sim/applications/admin_tools.h"

#include "broker/core/overloaded.h"

#include <algorithm>

namespace lab {

namespace {

/// A commit is answered only when it is replicated, which may take longer than other requests get.
constexpr Duration kCommitTimeout = std::chrono::seconds(30);

} // namespace

template <typename Request>
std::optional<typename Request::Response> AdminTools::askController(Request request) {
    using Answer = typename Request::Response;
    const MetadataResponse* metadata = admin_.ask(context_, bootstrap_, MetadataRequest{});
    if (metadata == nullptr) {
        return std::nullopt;
    }
    if (!metadata->controller) {
        return Answer{metadata->error == ErrorCode::None ? ErrorCode::NotController
                                                         : ErrorCode::BrokerNotAvailable};
    }
    // A request that times out may still be carried out later. So if the controller is not the broker that
    // has just answered, a harmless Metadata request first checks that it answers too.
    if (metadata->controller != bootstrap_) {
        const MetadataResponse* proofOfLife = admin_.ask(context_, *metadata->controller, MetadataRequest{});
        if (proofOfLife == nullptr) {
            return std::nullopt;
        }
        if (proofOfLife->error != ErrorCode::None) {
            return Answer{ErrorCode::NotController};
        }
    }
    const Answer* answer = admin_.ask(context_, *metadata->controller, std::move(request));
    return answer != nullptr ? std::optional(*answer) : std::nullopt;
}

AdminTools::Outcome AdminTools::run(const AddPartitions& growth) {
    const auto answer =
        askController(CreatePartitionsRequest{context_.names().topics.at(growth.topic), growth.total});
    return answer ? Outcome(answer->error) : std::nullopt;
}

AdminTools::Outcome AdminTools::run(const ElectPreferred& /*election*/) {
    const auto answer = askController(ElectLeadersRequest{});
    return answer ? Outcome(answer->error) : std::nullopt;
}

std::vector<ErrorCode> AdminTools::run(std::span<const Reassign> moves) {
    AlterReassignmentsRequest request;
    for (const Reassign& move : moves) {
        request.moves.push_back({context_.names().idOf(move.partition), move.replicas, move.throttle});
    }
    const std::optional<AlterReassignmentsResponse> answer = askController(std::move(request));
    if (!answer) {
        return {};
    }
    std::vector<ErrorCode> outcomes(moves.size(), answer->error);
    std::ranges::transform(answer->partitions, outcomes.begin(), &PartitionError::error);
    return outcomes;
}

AdminTools::Outcome AdminTools::run(const ResetOffsets& reset, const std::vector<TopicId>& topics) {
    const FindCoordinatorResponse* found =
        admin_.ask(context_, bootstrap_, FindCoordinatorRequest{reset.group});
    if (found == nullptr) {
        return std::nullopt;
    }
    if (!found->coordinator) {
        return ErrorCode::CoordinatorNotAvailable;
    }
    const DescribeGroupResponse* group =
        admin_.ask(context_, *found->coordinator, DescribeGroupRequest{reset.group});
    if (group == nullptr) {
        return std::nullopt;
    }
    if (group->error != ErrorCode::None && group->error != ErrorCode::GroupIdNotFound) {
        return ErrorCode::CoordinatorNotAvailable;
    }
    if (!group->members.empty()) {
        return ErrorCode::NonEmptyGroup;
    }

    OffsetCommitRequest commit{.identity = {reset.group}};
    if (const Outcome lookup = findTargets(reset, topics, commit.offsets); lookup != ErrorCode::None) {
        return lookup;
    }
    const OffsetCommitResponse* committed =
        admin_.ask(context_, *found->coordinator, std::move(commit), kCommitTimeout);
    if (committed == nullptr) {
        return std::nullopt;
    }
    // A member has joined since the group was described.
    return committed->error == ErrorCode::UnknownMemberId ? ErrorCode::NonEmptyGroup : committed->error;
}

AdminTools::Outcome AdminTools::findTargets(const ResetOffsets& reset, const std::vector<TopicId>& topics,
                                            std::vector<PartitionOffset>& targets) {
    const MetadataResponse* metadata = admin_.ask(context_, bootstrap_, MetadataRequest{});
    if (metadata == nullptr || metadata->error != ErrorCode::None) {
        return metadata != nullptr ? Outcome(ErrorCode::BrokerNotAvailable) : std::nullopt;
    }
    const MetadataImage& image = *metadata->image;
    std::map<LogEnd, std::map<TopicPartition, Offset>> ends;
    for (const LogEnd end : {LogEnd::Earliest, LogEnd::Latest}) {
        if (const Outcome listing = listOffsets(image, image.partitionsOf(topics), end, ends[end]);
            listing != ErrorCode::None) {
            return listing;
        }
    }
    for (const auto& entry : ends[LogEnd::Earliest]) {
        const TopicPartition partition = entry.first;
        const Overloaded choose{
            [&](LogEnd end) { return ends[end].at(partition); },
            // Like Kafka's tool, this moves an offset that is outside the log to the nearer end of the log.
            [&](Offset offset) {
                return std::min(std::max(offset, entry.second), ends[LogEnd::Latest].at(partition));
            },
        };
        targets.push_back({partition, std::visit(choose, reset.to)});
    }
    return ErrorCode::None;
}

AdminTools::Outcome AdminTools::listOffsets(const MetadataImage& image, const Partitions& partitions,
                                            LogEnd end, std::map<TopicPartition, Offset>& offsets) {
    std::map<BrokerId, Partitions> byLeader;
    for (const TopicPartition partition : partitions) {
        const std::optional<BrokerId> leader = image.leaderOf(partition);
        if (!leader) {
            return ErrorCode::LeaderNotAvailable;
        }
        byLeader[*leader].push_back(partition);
    }
    bool isWaiting = false;
    bool hasFailed = false;
    for (auto& [leader, led] : byLeader) {
        const ListOffsetsResponse* listed =
            admin_.ask(context_, leader, ListOffsetsRequest{end, std::move(led)});
        if (listed == nullptr) {
            isWaiting = true;
            continue;
        }
        hasFailed = hasFailed || listed->error != ErrorCode::None;
        for (const PartitionOffset& position : listed->offsets) {
            offsets[position.partition] = position.offset;
        }
    }
    if (isWaiting) {
        return std::nullopt;
    }
    return hasFailed ? ErrorCode::LeaderNotAvailable : ErrorCode::None;
}

} // namespace lab
