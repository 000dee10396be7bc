#include "broker/core/sorted_partitions.h"
#include "broker/net/apis/apis.h"

#include <QString>

namespace lab::wire {

namespace {

/// Whether the filter lists the word, in upper or lower case. An empty filter lets every word pass.
bool passes(const Array<std::string>& filter, const std::string& word) {
    const auto isWord = [&](const std::string& wanted) {
        return QString::fromStdString(wanted).compare(QString::fromStdString(word), Qt::CaseInsensitive) == 0;
    };
    return filter.empty() || std::ranges::any_of(filter, isWord);
}

void fillIn(DescribeGroups::Group& group, const DescribeGroupResponse& answer) {
    // DescribeGroups knows only classic groups. It calls a KIP-848 group Dead, like a group that does not
    // exist.
    if (answer.error == ErrorCode::GroupIdNotFound || answer.group.type != GroupType::Classic) {
        group.state = nameOf(GroupState::Dead);
        return;
    }
    group.error = answer.error;
    group.state = nameOf(answer.group.state);
    group.protocolType = answer.group.protocolType;
    group.protocol = answer.protocol;
    for (const DescribeGroupResponse::Member& member : answer.members) {
        group.members.push_back({member.id,
                                 member.instanceId,
                                 member.clientId,
                                 member.host,
                                 {member.subscription},
                                 {member.assignment}});
    }
}

ConsumerGroupDescribe::Assignment assignmentOf(const Exchange& exchange, const Partitions& partitions) {
    ConsumerGroupDescribe::Assignment assignment;
    for (auto& [topic, numbers] : numbersByTopic(partitions)) {
        assignment.topics.push_back(
            {exchange.uuidOf(topic), exchange.names().topics[topic], std::move(numbers)});
    }
    return assignment;
}

ConsumerGroupDescribe::Member describeMember(Exchange& exchange, const GroupId& group,
                                             const DescribeGroupResponse::Member& member) {
    ConsumerGroupDescribe::Member described{member.id, member.instanceId, member.epoch, member.clientId,
                                            member.host};
    const MemberProfile* profile = exchange.bridge().profileOf(group, member.id);
    for (const TopicId topic : profile != nullptr ? profile->namedTopics : member.topics) {
        described.topics.push_back(exchange.names().topics[topic]);
    }
    if (profile != nullptr && !profile->topicRegex.empty()) {
        described.topicRegex = profile->topicRegex;
    }
    described.assigned = assignmentOf(exchange, member.assigned);
    described.target = assignmentOf(exchange, member.target);
    described.isClassic = member.isClassic;
    return described;
}

ShareGroupDescribe::Member describeShareMember(Exchange& exchange, const GroupId& group,
                                               const DescribeGroupResponse::Member& member) {
    ConsumerGroupDescribe::Member described = describeMember(exchange, group, member);
    return {member.id,
            member.epoch,
            member.clientId,
            member.host,
            std::move(described.topics),
            std::move(described.assigned)};
}

/// A group of another type counts as not found.
template <typename Member>
void describeGroups(Exchange& exchange, const Array<GroupId>& ids, GroupType type,
                    Array<DescribedGroup<Member>>& groups,
                    Member (*describe)(Exchange&, const GroupId&, const DescribeGroupResponse::Member&)) {
    for (const GroupId& id : distinct(ids)) {
        DescribedGroup<Member>& group = groups.emplace_back(DescribedGroup<Member>{id});
        exchange.ask(DescribeGroupRequest{id}, [&exchange, &group, type,
                                                describe](const DescribeGroupResponse& answer) {
            if (answer.error != ErrorCode::None || answer.group.type != type) {
                group.error = answer.error != ErrorCode::None ? answer.error : ErrorCode::GroupIdNotFound;
                return;
            }
            group.state = nameOf(answer.group.state);
            group.epoch = answer.epoch;
            group.targetEpoch = answer.targetEpoch;
            group.assignor = answer.protocol;
            for (const DescribeGroupResponse::Member& member : answer.members) {
                group.members.push_back(describe(exchange, group.id, member));
            }
        });
    }
}

} // namespace

void ListGroups::serve(Exchange& exchange, const Request& request, Response& response) {
    exchange.ask(ListGroupsRequest{}, [&response, request](const ListGroupsResponse& answer) {
        response.error = answer.error;
        for (const GroupListing& group : answer.groups) {
            const std::string type(infoOf(group.type).name);
            const std::string state(nameOf(group.state));
            if (passes(request.states, state) && passes(request.types, type)) {
                response.groups.push_back({group.id, group.protocolType, state, type});
            }
        }
    });
}

void DescribeGroups::serve(Exchange& exchange, const Request& request, Response& response) {
    for (const GroupId& id : distinct(request.groups)) {
        DescribeGroups::Group& group = response.groups.emplace_back(DescribeGroups::Group{id});
        exchange.ask(DescribeGroupRequest{id},
                     [&group](const DescribeGroupResponse& answer) { fillIn(group, answer); });
    }
}

void ConsumerGroupDescribe::serve(Exchange& exchange, const Request& request, Response& response) {
    describeGroups(exchange, request.groups, GroupType::Consumer, response.groups, describeMember);
}

void ShareGroupDescribe::serve(Exchange& exchange, const Request& request, Response& response) {
    describeGroups(exchange, request.groups, GroupType::Share, response.groups, describeShareMember);
}

void DeleteGroups::serve(Exchange& exchange, const Request& request, Response& response) {
    for (const GroupId& id : distinct(request.groups)) {
        exchange.askForError(DeleteGroupRequest{id},
                             response.results.emplace_back(DeleteGroups::Result{id}).error);
    }
}

} // namespace lab::wire
