#include "broker/kafka/coordinator/group/consumer/consumer_group.h"

#include "broker/core/sorted_partitions.h"
#include "broker/kafka/protocol/member_id.h"

namespace lab {

namespace {

/// A heartbeat without `owned` means that nothing has changed, so the member still owns the partitions.
bool stillOwnsAnyOf(const std::optional<Partitions>& owned, const Partitions& partitions) {
    return !owned || without(partitions, *owned) != partitions;
}

/// The preferred assignor's name as group.remote.assignor spells it. A member may also have given the lab's
/// short name for it.
std::string_view assignorIn(const ConsumerGroupHeartbeatRequest::Profile& profile) {
    return profile.serverAssignor.empty() ? "" : findRemoteAssignor(profile.serverAssignor)->remoteName;
}

bool hasProfile(const ConsumerGroupMember& member, const ConsumerGroupHeartbeatRequest::Profile& profile) {
    return !member.isNew && member.topics == profile.topics && member.serverAssignor == assignorIn(profile) &&
           member.clientId == profile.clientId && member.rebalanceTimeout == profile.rebalanceTimeout;
}

} // namespace

void ConsumerGroup::heartbeat(GroupContext& context, const ReplyTo& replyTo,
                              const ConsumerGroupHeartbeatRequest& request) {
    if (const ErrorCode error = check(context, request); error != ErrorCode::None) {
        context.reply(replyTo, ConsumerGroupHeartbeatResponse{.error = error});
        return;
    }

    const MemberIdentity& identity = request.identity;
    // Kafka rolls back a change that it cannot write, but the member's session is still renewed.
    if (!context.canWrite() && mayChangeGroup(context, request)) {
        if (ConsumerGroupMember* member = members_.find(identity.member)) {
            renewSession(context, *member);
        }
        context.reply(replyTo, ConsumerGroupHeartbeatResponse{.error = ErrorCode::CoordinatorNotAvailable});
        return;
    }
    ConsumerGroupHeartbeatResponse response{.member = identity.member, .memberEpoch = identity.generation};
    if (identity.generation < kJoinEpoch) {
        leave(context, request);
    } else if (identity.generation == kJoinEpoch) {
        ConsumerGroupMember& member = admit(context, replyTo, identity);
        member.sessionTimeout = context.groupConfig().consumer.sessionTimeout;
        response = advance(context, member, request);
    } else {
        ConsumerGroupMember& member = *members_.find(identity.member);
        member.joiningProcess.reset();
        member.sessionTimeout = context.groupConfig().consumer.sessionTimeout;
        response = advance(context, member, request);
    }
    publish(context);
    answerWhenReplicated(context, replyTo, std::move(response));
}

ErrorCode ConsumerGroup::admitCommit(GroupContext& /*context*/, const MemberIdentity& identity) {
    const ConsumerGroupMember* member = members_.find(identity.member);
    if (member == nullptr) {
        return ErrorCode::UnknownMemberId;
    }
    if (identity.generation == member->reconciliation.epoch) {
        return ErrorCode::None;
    }
    return member->isClassic() ? ErrorCode::IllegalGeneration : ErrorCode::StaleMemberEpoch;
}

void ConsumerGroup::onDeadline(GroupContext& context) {
    const Instant now = context.now();
    if (!alarm_.rings(now)) {
        return;
    }
    if (!context.canWrite()) {
        scheduleDeadline(context, now + kRemovalRetry);
        return;
    }
    const auto deadlineOf = [](const ConsumerGroupMember& member) {
        return std::min(member.sessionEnds, member.rebalanceEnds);
    };
    for (const MemberId& id :
         members_.idsWhere([&](const ConsumerGroupMember& member) { return deadlineOf(member) <= now; })) {
        // Each removal is a write of its own, as in Kafka. Together they might not fit into a batch.
        if (!records_.empty()) {
            answers_.onWriteStarted(context.store(records_.take()));
        }
        const bool isSilent = members_.find(id)->sessionEnds <= now;
        removeMember(context, id, isSilent ? RemovalReason::SessionTimeout : RemovalReason::RebalanceTimeout);
    }
    publish(context);

    Instant next = kNever;
    for (const auto& [id, member] : members_) {
        next = std::min(next, deadlineOf(member));
    }
    scheduleDeadline(context, next);
}

ErrorCode ConsumerGroup::check(const GroupContext& context, const ConsumerGroupHeartbeatRequest& request) {
    if (request.profile && findRemoteAssignor(request.profile->serverAssignor) == nullptr) {
        return ErrorCode::UnsupportedAssignor;
    }
    const Generation epoch = request.identity.generation;
    if (epoch == kJoinEpoch) {
        return checkJoin(context, request);
    }
    if (const ErrorCode error = members_.check(request.identity);
        error != ErrorCode::None || epoch < kJoinEpoch) {
        return error;
    }

    // The answer that raised the member's epoch may have been lost. The previous epoch is then accepted, as
    // long as the member owns nothing outside its current assignment.
    const ConsumerGroupMember& member = *members_.find(request.identity.member);
    const bool hasMissedAnswer = epoch == member.reconciliation.previousEpoch &&
                                 epoch < member.reconciliation.epoch && request.owned &&
                                 without(*request.owned, member.assignment).empty();
    return epoch == member.reconciliation.epoch || hasMissedAnswer ? ErrorCode::None
                                                                   : ErrorCode::FencedMemberEpoch;
}

ErrorCode ConsumerGroup::checkJoin(const GroupContext& context,
                                   const ConsumerGroupHeartbeatRequest& request) {
    if (const ConsumerGroupMember* holder = members_.findStatic(request.identity.instanceId)) {
        // Unlike in a classic group, the older process keeps the instance id, even if it has died, until it
        // leaves or its session times out.
        const bool isReleased = holder->reconciliation.epoch == kStaticLeaveEpoch || holder->isClassic();
        return isReleased ? ErrorCode::None : ErrorCode::UnreleasedInstanceId;
    }
    return hasRoomFor(context, request.identity.member) ? ErrorCode::None : ErrorCode::GroupMaxSizeReached;
}

bool ConsumerGroup::hasRoomFor(const GroupContext& context, const MemberId& id) const {
    return members_.size() < context.config().maxConsumerGroupSize || members_.find(id) != nullptr;
}

bool ConsumerGroup::mayChangeGroup(const GroupContext& context,
                                   const ConsumerGroupHeartbeatRequest& request) const {
    if (request.identity.generation <= kJoinEpoch) {
        return true;
    }
    const ConsumerGroupMember& member = *members_.find(request.identity.member);
    return generation_ > targetEpoch_ || !isReconciled(member) ||
           (request.profile && !hasProfile(member, *request.profile)) ||
           partitionCountsIn(context.image()) != partitionCounts_;
}

ConsumerGroupMember& ConsumerGroup::admit(GroupContext& context, const ReplyTo& replyTo,
                                          const MemberIdentity& identity) {
    const ConsumerGroupMember* predecessor = members_.findStatic(identity.instanceId);
    if (ConsumerGroupMember* known = members_.find(identity.member);
        known != nullptr && predecessor == nullptr) {
        return *known;
    }

    ConsumerGroupMember joiner{GroupMember{.instanceId = identity.instanceId}};
    if (predecessor != nullptr) {
        records_.addTombstones(predecessor->id);
        joiner = members_.remove(predecessor->id);
        // The predecessor's process is gone, and no longer holds what it was to revoke.
        setAssignment(joiner, joiner.assignment, {});
        joiner.rebalanceEnds = kNever;
        joiner.classicProtocols.clear();
    }
    joiner.id = identity.member.value.empty() ? newMemberId(context.random()) : identity.member;
    joiner.node = replyTo.node;
    joiner.joiningProcess = replyTo.incarnation;

    ConsumerGroupMember& member = members_.add(std::move(joiner));
    if (predecessor != nullptr) {
        records_.addMember(member, context.names());
    } else {
        context.announce(event::MemberJoined{id_, member.node});
    }
    return member;
}

ConsumerGroupHeartbeatResponse ConsumerGroup::advance(GroupContext& context, ConsumerGroupMember& member,
                                                      const ConsumerGroupHeartbeatRequest& request) {
    updateTarget(context, member, request.profile);

    ConsumerGroupHeartbeatResponse response{.member = member.id,
                                            .heartbeatInterval = context.groupConfig().consumer.interval};
    bool hasNews = request.profile && request.owned;
    if (!isReconciled(member)) {
        const Partitions before = member.assignment;
        reconcile(context, member, request.owned);
        hasNews = hasNews || member.assignment != before;
    }
    renewSession(context, member);
    response.memberEpoch = member.reconciliation.epoch;
    response.assignment = hasNews ? std::optional(member.assignment) : std::nullopt;
    return response;
}

void ConsumerGroup::leave(GroupContext& context, const ConsumerGroupHeartbeatRequest& request) {
    ConsumerGroupMember& member = *members_.find(request.identity.member);
    if (member.instanceId && request.identity.generation == kStaticLeaveEpoch) {
        setAssignment(member, member.assignment,
                      {kStaticLeaveEpoch, member.reconciliation.previousEpoch, member.reconciliation.state});
        watchRevocation(context, member);
        records_.addAssignment(member);
        return;
    }
    removeMember(context, request.identity.member, removalFor(request.reason));
}

void ConsumerGroup::removeMember(GroupContext& context, const MemberId& id, RemovalReason reason) {
    setAssignment(*members_.find(id), {}, {});
    const NodeId node = members_.remove(id).node;
    records_.addTombstones(id);
    context.announce(event::MemberRemoved{id_, node, reason});
    const RebalanceCause cause{RebalanceCause::Kind::MemberRemoved, node, reason};
    if (isDueForDowngrade(context)) {
        // The epoch stays, as it is about to be the members' generation. Only the target is void.
        cause_ = cause;
        targetEpoch_ = kNoGeneration;
        return;
    }
    updatePartitionCounts(context);
    raiseEpoch(cause);
}

void ConsumerGroup::updateTarget(GroupContext& context, ConsumerGroupMember& member,
                                 const std::optional<Profile>& profile) {
    using Kind = RebalanceCause::Kind;
    const bool isNew = member.isNew;
    if (profile && updateProfile(context, member, *profile)) {
        updatePartitionCounts(context);
        raiseEpoch({.kind = isNew ? Kind::MemberJoined : Kind::MemberRejoined, .member = member.node});
    } else if (imageVersion_ != context.image().version && updatePartitionCounts(context)) {
        raiseEpoch({.kind = Kind::TopicsChanged, .member = member.node});
    }
    if (generation_ > targetEpoch_) {
        makeTarget(context);
    }
}

/// Returns whether the member's topics have changed. A change of its preferred assignor alone starts no
/// rebalance.
bool ConsumerGroup::updateProfile(GroupContext& context, ConsumerGroupMember& member,
                                  const Profile& profile) {
    if (hasProfile(member, profile)) {
        return false;
    }
    const bool hasOtherTopics = member.isNew || member.topics != profile.topics;
    member.isNew = false;
    member.topics = profile.topics;
    member.serverAssignor = assignorIn(profile);
    member.clientId = profile.clientId;
    member.rebalanceTimeout = profile.rebalanceTimeout;
    records_.addMemberMetadata(member, context.names());
    return hasOtherTopics;
}

PartitionCounts ConsumerGroup::partitionCountsIn(const MetadataImage& image) const {
    return image.partitionCounts(subscribedTopics());
}

/// Returns whether the partition counts of the subscribed topics have changed.
bool ConsumerGroup::updatePartitionCounts(const GroupContext& context) {
    imageVersion_ = context.image().version;
    PartitionCounts counts = partitionCountsIn(context.image());
    if (counts == partitionCounts_) {
        return false;
    }
    partitionCounts_ = std::move(counts);
    records_.addPartitionMetadata(partitionCounts_, context.names());
    return true;
}

void ConsumerGroup::raiseEpoch(RebalanceCause cause) {
    ++generation_.value;
    cause_ = cause;
    records_.addGroupEpoch(generation_);
}

const Assignor* ConsumerGroup::preferredAssignor() const {
    std::map<std::string_view, std::size_t> votes;
    for (const auto& [id, member] : members_) {
        if (!member.serverAssignor.empty()) {
            ++votes[member.serverAssignor];
        }
    }
    const auto winner = std::ranges::max_element(votes, {}, [](const auto& entry) { return entry.second; });
    return findRemoteAssignor(winner != votes.end() ? winner->first : "");
}

void ConsumerGroup::makeTarget(GroupContext& context) {
    AssignorResult result{.strategy = preferredAssignor()};
    result.input.topics.resize(context.names().topics.size());
    for (const auto& [topic, count] : partitionCounts_) {
        result.input.topics[indexOf(topic)] = {context.names().topics[topic], count};
    }
    result.input.members.reserve(members_.size());
    for (const auto& [id, member] : members_) {
        result.input.members.push_back({id, member.instanceId, member.topics, member.target});
    }
    result.assignment = result.strategy->assign(result.input);

    auto share = result.assignment.begin();
    for (auto& [id, member] : members_) {
        if (Partitions target = inOrder(*share++);
            target != member.target || member.reconciliation.epoch == kJoinEpoch) {
            member.target = std::move(target);
            records_.addTarget(member);
        }
    }
    targetEpoch_ = generation_;
    records_.addTargetEpoch(targetEpoch_);
    protocol_ = result.strategy->remoteName;
    context.observer().onAssignmentMade(id_, std::move(result));
}

void ConsumerGroup::reconcile(GroupContext& context, ConsumerGroupMember& member,
                              const std::optional<Partitions>& owned) {
    using State = Reconciliation::State;
    const Reconciliation& before = member.reconciliation;
    const bool wasRevoking = before.state == State::UnrevokedPartitions;
    if (wasRevoking && stillOwnsAnyOf(owned, before.revoking)) {
        return;
    }

    Partitions surplus = without(member.assignment, member.target);
    Partitions assigned = without(member.assignment, surplus);
    Reconciliation next{.epoch = targetEpoch_, .previousEpoch = before.epoch};
    if (!surplus.empty() && stillOwnsAnyOf(owned, surplus)) {
        // The member must revoke first. Only then does it reach the target's epoch and get new partitions.
        const bool advances = wasRevoking && !context.cluster().kafka->keepsEpochWhileRevoking;
        next = {{before.epoch.value + (advances ? 1 : 0)},
                before.epoch,
                State::UnrevokedPartitions,
                std::move(surplus)};
    } else {
        Partitions gained = without(member.target, assigned);
        const auto isUnreleased = [&](TopicPartition partition) {
            return held_.contains(partition) && !std::ranges::binary_search(before.revoking, partition);
        };
        next.state = std::erase_if(gained, isUnreleased) > 0 ? State::UnreleasedPartitions : State::Stable;
        assigned = together(assigned, gained);
    }

    if (next != before || assigned != member.assignment) {
        setAssignment(member, std::move(assigned), std::move(next));
        watchRevocation(context, member);
        records_.addAssignment(member);
    }
}

void ConsumerGroup::setAssignment(ConsumerGroupMember& member, Partitions assigned, Reconciliation progress) {
    for (const TopicPartition partition : together(member.assignment, member.reconciliation.revoking)) {
        held_.erase(partition);
    }
    member.assignment = std::move(assigned);
    member.reconciliation = std::move(progress);
    held_.insert(member.assignment.begin(), member.assignment.end());
    held_.insert(member.reconciliation.revoking.begin(), member.reconciliation.revoking.end());
}

void ConsumerGroup::watchRevocation(GroupContext& context, ConsumerGroupMember& member) {
    if (member.isClassic()) {
        return;
    }
    member.rebalanceEnds =
        member.reconciliation.revoking.empty() ? kNever : context.now() + member.rebalanceTimeout;
    scheduleDeadline(context, member.rebalanceEnds);
}

bool ConsumerGroup::isReconciled(const ConsumerGroupMember& member) const {
    return member.reconciliation.state == Reconciliation::State::Stable &&
           member.reconciliation.epoch == targetEpoch_;
}

GroupState ConsumerGroup::presentState() const {
    if (members_.empty()) {
        return GroupState::Empty;
    }
    if (generation_ > targetEpoch_) {
        return GroupState::Assigning;
    }
    const bool isStable =
        std::ranges::all_of(members_, [this](const auto& entry) { return isReconciled(entry.second); });
    return isStable ? GroupState::Stable : GroupState::Reconciling;
}

} // namespace lab
