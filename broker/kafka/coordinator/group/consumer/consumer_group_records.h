#pragma once

#include "broker/kafka/coordinator/group/common/group_records.h"
#include "broker/kafka/coordinator/group/consumer/consumer_group_member.h"

#include <map>
#include <utility>

namespace lab {

// The records of a KIP-848 group in __consumer_offsets, in Kafka's own bytes.

/// The records that one change of a KIP-848 group writes.
class ConsumerGroupRecords : public GroupRecords {
public:
    using GroupRecords::GroupRecords;

    void addGroupEpoch(Generation epoch) { addEpoch(OffsetsRecordKind::GroupEpoch, epoch); }
    void addTargetEpoch(Generation epoch) { addEpoch(OffsetsRecordKind::TargetEpoch, epoch); }
    void addPartitionMetadata(const PartitionCounts& counts, const Names& names);
    void addMemberMetadata(const ConsumerGroupMember& member, const Names& names);
    void addTarget(const ConsumerGroupMember& member);
    void addAssignment(const ConsumerGroupMember& member);
    /// Adds the member's three records: its metadata, its target assignment and its current assignment.
    void addMember(const ConsumerGroupMember& member, const Names& names);
    void addTombstones(const MemberId& member);
    void addGroupTombstones();

private:
    void addEpoch(OffsetsRecordKind kind, Generation epoch);
};

struct MemberMetadataValue {
    std::optional<std::string> instanceId;
    std::string clientId;
    std::string clientHost;
    std::vector<std::string> topics;
    Duration rebalanceTimeout{};
    std::string serverAssignor;
    // Only a classic member has these two. Each protocol has its name and the bytes of its subscription.
    std::optional<Duration> classicSessionTimeout;
    std::vector<std::pair<std::string, std::string>> classicProtocols;
};

struct MemberAssignmentValue {
    Reconciliation reconciliation;
    Partitions assigned;
};

/// Decodes the group epoch or the target assignment's epoch, whose records have the same format.
Generation decodeEpoch(std::string_view bytes);
PartitionCounts decodePartitionMetadata(std::string_view bytes);
MemberMetadataValue decodeMemberMetadata(std::string_view bytes);
Partitions decodeTarget(std::string_view bytes);
MemberAssignmentValue decodeMemberAssignment(std::string_view bytes);

} // namespace lab
