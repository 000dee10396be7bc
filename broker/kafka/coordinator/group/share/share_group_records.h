#pragma once

#include "broker/kafka/coordinator/group/common/group_records.h"
#include "broker/kafka/coordinator/group/common/stored_groups.h"
#include "broker/kafka/coordinator/group/share/share_group_member.h"

// The records of a share group in __consumer_offsets, in Kafka's own bytes. They are about its members only.

namespace lab {

/// The records that one change of a share group writes.
class ShareGroupRecords : public GroupRecords {
public:
    using GroupRecords::GroupRecords;

    void addGroupEpoch(Generation epoch);
    void addTargetEpoch(Generation epoch);
    /// Notes the partitions whose state the share coordinator has created.
    void addInitialized(const PartitionCounts& counts, const Names& names);
    void addMemberMetadata(const ShareGroupMember& member, const Names& names);
    void addTarget(const ShareGroupMember& member);
    void addAssignment(const ShareGroupMember& member);
    void addTombstones(const MemberId& member);
    void addGroupTombstones();
};

std::string decodeShareClientId(std::string_view value);
/// Fills in the member's epochs and its assignment.
void decodeShareAssignment(std::string_view value, ShareGroupMember& member);
PartitionCounts decodePartitionsWithState(std::string_view value);

/// What a share group's records say, taken together.
struct StoredShareGroup {
    StoredShareGroup(const std::vector<StoredRecord>& records, const Names& names);

    Generation epoch;
    Generation targetEpoch;
    PartitionCounts initialized;
    std::map<MemberId, ShareGroupMember> members;
};

} // namespace lab
