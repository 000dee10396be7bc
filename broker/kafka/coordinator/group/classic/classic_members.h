#pragma once

#include "broker/kafka/coordinator/group/common/group_members.h"
#include "broker/kafka/coordinator/group/common/offsets_records.h"

namespace lab {

/// Kafka: ClassicGroupMember.
struct ClassicMember : GroupMember {
    /// The assignors that the member supports, in order of preference.
    std::vector<GroupProtocol> protocols;
    /// A member is new until its first join phase ends.
    bool isNew = true;
    bool owesSync = false;
    /// The member's assignment as raw bytes, if a real client wrote it as the leader or it was loaded from
    /// the log.
    NullableBytes verbatimAssignment;
    /// The JoinGroup or SyncGroup whose answer is being held back.
    std::optional<ReplyTo> heldJoin;
    std::optional<ReplyTo> heldSync;

    /// Null if the member does not offer the protocol.
    const Subscription* subscriptionFor(const std::string& protocol) const;
    /// A member that waits for the coordinator cannot send heartbeats, so its session stands still.
    bool isSessionRunning() const { return isNew || (!heldJoin && !heldSync); }
    /// The member in the form in which __consumer_offsets stores it.
    GroupMetadataValue::Member storedForm(const Subscription& subscription, const Names& names) const;
};

/// The members of a classic group. It counts who has joined and who offers which protocol, as each join would
/// otherwise cost a pass over all members. Kafka: the member bookkeeping in ClassicGroup.
class ClassicMembers : private GroupMembers<ClassicMember> {
public:
    using GroupMembers::begin;
    using GroupMembers::check;
    using GroupMembers::completed;
    using GroupMembers::empty;
    using GroupMembers::end;
    using GroupMembers::find;
    using GroupMembers::findStatic;
    using GroupMembers::idsWhere;
    using GroupMembers::size;

    ClassicMember& add(ClassicMember member);
    ClassicMember remove(const MemberId& id);
    /// Copies the member's protocols and timeouts from its JoinGroup.
    void update(ClassicMember& member, const JoinGroupRequest& request);

    void holdJoin(ClassicMember& member, const ReplyTo& replyTo);
    std::optional<ReplyTo> releaseJoin(ClassicMember& member);
    std::size_t joinedCount() const { return joined_; }

    /// Whether at least one of these protocols is offered by every member.
    bool shareOneOf(const std::vector<GroupProtocol>& protocols) const;
    /// Each member votes for its favourite among the protocols that all offer. The leader's order breaks a
    /// tie.
    std::string vote(const ClassicMember& leader) const;
    Duration longestRebalanceTimeout() const;

private:
    bool isOfferedByAll(const GroupProtocol& protocol) const;
    void countOffers(const ClassicMember& member, std::ptrdiff_t change);

    std::map<std::string, std::ptrdiff_t> offers_;
    std::size_t joined_ = 0;
};

} // namespace lab
