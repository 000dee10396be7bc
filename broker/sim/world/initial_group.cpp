#include "broker/sim/world/initial_group.h"

#include "broker/kafka/coordinator/group/classic/classic_members.h"
#include "broker/kafka/coordinator/group/consumer/consumer_group_records.h"
#include "broker/kafka/coordinator/group/share/share_group_records.h"
#include "broker/kafka/protocol/member_id.h"

namespace lab {

InitialGroup::InitialGroup(const GroupSpec& group, std::uint64_t seed, const Environment& environment,
                           SharedImage image)
    : id_(group.id), names_(*environment.names), image_(std::move(image)) {
    for (const ConsumerSpec& consumer : group.consumers) {
        if (consumer.owns) {
            addMember(withGroupDefaults(consumer, group), *environment.cluster->kafka, seed);
        }
    }
    // A share group is known as one even without members, as its id is then closed to other types.
    if (members_.empty() && (!group.isShare || group.committed.empty())) {
        return;
    }
    const auto isClassic = [](const Member& member) {
        return member.config.groupType == GroupType::Classic;
    };
    if (group.isShare) {
        storeAsShareGroup();
    } else if (std::ranges::all_of(members_, isClassic)) {
        storeAsClassicGroup(kStart + environment.cluster->unixTimeAtStart);
    } else {
        storeAsConsumerGroup();
    }
}

void InitialGroup::addMember(const ConsumerSpec& consumer, const KafkaVersion& kafka, std::uint64_t seed) {
    const ConsumerConfig config = consumer.configUnder(kafka);
    Random random(~seed, consumer.name);
    const MemberId made = config.groupType == GroupType::Classic
                              ? MemberId{config.instanceId.value_or(config.clientId) + "-" + random.uuid()}
                              : newMemberId(random);
    const GroupMember member{
        .id = consumer.memberId.empty() ? made : MemberId{consumer.memberId},
        .node = names_.nodes.at(consumer.name),
        .instanceId = config.instanceId,
        .clientId = config.clientId,
        .sessionTimeout = config.sessionTimeout,
        .rebalanceTimeout = config.maxPollInterval,
        .assignment = names_.sortedIdsOf(*consumer.owns),
    };
    std::set<TopicId> topics;
    for (const std::string& topic : *consumer.topics) {
        topics.insert(names_.topics.at(topic));
    }
    topics_.insert(topics.begin(), topics.end());
    members_.push_back({member, config, {topics.begin(), topics.end()}});
    memberships_[member.node] = {member.id, member.assignment, image_};
}

/// The first member is the group's leader, and the group uses the first strategy that it lists.
void InitialGroup::storeAsClassicGroup(Instant storedAt) {
    const Member& leader = members_.front();
    memberships_.at(leader.known.node).ledTopics.emplace(topics_.begin(), topics_.end());

    GroupMetadataValue value{kInitialGeneration, std::string(leader.config.strategies.front()->name),
                             leader.known.id, storedAt};
    for (const Member& member : members_) {
        value.members.push_back(ClassicMember{member.known}.storedForm({.topics = member.topics}, names_));
    }
    records_ = {{encode(OffsetsKey{.group = id_}), encode(value)}};
}

PartitionCounts InitialGroup::partitionCounts() const {
    return image_->partitionCounts({topics_.begin(), topics_.end()});
}

void InitialGroup::storeAsShareGroup() {
    ShareGroupRecords records(id_);
    records.addGroupEpoch(kInitialGeneration);
    records.addTargetEpoch(kInitialGeneration);
    records.addInitialized(partitionCounts(), names_);
    for (const auto& [known, config, topics] : members_) {
        const ShareGroupMember member{known, topics, known.assignment, kInitialGeneration};
        records.addMemberMetadata(member, names_);
        records.addTarget(member);
        records.addAssignment(member);
    }
    records_ = records.take();
}

void InitialGroup::storeAsConsumerGroup() {
    const PartitionCounts counts = partitionCounts();
    std::int64_t unowned = std::ssize(image_->partitionsOf({topics_.begin(), topics_.end()}));
    for (const Member& member : members_) {
        unowned -= std::ssize(member.known.assignment);
    }
    // A target assignment always covers all partitions. So if a partition has no owner, the group is between
    // two targets. A group epoch that is ahead of the target's epoch makes the coordinator compute the next.
    ConsumerGroupRecords records(id_);
    records.addGroupEpoch(unowned > 0 ? Generation{kInitialGeneration.value + 1} : kInitialGeneration);
    records.addPartitionMetadata(counts, names_);
    records.addTargetEpoch(kInitialGeneration);
    for (const auto& [known, config, topics] : members_) {
        ConsumerGroupMember member{known};
        member.topics = topics;
        const Assignor* preferred =
            config.remoteAssignor.empty() ? nullptr : findRemoteAssignor(config.remoteAssignor);
        member.serverAssignor = preferred != nullptr ? preferred->remoteName : "";
        if (config.groupType == GroupType::Classic) {
            for (const Assignor* strategy : config.strategies) {
                member.classicProtocols.push_back({std::string(strategy->name), {.topics = topics}});
            }
        }
        member.target = known.assignment;
        member.reconciliation.epoch = kInitialGeneration;
        records.addMember(member, names_);
    }
    records_ = records.take();
}

} // namespace lab
