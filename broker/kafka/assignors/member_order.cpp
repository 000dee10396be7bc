#include "broker/kafka/assignors/member_order.h"

#include "broker/core/java.h"

#include <algorithm>
#include <numeric>

namespace lab {

namespace {

void sortByName(std::vector<SubscribedTopic>& topics, const AssignorInput& input) {
    std::ranges::sort(topics, [&](const SubscribedTopic& left, const SubscribedTopic& right) {
        return java::less(input.topics[indexOf(left.id)].name, input.topics[indexOf(right.id)].name);
    });
}

} // namespace

std::vector<MemberIndex> membersById(const AssignorInput& input) {
    std::vector<MemberIndex> line(input.members.size());
    std::iota(line.begin(), line.end(), 0);
    const auto isBefore = [&](MemberIndex left, MemberIndex right) {
        return java::less(input.members[left].id.value, input.members[right].id.value);
    };
    // A coordinator lists them in order, and does so each time that one joins.
    if (!std::ranges::is_sorted(line, isBefore)) {
        std::ranges::sort(line, isBefore);
    }
    return line;
}

std::vector<MemberIndex> staticMembersFirst(const AssignorInput& input) {
    std::vector<MemberIndex> line = membersById(input);
    std::ranges::stable_sort(line, [&](MemberIndex left, MemberIndex right) {
        const auto& leftInstance = input.members[left].instanceId;
        const auto& rightInstance = input.members[right].instanceId;
        if (leftInstance && rightInstance) {
            return java::less(*leftInstance, *rightInstance);
        }
        return leftInstance.has_value() && !rightInstance.has_value();
    });
    return line;
}

std::vector<SubscribedTopic> subscribedTopics(const AssignorInput& input,
                                              const std::vector<MemberIndex>& line) {
    std::vector<SubscribedTopic> topics;
    topics.reserve(input.topics.size());
    for (const AssignorTopic& topic : input.topics) {
        topics.push_back({.id = idAt<TopicId>(topics.size()), .partitions = topic.partitions});
    }
    for (std::size_t place = 0; place < line.size(); ++place) {
        for (const TopicId topic : input.members[line[place]].topics) {
            topics[indexOf(topic)].subscribers.push_back(place);
        }
    }
    std::erase_if(topics, [](const SubscribedTopic& topic) {
        return topic.partitions == 0 || topic.subscribers.empty();
    });
    sortByName(topics, input);
    return topics;
}

std::vector<SubscribedTopic> commonTopics(const AssignorInput& input) {
    std::vector<SubscribedTopic> topics;
    for (const TopicId topic : input.members.front().topics) {
        if (const std::int32_t partitions = input.topics[indexOf(topic)].partitions; partitions > 0) {
            topics.push_back({.id = topic, .partitions = partitions});
        }
    }
    sortByName(topics, input);
    return topics;
}

Assignment emptyAssignment(std::size_t members, const std::vector<SubscribedTopic>& topics) {
    std::size_t partitions = 0;
    for (const SubscribedTopic& topic : topics) {
        partitions += topic.partitions;
    }
    Assignment assignment(members);
    for (Partitions& share : assignment) {
        share.reserve(partitions < members ? 0 : (partitions + members - 1) / members);
    }
    return assignment;
}

} // namespace lab
