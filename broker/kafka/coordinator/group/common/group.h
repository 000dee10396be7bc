#pragma once

#include "broker/kafka/coordinator/group/common/group_context.h"
#include "broker/kafka/coordinator/group/common/group_members.h"
#include "broker/runtime/alarm.h"

#include <set>

namespace lab {

/// What the coordinator keeps of a group's membership under either rebalance protocol.
class Group {
public:
    GroupState state() const { return state_; }
    /// Empty for a group that has only ever had offsets.
    std::optional<Instant> stateSince() const { return stateSince_; }
    /// Under KIP-848, the group epoch.
    Generation generation() const { return generation_; }
    /// The name of the assignor in use; empty without members.
    const std::string& protocol() const { return protocol_; }
    const GroupMembers& members() const { return members_; }
    /// Of the rebalance under way, or else of the last one.
    const RebalanceCause& cause() const { return cause_; }
    std::set<TopicId> subscribedTopics() const;

protected:
    explicit Group(GroupId id) : id_(std::move(id)) {}

    static RemovalReason removalFor(LeaveReason reason) {
        return reason == LeaveReason::PollTimeout ? RemovalReason::PollTimeout : RemovalReason::Left;
    }

    ErrorCode checkMember(const MemberIdentity& identity);
    void enter(GroupContext& context, GroupState state);
    void renewSession(GroupContext& context, GroupMember& member);
    void watch(GroupContext& context, Instant deadline);

    template <typename Predicate>
    std::vector<MemberId> membersWhere(Predicate matches) const {
        std::vector<MemberId> found;
        for (const auto& [id, member] : members_) {
            if (matches(member)) {
                found.push_back(id);
            }
        }
        return found;
    }

    GroupId id_;
    GroupState state_ = GroupState::Empty;
    std::optional<Instant> stateSince_;
    Generation generation_;
    std::string protocol_;
    GroupMembers members_;
    RebalanceCause cause_;
    Alarm alarm_;
};

} // namespace lab
