#pragma once

#include "broker/sim/world/world.h"
#include "models/run/membership_change.h"

namespace lab {

/// Keeps track of one group's last change of membership.
class ChangeRecorder {
public:
    explicit ChangeRecorder(GroupId group) : group_(std::move(group)) {}

    /// The consumer gets the next ConsumerIndex.
    void addConsumer(NodeId node) { indexes_.emplace(node, indexes_.size()); }
    /// Call it for each of the group's own events, with `world` as it is after the event's moment.
    void onEvent(const World& world, const Event& event);
    std::optional<MembershipChange> lastChange(const World& world) const;

private:
    void onSettled(const World& world);
    void onJoin(const World& world, NodeId member);
    void onChange(MembershipChange::Kind kind, NodeId member);

    GroupId group_;
    std::map<NodeId, ConsumerIndex> indexes_;
    /// The last complete assignment; null while there is none.
    std::shared_ptr<const Owners> settled_;
    /// The start time of the processes that first form the group.
    std::optional<Instant> foundersStart_;
    std::optional<MembershipChange> change_;
    /// Changes that fall into one rebalance share its revocations.
    bool hasSettledSinceChange_ = true;
    std::map<NodeId, std::set<TopicPartition>> revoked_;
};

} // namespace lab
