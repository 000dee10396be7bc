#pragma once

#include "broker/kafka/coordinator/group/common/group_member.h"

namespace lab {

/// Kafka: ConsumerGroupMember (KIP-848).
struct ConsumerGroupMember : GroupMember {
    /// A member is new until a heartbeat has named its topics.
    bool isNew = true;
    std::vector<TopicId> topics;
    /// The assignor that the member prefers. Empty if it has no preference.
    std::string serverAssignor;
    /// The partitions that the member should end up with. Its `assignment` is what it may own now.
    Partitions target;
    Reconciliation reconciliation;
    /// The member is removed at this time unless it has acknowledged its revocation. A classic member must
    /// instead have sent the JoinGroup or SyncGroup that is due.
    Instant rebalanceEnds = kNever;
    /// The assignors of a member that speaks the classic protocol. The coordinator does not use them, but
    /// needs them if the group turns classic again. Empty for a KIP-848 member.
    std::vector<GroupProtocol> classicProtocols;
    /// The process that joined as this member, until its next heartbeat. See MemberStatus::joiningProcess.
    std::optional<Incarnation> joiningProcess;

    bool isClassic() const { return !classicProtocols.empty(); }
};

} // namespace lab
