#pragma once

#include "broker/kafka/coordinator/group/common/group_context.h"
#include "broker/kafka/coordinator/group/common/group_member.h"
#include "broker/kafka/coordinator/group/common/stored_groups.h"
#include "broker/runtime/alarm.h"

#include <set>

namespace lab {

/// The membership of a group. Each type of group derives from it, with its own kind of member, its own
/// requests and its own records. Kafka: Group.
///
/// Beside these functions, a type has a static `stores(OffsetsRecordKind)` that tells which records are its.
class Group {
public:
    /// For observers, the phase in which a group collects JoinGroups or SyncGroups.
    struct Phase {
        /// When the coordinator stops waiting.
        Instant ends = kNever;
        bool isInitialDelay = false;
    };

    virtual ~Group() = default;

    virtual GroupType type() const = 0;
    virtual std::size_t memberCount() const = 0;
    /// Null if there is no such member.
    virtual const GroupMember* findMember(const MemberId& id) const = 0;
    /// In the order of their ids.
    virtual std::vector<MemberStatus> members() const = 0;
    virtual std::set<TopicId> subscribedTopics() const = 0;
    /// The assignor in use. Null without members, and if it is a real client's own.
    virtual const Assignor* assignor() const = 0;
    virtual Phase phase() const { return {}; }
    /// As ListGroups and DescribeGroups tell of it.
    virtual GroupListing listing() const = 0;
    virtual DescribeGroupResponse describe(const Context& context) const = 0;

    /// Whether the member may commit offsets.
    virtual ErrorCode admitCommit(GroupContext& context, const MemberIdentity& identity) = 0;
    /// The commits of an empty group are kept for a while from this moment. Without one, each is kept from
    /// when it was made.
    virtual std::optional<Instant> retentionStart() const = 0;

    virtual void onDeadline(GroupContext& context) = 0;
    virtual void onWriteFinished(GroupContext& context, WriteId write, ErrorCode error) = 0;
    /// Goes on from where another coordinator last stored the group. Every session starts afresh.
    virtual void load(GroupContext& context, const std::vector<StoredRecord>& records) = 0;
    /// Sends the members that are waiting for an answer off to find the new coordinator.
    virtual void unload(GroupContext& context) = 0;
    /// Writes tombstones for the records of an empty group. Its commits are not among them.
    virtual void eraseRecords(GroupContext& context) = 0;
    /// Deletes a group that has neither members nor commits.
    void dissolve(GroupContext& context);

    GroupState state() const { return state_; }
    /// Empty for a group that has only ever had offsets.
    std::optional<Instant> stateSince() const { return stateSince_; }
    /// Under KIP-848, this is the group epoch.
    Generation generation() const { return generation_; }
    /// The name of the assignor in use; empty without members.
    const std::string& protocol() const { return protocol_; }
    /// What caused the rebalance under way, or else the last one.
    const RebalanceCause& cause() const { return cause_; }

protected:
    explicit Group(GroupId id) : id_(std::move(id)) {}
    Group(const Group&) = default;
    Group(Group&&) = default;
    Group& operator=(const Group&) = default;
    Group& operator=(Group&&) = default;

    static RemovalReason removalFor(LeaveReason reason) {
        return reason == LeaveReason::PollTimeout ? RemovalReason::PollTimeout : RemovalReason::Left;
    }

    /// Fills in the part of a description that all types share.
    static DescribeGroupResponse::Member describeMember(const Context& context, const GroupMember& member);

    void enter(GroupContext& context, GroupState state);
    void renewSession(GroupContext& context, GroupMember& member);
    /// Makes sure that onDeadline() is called by then.
    void watch(GroupContext& context, Instant deadline);

    GroupId id_;
    GroupState state_ = GroupState::Empty;
    std::optional<Instant> stateSince_;
    Generation generation_;
    std::string protocol_;
    RebalanceCause cause_;
    Alarm alarm_;
};

} // namespace lab
