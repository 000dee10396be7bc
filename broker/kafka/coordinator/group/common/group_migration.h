#pragma once

#include "broker/kafka/coordinator/group/common/group_member.h"
#include "broker/kafka/coordinator/runtime/deferred_answers.h"

#include <optional>
#include <vector>

namespace lab {

/// What passes from a group of one type to its successor of the other, when a group with members changes
/// between the classic protocol and KIP-848. At that moment all its members speak the classic protocol.
struct GroupMigration {
    struct Member {
        GroupMember known;
        /// The assignors that the member supports, in order of preference.
        std::vector<GroupProtocol> protocols;
    };

    /// The generation becomes the group epoch, or the epoch the generation.
    Generation generation;
    std::vector<Member> members;
    /// Set if a group that turns classic must rebalance at once.
    std::optional<RebalanceCause> rebalance;
    /// These delete the predecessor's records. The successor writes them in one batch with its own.
    std::vector<Payload> tombstones;
    DeferredAnswers answers;
};

} // namespace lab
