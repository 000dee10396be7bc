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

std::vector<TopicId> topicsNamed(Exchange& exchange, const Array<std::string>& names) {
    std::vector<TopicId> topics;
    for (const std::string& name : distinct(names)) {
        if (const std::optional<TopicId> topic = exchange.bridge().nameTopic(name)) {
            topics.push_back(*topic);
        }
    }
    return topics;
}

MemberProfile updated(Exchange& exchange, MemberProfile profile, const GroupHeartbeat::Request& request) {
    if (request.rebalanceTimeout >= Duration(0)) {
        profile.rebalanceTimeout = request.rebalanceTimeout;
    }
    if (request.topics) {
        profile.namedTopics = topicsNamed(exchange, *request.topics);
    }
    profile.topicRegex = request.topicRegex.value_or(profile.topicRegex);
    profile.serverAssignor = request.serverAssignor.value_or(profile.serverAssignor);
    profile.topics = topicsOf(exchange, profile);
    return profile;
}

std::optional<GroupHeartbeat::Assignment> assignmentOf(const Exchange& exchange,
                                                       const std::optional<Partitions>& partitions) {
    if (!partitions) {
        return std::nullopt;
    }
    GroupHeartbeat::Assignment assignment;
    for (auto& [topic, numbers] : numbersByTopic(*partitions)) {
        assignment.topics.push_back({exchange.uuidOf(topic), std::move(numbers)});
    }
    return assignment;
}

void fillIn(GroupHeartbeat::Response& response, const ConsumerGroupHeartbeatResponse& answer,
            const Exchange& exchange) {
    response = {answer.error,
                answer.error == ErrorCode::None ? NullableString(answer.member.value) : std::nullopt,
                answer.memberEpoch, answer.heartbeatInterval, assignmentOf(exchange, answer.assignment)};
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
        beat.owned = joins ? Partitions() : exchange.findPartitions(*request.owned);
    }
    exchange.ask(std::move(beat),
                 [&, group, profile, hasChanged](const ConsumerGroupHeartbeatResponse& answer) {
                     fillIn(response, answer, exchange);
                     if (hasChanged && answer.error == ErrorCode::None) {
                         exchange.bridge().remember(group, answer.member, profile);
                     }
                 });
}

void ShareGroupHeartbeat::serve(Exchange& exchange, const Request& request, Response& response) {
    const MemberIdentity& identity = request.identity;
    const bool isComplete =
        !identity.member.value.empty() && identity.generation >= kLeaveEpoch &&
        (identity.generation != kJoinEpoch || (request.topics && !request.topics->empty()));
    response.error = isComplete ? checkIdentity(identity) : ErrorCode::InvalidRequest;
    if (response.error != ErrorCode::None) {
        return;
    }
    ShareGroupHeartbeatRequest beat{identity, exchange.header().clientId};
    if (request.topics) {
        beat.topics = topicsNamed(exchange, *request.topics);
        std::ranges::sort(*beat.topics);
    }
    exchange.ask(std::move(beat), [&, member = identity.member](const ShareGroupHeartbeatResponse& answer) {
        response = {answer.error, member.value, answer.memberEpoch, answer.heartbeatInterval,
                    assignmentOf(exchange, answer.assignment)};
    });
}

} // namespace lab::wire
