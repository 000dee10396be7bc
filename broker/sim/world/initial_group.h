#pragma once

#include "broker/kafka/clients/consumer/membership.h"
#include "broker/kafka/coordinator/group/common/group_member.h"
#include "broker/sim/scenario/scenario.h"

#include <map>
#include <set>

namespace lab {

/// The members that a group has at time 0, in two forms: the records that its coordinator loads from
/// __consumer_offsets, and the membership that each consumer starts with.
class InitialGroup {
public:
    InitialGroup(const GroupSpec& group, std::uint64_t seed, const Environment& environment,
                 SharedImage image);

    /// The records for __consumer_offsets. There may be none if the group has no members at time 0.
    const std::vector<Payload>& records() const { return records_; }
    const std::map<NodeId, InitialMembership>& memberships() const { return memberships_; }

private:
    struct Member {
        GroupMember known;
        ConsumerConfig config;
        std::vector<TopicId> topics;
    };

    void addMember(const ConsumerSpec& consumer, const KafkaVersion& kafka, std::uint64_t seed);
    void storeAsClassicGroup(Instant storedAt);
    void storeAsConsumerGroup();
    void storeAsShareGroup();
    PartitionCounts partitionCounts() const;

    GroupId id_;
    const Names& names_;
    SharedImage image_;
    std::vector<Member> members_;
    /// The topics of all members together.
    std::set<TopicId> topics_;
    std::vector<Payload> records_;
    std::map<NodeId, InitialMembership> memberships_;
};

} // namespace lab
