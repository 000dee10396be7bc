#pragma once

#include "broker/kafka/coordinator/group/common/group_member.h"

namespace lab {

/// Kafka: ConsumerGroupMember (KIP-848).
struct ConsumerGroupMember : GroupMember {
    /// It is new until a heartbeat has told its topics.
    bool isNew = true;
    std::vector<TopicId> topics;
    /// The assignor that it prefers; empty if it has no preference.
    std::string serverAssignor;
    /// What it is to end up with. Its `assignment` is what it may own now.
    Partitions target;
    Reconciliation reconciliation;
    /// When it is removed unless it has given up what it is revoking.
    Instant revocationEnds = kNever;
    /// See MemberStatus.
    std::optional<Incarnation> joiner;
};

} // namespace lab
