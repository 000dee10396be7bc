#include "broker/core/sorted_partitions.h"
#include "broker/net/apis/apis.h"

#include <QRegularExpression>

namespace lab::wire {

namespace {

using GroupHeartbeat = ConsumerGroupHeartbeat;

QRegularExpression expressionOf(const std::string& topicRegex) {
    return QRegularExpression(QRegularExpression::anchoredPattern(QString::fromStdString(topicRegex)));
}

ErrorCode checkHeartbeat(const GroupHeartbeat::Request& request) {
    if (const ErrorCode error = checkIdentity(request.identity); error != ErrorCode::None) {
        return error;
    }
    if (request.topicRegex && !expressionOf(*request.topicRegex).isValid()) {
        return ErrorCode::InvalidRegularExpression;
    }
    const Generation epoch = request.identity.generation;
    const bool isComplete = epoch == kJoinEpoch ? request.rebalanceTimeout >= Duration(0) &&
                                                      (request.topics || request.topicRegex) &&
                                                      (!request.owned || request.owned->empty())
                                                : !request.identity.member.value.empty();
    return isComplete && epoch >= kStaticLeaveEpoch ? ErrorCode::None : ErrorCode::InvalidRequest;
}

/// The topics that a member subscribes to, by name or by regular expression. The expression is matched again
/// at each heartbeat, so that it finds new topics.
std::vector<TopicId> topicsOf(const Exchange& exchange, const MemberProfile& profile) {
    std::set<TopicId> topics(profile.namedTopics.begin(), profile.namedTopics.end());
    if (!profile.topicRegex.empty()) {
        const QRegularExpression expression = expressionOf(profile.topicRegex);
        for (std::size_t index = 0; index < exchange.image().topics.size(); ++index) {
            const auto topic = idAt<TopicId>(index);
            if (exchange.image().partitionCount(topic) > 0 &&
                QString::fromStdString(exchange.names().topics[topic]).contains(expression)) {
                topics.insert(topic);
            }
        }
    }
    return {topics.begin(), topics.end()};
}

MemberProfile updated(Exchange& exchange, MemberProfile profile, const GroupHeartbeat::Request& request) {
    if (request.rebalanceTimeout >= Duration(0)) {
        profile.rebalanceTimeout = request.rebalanceTimeout;
    }
    if (request.topics) {
        profile.namedTopics.clear();
        for (const std::string& name : distinct(*request.topics)) {
            if (const std::optional<TopicId> topic = exchange.bridge().nameTopic(name)) {
                profile.namedTopics.push_back(*topic);
            }
        }
    }
    profile.topicRegex = request.topicRegex.value_or(profile.topicRegex);
    profile.serverAssignor = request.serverAssignor.value_or(profile.serverAssignor);
    profile.topics = topicsOf(exchange, profile);
    return profile;
}

Partitions partitionsIn(const Exchange& exchange, const Array<GroupHeartbeat::Topic>& topics) {
    std::set<TopicPartition> partitions;
    for (const GroupHeartbeat::Topic& topic : topics) {
        for (const std::int32_t index : topic.partitions) {
            if (const std::optional<TopicPartition> partition =
                    exchange.findPartition(exchange.findTopic(topic.id), index)) {
                partitions.insert(*partition);
            }
        }
    }
    return {partitions.begin(), partitions.end()};
}

void fillIn(GroupHeartbeat::Response& response, const ConsumerGroupHeartbeatResponse& answer,
            const Exchange& exchange) {
    response = {answer.error,
                answer.error == ErrorCode::None ? NullableString(answer.member.value) : std::nullopt,
                answer.memberEpoch, answer.heartbeatInterval};
    if (answer.assignment) {
        response.assignment = GroupHeartbeat::Assignment();
        for (auto& [topic, numbers] : numbersByTopic(*answer.assignment)) {
            response.assignment->topics.push_back({exchange.uuidOf(topic), std::move(numbers)});
        }
    }
}

} // namespace

void GroupHeartbeat::serve(Exchange& exchange, const Request& request, Response& response) {
    response.error = checkHeartbeat(request);
    if (response.error != ErrorCode::None) {
        return;
    }
    const GroupId group = request.identity.group;
    const bool joins = request.identity.generation == kJoinEpoch;
    const MemberProfile* known =
        joins ? nullptr : exchange.bridge().profileOf(group, request.identity.member);
    const MemberProfile profile = updated(exchange, known != nullptr ? *known : MemberProfile(), request);
    const bool hasChanged = joins || (known != nullptr && profile != *known);

    ConsumerGroupHeartbeatRequest beat{request.identity};
    // After an error, a client sends all its fields again. Passing them on, even if they are unchanged, makes
    // the coordinator send the assignment again.
    if (hasChanged || (known != nullptr && request.topics)) {
        beat.profile = {exchange.header().clientId, profile.rebalanceTimeout, profile.topics,
                        profile.serverAssignor};
    }
    if (joins || request.owned) {
        beat.owned = joins ? Partitions() : partitionsIn(exchange, *request.owned);
    }
    exchange.ask(std::move(beat),
                 [&, group, profile, hasChanged](const ConsumerGroupHeartbeatResponse& answer) {
                     fillIn(response, answer, exchange);
                     if (hasChanged && answer.error == ErrorCode::None) {
                         exchange.bridge().remember(group, answer.member, profile);
                     }
                 });
}

} // namespace lab::wire
