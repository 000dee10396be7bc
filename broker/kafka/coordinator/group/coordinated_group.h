#pragma once

#include "broker/kafka/coordinator/group/classic/classic_group.h"
#include "broker/kafka/coordinator/group/common/group_offsets.h"
#include "broker/kafka/coordinator/group/consumer/consumer_group.h"
#include "broker/kafka/coordinator/group/share/share_group.h"

#include <variant>

namespace lab {

/// Every type of group. It is a variant, and not a pointer to a Group, so that a world can be copied.
using AnyGroup = std::variant<ClassicGroup, ConsumerGroup, ShareGroup>;

/// All that a coordinator keeps for one group: its membership, of any type, and its committed offsets.
struct CoordinatedGroup {
    GroupId id;
    AnyGroup typed{ClassicGroup(id)};
    GroupOffsets offsets{id};

    Group& membership() {
        return std::visit([](Group& group) -> Group& { return group; }, typed);
    }

    const Group& membership() const {
        return *std::visit([](const Group& group) { return &group; }, typed);
    }

    bool isShareGroup() const { return std::holds_alternative<ShareGroup>(typed); }

    /// Returns the group as a `Type`, converting it first if it is empty. Null if it is of another type and
    /// has members. Only a group that has never been used becomes a share group, and none stops being one.
    template <typename Type>
    Type* openAs(GroupContext& context) {
        const bool isUnused = !membership().stateSince() && offsets.isUnused();
        const bool involvesSharing = std::same_as<Type, ShareGroup> || isShareGroup();
        if (!std::holds_alternative<Type>(typed) && membership().memberCount() == 0 &&
            (isUnused || !involvesSharing)) {
            membership().eraseRecords(context);
            typed.emplace<Type>(id);
        }
        return std::get_if<Type>(&typed);
    }

    /// Converts a classic group with members for the sake of the KIP-848 member that sends this heartbeat.
    /// Returns the error for that member if it does not.
    ErrorCode upgrade(GroupContext& context, const ConsumerGroupHeartbeatRequest& joining);
    /// Makes a KIP-848 group classic again once its last KIP-848 member has gone.
    void downgradeIfDue(GroupContext& context);
};

} // namespace lab
