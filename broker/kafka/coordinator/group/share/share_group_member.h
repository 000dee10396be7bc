#pragma once

#include "broker/kafka/coordinator/group/common/group_member.h"

namespace lab {

/// Kafka: ShareGroupMember (KIP-932).
struct ShareGroupMember : GroupMember {
    std::vector<TopicId> topics;
    /// The partitions that the member gets at its next heartbeat.
    Partitions target;
    Generation epoch = kJoinEpoch;
    Generation previousEpoch = kJoinEpoch;
    /// See MemberStatus::joiningProcess.
    std::optional<Incarnation> joiningProcess;
};

} // namespace lab
