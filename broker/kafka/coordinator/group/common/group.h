#pragma once

#include "broker/kafka/coordinator/group/common/group_context.h"
#include "broker/kafka/coordinator/group/common/group_member.h"
#include "broker/kafka/coordinator/group/common/stored_groups.h"
#include "broker/kafka/coordinator/runtime/deferred_answers.h"
#include "broker/runtime/alarm.h"

#include <set>

namespace lab {

/// The membership of a group. Each type of group derives from it, with its own kind of member, its own
/// requests and its own records. Kafka: Group.
///
/// Each derived class also has a static `stores(OffsetsRecordKind)`, which tells the kinds of record that it
/// writes.
class Group {
public:
    /// The phase in which a classic group collects JoinGroups or SyncGroups, as observers see it.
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
    /// The members, sorted by member id.
    virtual std::vector<MemberStatus> members() const = 0;
    virtual std::set<TopicId> subscribedTopics() const = 0;
    /// The assignor in use. Null if the group has no members, or if real clients use an assignor that the lab
    /// does not have.
    virtual const Assignor* assignor() const = 0;
    virtual Phase phase() const { return {}; }
    /// The group's entry in the responses to ListGroups and DescribeGroups.
    virtual GroupListing listing() const = 0;
    virtual DescribeGroupResponse describe(const Context& context) const = 0;

    /// Returns ErrorCode::None if the member may commit offsets, and otherwise the reason why not.
    virtual ErrorCode admitCommit(GroupContext& context, const MemberIdentity& identity) = 0;
    /// The same for offsets in a transaction, which a classic group takes in any state.
    virtual ErrorCode admitTransactionalCommit(GroupContext& context, const MemberIdentity& identity) {
        const ErrorCode error = admitCommit(context, identity);
        return error == ErrorCode::StaleMemberEpoch ? ErrorCode::IllegalGeneration : error;
    }
    /// The moment from which offsets.retention.minutes counts for an empty group's offsets. If it is empty,
    /// retention counts from the time of each commit.
    virtual std::optional<Instant> retentionStart() const = 0;

    virtual void onDeadline(GroupContext& context) = 0;
    virtual void onWriteFinished(GroupContext& context, WriteId write, ErrorCode error) {
        answers_.onWriteFinished(context, write, error);
    }
    /// Restores the group from its records in __consumer_offsets. Every member's session starts afresh.
    virtual void load(GroupContext& context, const std::vector<StoredRecord>& records) = 0;
    /// Answers all waiting requests with NOT_COORDINATOR, so that their members look for the new coordinator.
    virtual void unload(GroupContext& context) { answers_.unload(context); }
    /// Writes tombstones for the membership records of an empty group. Its committed offsets are left alone.
    virtual void eraseRecords(GroupContext& context) = 0;
    /// Deletes a group that has neither members nor commits.
    void deleteEmptyGroup(GroupContext& context);

    GroupState state() const { return state_; }
    /// When the group entered its present state. Empty for a group that has only ever had offsets.
    std::optional<Instant> stateSince() const { return stateSince_; }
    /// Under KIP-848, this is the group epoch.
    Generation generation() const { return generation_; }
    /// The name of the assignor in use; empty without members.
    const std::string& protocol() const { return protocol_; }
    /// What caused the rebalance under way, or else the last one.
    const RebalanceCause& cause() const { return cause_; }

protected:
    /// How soon Kafka's coordinator tries again to remove a member if it could not write the removal.
    static constexpr Duration kRemovalRetry{500};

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

    void answerWhenReplicated(GroupContext& context, const ReplyTo& replyTo, ResponseBody response);
    void enter(GroupContext& context, GroupState state);
    void renewSession(GroupContext& context, GroupMember& member);
    /// Makes sure that onDeadline() is called no later than `deadline`.
    void scheduleDeadline(GroupContext& context, Instant deadline);

    GroupId id_;
    GroupState state_ = GroupState::Empty;
    std::optional<Instant> stateSince_;
    Generation generation_;
    std::string protocol_;
    RebalanceCause cause_;
    Alarm alarm_;
    DeferredAnswers answers_;
};

} // namespace lab
