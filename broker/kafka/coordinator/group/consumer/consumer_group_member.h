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
    /// The member is removed at this time unless it has acknowledged its revocation.
    Instant revocationEnds = kNever;
    /// The process that joined as this member, until its next heartbeat. See MemberStatus::joiningProcess.
    std::optional<Incarnation> joiningProcess;
};

} // namespace lab
