#include "models/evidence/watch/cluster_probe.h"
#include "models/scenario/limits.h"
#include "models/text/words.h"

#include <span>

namespace lab {

namespace {

/// From this release on librdkafka can describe a group of KIP-848.
#define LAB_SEES_CONSUMER_GROUPS (RD_KAFKA_VERSION >= 0x020a0000)

/// Calls one of librdkafka's functions that return an array, and its size through a pointer.
template <typename Element, typename Owner>
std::span<Element> arrayOf(Element* (*get)(const Owner*, std::size_t*), const Owner* owner) {
    std::size_t size = 0;
    Element* first = get(owner, &size);
    return {first, size};
}

std::string textOrEmpty(const char* text) {
    return toText(text != nullptr ? text : "").toStdString();
}

rd_kafka_resp_err_t codeOf(const rd_kafka_error_t* error) {
    return error != nullptr ? rd_kafka_error_code(error) : RD_KAFKA_RESP_ERR_NO_ERROR;
}

rd_kafka_resp_err_t codeOfResult(rd_kafka_event_t* result) {
    return result != nullptr ? rd_kafka_event_error(result) : RD_KAFKA_RESP_ERR__TIMED_OUT;
}

std::vector<PartitionName> partitionsIn(const rd_kafka_MemberAssignment_t* assignment) {
    const rd_kafka_topic_partition_list_t* list =
        assignment != nullptr ? rd_kafka_MemberAssignment_partitions(assignment) : nullptr;
    std::set<PartitionName> partitions;
    for (int index = 0; list != nullptr && index < list->cnt; ++index) {
        partitions.insert({textOrEmpty(list->elems[index].topic), list->elems[index].partition});
    }
    return {partitions.begin(), partitions.end()};
}

#if LAB_SEES_CONSUMER_GROUPS
bool usesConsumerProtocol(const rd_kafka_ConsumerGroupDescription_t& group) {
    return rd_kafka_ConsumerGroupDescription_type(&group) == RD_KAFKA_CONSUMER_GROUP_TYPE_CONSUMER;
}

std::vector<PartitionName> targetOfMember(const rd_kafka_MemberDescription_t& member) {
    return partitionsIn(rd_kafka_MemberDescription_target_assignment(&member));
}
#else
bool usesConsumerProtocol(const rd_kafka_ConsumerGroupDescription_t& /*group*/) {
    return false;
}

std::vector<PartitionName> targetOfMember(const rd_kafka_MemberDescription_t& /*member*/) {
    return {};
}
#endif

std::string stateOf(const rd_kafka_ConsumerGroupDescription_t& group) {
    const rd_kafka_consumer_group_state_t state = rd_kafka_ConsumerGroupDescription_state(&group);
    // librdkafka has no word for the two states in which a group of KIP-848 rebalances.
    return state == RD_KAFKA_CONSUMER_GROUP_STATE_UNKNOWN ? "Reconciling"
                                                          : rd_kafka_consumer_group_state_name(state);
}

} // namespace

std::map<GroupId, bool> ClusterProbe::listGroups() {
    std::map<GroupId, bool> groups;
    for (const std::string& name : groups_.literals()) {
        groups[{name}] = false;
    }
    const AdminClient::Result result = client_.listGroups();
    rd_kafka_resp_err_t error = rd_kafka_event_error(result.get());
    if (error == RD_KAFKA_RESP_ERR_NO_ERROR) {
        for (const rd_kafka_ConsumerGroupListing_t* listing :
             arrayOf(rd_kafka_ListConsumerGroups_result_valid, result.get())) {
            if (const std::string name = textOrEmpty(rd_kafka_ConsumerGroupListing_group_id(listing));
                groups_.passes(name)) {
                groups[{name}] = true;
            }
        }
        for (const rd_kafka_error_t* ofBroker :
             arrayOf(rd_kafka_ListConsumerGroups_result_errors, result.get())) {
            error = codeOf(ofBroker);
        }
    }
    if (error != RD_KAFKA_RESP_ERR_NO_ERROR) {
        miss(tr("the list of"), tr("groups").toStdString(), error);
        if (error == RD_KAFKA_RESP_ERR__UNSUPPORTED_FEATURE) {
            // Such a cluster cannot describe groups either, and older releases of librdkafka crash if they
            // try.
            return {};
        }
        for (const auto& [id, group] : last_.state.groups) {
            groups.try_emplace(id, last_.opaqueGroups.contains(id));
        }
    }
    if (std::ssize(groups) > limits::kGroups) {
        throw ClusterUnreachable(
            filled(tr("The cluster has more than the limit of %1 groups. Choose some by their names."),
                   limits::kGroups),
            true);
    }
    return groups;
}

void ClusterProbe::describeGroups(const std::map<GroupId, bool>& groups) {
    if (!groups.empty()) {
        client_.prepareForCoordinators(groups.begin()->first);
    }
    std::vector<AdminClient::Call> calls;
    for (const auto& entry : groups) {
        // Each group gets its own call, or one silent coordinator would fail them all.
        calls.emplace_back([&id = entry.first](rd_kafka_t* handle, const rd_kafka_AdminOptions_t* options,
                                               rd_kafka_queue_t* queue) {
            const char* name = id.value.c_str();
            rd_kafka_DescribeConsumerGroups(handle, &name, 1, options, queue);
        });
    }
    const std::vector<AdminClient::Result> results = client_.askCoordinators(calls);
    auto result = results.begin();
    for (const auto& [id, isListed] : groups) {
        takeDescription(id, isListed, (result++)->get());
    }
}

void ClusterProbe::takeDescription(const GroupId& id, bool isListed, rd_kafka_event_t* result) {
    rd_kafka_resp_err_t error = codeOfResult(result);
    const rd_kafka_ConsumerGroupDescription_t* description = nullptr;
    if (error == RD_KAFKA_RESP_ERR_NO_ERROR) {
        description = arrayOf(rd_kafka_DescribeConsumerGroups_result_groups, result).front();
        error = codeOf(rd_kafka_ConsumerGroupDescription_error(description));
    }
    const bool isUnknown = error == RD_KAFKA_RESP_ERR_GROUP_ID_NOT_FOUND ||
                           (error == RD_KAFKA_RESP_ERR_NO_ERROR && stateOf(*description) == "Dead");
    if (isUnknown && isListed && !LAB_SEES_CONSUMER_GROUPS) {
        seen_.state.groups[id];
        seen_.opaqueGroups.insert(id);
        misses_[filled(tr("Not shown: group %1, which seems to use group.protocol=consumer (KIP-848). "
                          "librdkafka %2 cannot see its members; 2.10 and later can."),
                       "%1", rd_kafka_version_str())]
            << toText(id);
    } else if (isUnknown && !isListed) {
        misses_[tr("There is no consumer group %1.")] << toText(id);
    } else if (error != RD_KAFKA_RESP_ERR_NO_ERROR && !isUnknown) {
        miss(tr("the members of"), id.value, error);
        const bool wasSeen = last_.state.groups.contains(id) && !last_.opaqueGroups.contains(id);
        seen_.state.groups[id] = last_.state.groups[id];
        if (!wasSeen) {
            seen_.opaqueGroups.insert(id);
        }
    } else if (!isUnknown) {
        takeMembers(id, *description);
    }
}

void ClusterProbe::takeMembers(const GroupId& id, const rd_kafka_ConsumerGroupDescription_t& description) {
    PastedGroup& group = seen_.state.groups[id];
    group.state = stateOf(description);
    group.protocol = textOrEmpty(rd_kafka_ConsumerGroupDescription_partition_assignor(&description));
    group.type = usesConsumerProtocol(description) ? std::optional(GroupType::Consumer) : std::nullopt;
    if (const rd_kafka_Node_t* coordinator = rd_kafka_ConsumerGroupDescription_coordinator(&description)) {
        group.coordinator = rd_kafka_Node_id(coordinator);
    }
    for (std::size_t index = 0; index < rd_kafka_ConsumerGroupDescription_member_count(&description);
         ++index) {
        const rd_kafka_MemberDescription_t* described =
            rd_kafka_ConsumerGroupDescription_member(&description, index);
        PastedMember& member = group.members.emplace_back(
            PastedMember{textOrEmpty(rd_kafka_MemberDescription_consumer_id(described)),
                         textOrEmpty(rd_kafka_MemberDescription_client_id(described))});
        member.clientId = member.clientId.empty() ? "unnamed" : member.clientId;
        if (const std::string instanceId =
                textOrEmpty(rd_kafka_MemberDescription_group_instance_id(described));
            !instanceId.empty()) {
            member.instanceId = instanceId;
        }
        if (group.type == GroupType::Consumer || !group.isRebalancing()) {
            member.partitions = partitionsIn(rd_kafka_MemberDescription_assignment(described));
            const std::size_t hidden = std::erase_if(*member.partitions, [this](const PartitionName& name) {
                return !isWanted(name.topic) || !seen_.state.partitions.contains(name);
            });
            if (hidden > 0) {
                seen_.busyElsewhere.insert({id, member.id});
            }
            for (const PartitionName& partition : *member.partitions) {
                group.topics.insert(partition.topic);
            }
        }
        if (group.type == GroupType::Consumer) {
            seen_.targets[{id, member.id}] = targetOfMember(*described);
        }
    }
    std::ranges::sort(group.members, {}, &PastedMember::id);
}

void ClusterProbe::readCommits() {
    std::vector<AdminClient::Call> calls;
    for (const auto& entry : seen_.state.groups) {
        calls.emplace_back([&id = entry.first](rd_kafka_t* handle, const rd_kafka_AdminOptions_t* options,
                                               rd_kafka_queue_t* queue) {
            rd_kafka_ListConsumerGroupOffsets_t* request =
                rd_kafka_ListConsumerGroupOffsets_new(id.value.c_str(), nullptr);
            rd_kafka_ListConsumerGroupOffsets(handle, &request, 1, options, queue);
            rd_kafka_ListConsumerGroupOffsets_destroy(request);
        });
    }
    const std::vector<AdminClient::Result> results = client_.askCoordinators(calls);
    auto result = results.begin();
    for (const auto& [id, group] : seen_.state.groups) {
        takeCommits(id, (result++)->get());
    }
}

void ClusterProbe::takeCommits(const GroupId& id, rd_kafka_event_t* result) {
    PastedGroup& group = seen_.state.groups.at(id);
    rd_kafka_resp_err_t error = codeOfResult(result);
    const rd_kafka_group_result_t* commits = nullptr;
    if (error == RD_KAFKA_RESP_ERR_NO_ERROR) {
        commits = arrayOf(rd_kafka_ListConsumerGroupOffsets_result_groups, result).front();
        error = codeOf(rd_kafka_group_result_error(commits));
    }
    group.committed.clear();
    if (error != RD_KAFKA_RESP_ERR_NO_ERROR) {
        miss(tr("the commits of"), id.value, error);
        group.committed = last_.state.groups[id].committed;
    } else if (const rd_kafka_topic_partition_list_t* list = rd_kafka_group_result_partitions(commits)) {
        for (const rd_kafka_topic_partition_t& commit : std::span(list->elems, list->cnt)) {
            group.committed[{commit.topic, commit.partition}] = commit.offset;
        }
    }
    std::erase_if(group.committed, [this](const auto& commit) {
        return commit.second < 0 || !isWanted(commit.first.topic) ||
               !seen_.state.partitions.contains(commit.first);
    });
    for (const auto& [partition, offset] : group.committed) {
        group.topics.insert(partition.topic);
        if (error != RD_KAFKA_RESP_ERR_NO_ERROR) {
            incompletePartitions_.insert(partition);
        }
    }
}

/// If the user has chosen topics but no groups, only the groups that read those topics are kept. A known
/// group also stays while it rebalances, as it may show no topics then.
void ClusterProbe::dropUnwantedGroups() {
    std::erase_if(seen_.state.groups, [this](const auto& entry) {
        return !topics_.isEmpty() && groups_.isEmpty() && entry.second.topics.empty() &&
               !(entry.second.isRebalancing() && last_.state.groups.contains(entry.first));
    });
}

} // namespace lab
