#pragma once

#include "broker/world/world.h"
#include "models/run/membership_change.h"

namespace lab {

/// Keeps track of one group's last change of membership.
class ChangeRecorder {
public:
    /// `firstConsumer` is the node of the first of the group's consumers, which the others follow.
    ChangeRecorder(GroupId group, NodeId firstConsumer)
        : group_(std::move(group)), firstConsumer_(firstConsumer) {}

    /// For the group's own events. `world` is as the event's moment left it.
    void onEvent(const World& world, const Event& event);
    std::optional<MembershipChange> lastChange(const World& world) const;

private:
    void onSettled(const World& world);
    void onJoin(const World& world, NodeId member);
    void onChange(MembershipChange::Kind kind, NodeId member);
    ConsumerIndex indexOfNode(NodeId node) const { return indexOf(node) - indexOf(firstConsumer_); }

    GroupId group_;
    NodeId firstConsumer_;
    /// The last complete plan; null while there is none.
    std::shared_ptr<const Owners> settled_;
    /// When the processes started that are forming the group.
    std::optional<Instant> foundersStart_;
    std::optional<MembershipChange> change_;
    /// Changes that fall into one rebalance share its revocations.
    bool hasSettledSinceChange_ = true;
    std::map<NodeId, std::set<TopicPartition>> revoked_;
};

} // namespace lab
