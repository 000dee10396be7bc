#include "broker/kafka/coordinator/group/share/share_group.h"

#include "broker/kafka/assignors/simple.h"

namespace lab {

void ShareGroup::heartbeat(GroupContext& context, const ReplyTo& replyTo,
                           const ShareGroupHeartbeatRequest& request) {
    const MemberIdentity& identity = request.identity;
    ErrorCode error = check(context, request);
    // Kafka rolls back a change that it cannot write, but the member's session is still renewed.
    if (error == ErrorCode::None && !context.canWrite() && mayChangeGroup(context, request)) {
        if (ShareGroupMember* member = members_.find(identity.member)) {
            renewSession(context, *member);
        }
        error = ErrorCode::CoordinatorNotAvailable;
    }
    ShareGroupHeartbeatResponse response{.error = error, .memberEpoch = identity.generation};
    if (error != ErrorCode::None) {
        context.reply(replyTo, std::move(response));
        return;
    }
    if (identity.generation < kJoinEpoch) {
        removeMember(context, identity.member, removalFor(request.reason));
    } else {
        response = advance(context, admit(context, replyTo, request), request);
    }
    publish(context);
    answerWhenReplicated(context, replyTo, std::move(response));
}

Partitions ShareGroup::startInitializing(const MetadataImage& image) {
    if (initialization_) {
        return {};
    }
    Initialization wanted{initialized_};
    for (const TopicId topic : subscribedTopics()) {
        for (std::int32_t& count = wanted.counts[topic]; count < image.partitionCount(topic); ++count) {
            wanted.awaited.insert({topic, count});
        }
    }
    if (!wanted.awaited.empty()) {
        initialization_ = wanted;
    }
    return {wanted.awaited.begin(), wanted.awaited.end()};
}

void ShareGroup::onInitialized(GroupContext& context, TopicPartition partition, ErrorCode error) {
    if (!initialization_ || initialization_->awaited.erase(partition) == 0) {
        return;
    }
    if (error != ErrorCode::None || !context.canWrite()) {
        // The next heartbeat starts over.
        initialization_.reset();
    } else if (initialization_->awaited.empty()) {
        initialized_ = std::exchange(initialization_, std::nullopt)->counts;
        records_.addInitialized(initialized_, context.names());
        publish(context);
    }
}

void ShareGroup::onTopicDeleted(GroupContext& context, TopicId topic) {
    initialization_.reset();
    if (initialized_.erase(topic) > 0 && context.canWrite()) {
        records_.addInitialized(initialized_, context.names());
        publish(context);
    }
}

void ShareGroup::onOffsetsReset(GroupContext& context, const PartitionCounts& topics) {
    for (const auto& [topic, count] : topics) {
        initialized_[topic] = count;
    }
    records_.addInitialized(initialized_, context.names());
    raiseEpoch({.kind = RebalanceCause::Kind::TopicsChanged});
    publish(context);
}

void ShareGroup::onDeadline(GroupContext& context) {
    const Instant now = context.now();
    if (!alarm_.rings(now)) {
        return;
    }
    if (!context.canWrite()) {
        scheduleDeadline(context, now + kRemovalRetry);
        return;
    }
    for (const MemberId& id :
         members_.idsWhere([now](const GroupMember& member) { return member.sessionEnds <= now; })) {
        // Each removal is a write of its own, as in Kafka. Together they might not fit into a batch.
        if (!records_.empty()) {
            answers_.onWriteStarted(context.store(records_.take()));
        }
        removeMember(context, id, RemovalReason::SessionTimeout);
    }
    publish(context);
    for (const auto& [id, member] : members_) {
        scheduleDeadline(context, member.sessionEnds);
    }
}

ErrorCode ShareGroup::check(const GroupContext& context, const ShareGroupHeartbeatRequest& request) const {
    const ShareGroupMember* member = members_.find(request.identity.member);
    const Generation epoch = request.identity.generation;
    if (epoch == kJoinEpoch) {
        const bool hasRoom = member != nullptr || members_.size() < context.cluster().share->maxGroupSize;
        return hasRoom ? ErrorCode::None : ErrorCode::GroupMaxSizeReached;
    }
    if (member == nullptr) {
        return ErrorCode::UnknownMemberId;
    }
    // The previous epoch is accepted, as the answer that raised it may have been lost.
    const bool isKnown = epoch < kJoinEpoch || epoch == member->epoch || epoch == member->previousEpoch;
    return isKnown ? ErrorCode::None : ErrorCode::FencedMemberEpoch;
}

bool ShareGroup::mayChangeGroup(const GroupContext& context,
                                const ShareGroupHeartbeatRequest& request) const {
    if (request.identity.generation <= kJoinEpoch) {
        return true;
    }
    const ShareGroupMember& member = *members_.find(request.identity.member);
    return member.epoch != generation_ || request.topics.value_or(member.topics) != member.topics ||
           assignableIn(context.image()) != targeted_;
}

ShareGroupMember& ShareGroup::admit(GroupContext& context, const ReplyTo& replyTo,
                                    const ShareGroupHeartbeatRequest& request) {
    if (ShareGroupMember* known = members_.find(request.identity.member)) {
        known->joiningProcess.reset();
        return *known;
    }
    ShareGroupMember& member = members_.add({GroupMember{
        .id = request.identity.member,
        .node = replyTo.node,
        .clientId = request.clientId,
        .sessionTimeout = context.groupConfig().share.sessionTimeout,
    }});
    member.joiningProcess = replyTo.incarnation;
    context.announce(event::MemberJoined{id_, member.node});
    return member;
}

ShareGroupHeartbeatResponse ShareGroup::advance(GroupContext& context, ShareGroupMember& member,
                                                const ShareGroupHeartbeatRequest& request) {
    using Kind = RebalanceCause::Kind;
    const bool isNew = member.epoch == kJoinEpoch;
    if (isNew || request.topics.value_or(member.topics) != member.topics) {
        member.topics = request.topics.value_or(member.topics);
        records_.addMemberMetadata(member, context.names());
        raiseEpoch({.kind = isNew ? Kind::MemberJoined : Kind::MemberRejoined, .member = member.node});
    } else if (generation_ == targetEpoch_ && assignableIn(context.image()) != targeted_) {
        raiseEpoch({.kind = Kind::TopicsChanged, .member = member.node});
    }
    if (generation_ > targetEpoch_) {
        makeTarget(context);
    }
    const bool hasNews = request.topics || member.assignment != member.target;
    if (member.epoch != targetEpoch_) {
        member.previousEpoch = std::exchange(member.epoch, targetEpoch_);
        member.assignment = member.target;
        records_.addAssignment(member);
    }
    member.sessionTimeout = context.groupConfig().share.sessionTimeout;
    renewSession(context, member);
    return {.memberEpoch = member.epoch,
            .heartbeatInterval = context.groupConfig().share.interval,
            .assignment = hasNews ? std::optional(member.assignment) : std::nullopt};
}

/// The member keeps its locks, which are the business of the partitions' leaders.
void ShareGroup::removeMember(GroupContext& context, const MemberId& id, RemovalReason reason) {
    const NodeId node = members_.remove(id).node;
    records_.addTombstones(id);
    context.announce(event::MemberRemoved{id_, node, reason});
    raiseEpoch({RebalanceCause::Kind::MemberRemoved, node, reason});
}

void ShareGroup::raiseEpoch(RebalanceCause cause) {
    ++generation_.value;
    cause_ = cause;
    records_.addGroupEpoch(generation_);
}

PartitionCounts ShareGroup::assignableIn(const MetadataImage& image) const {
    const std::set<TopicId> subscribed = subscribedTopics();
    PartitionCounts counts;
    for (const auto& [topic, count] : initialized_) {
        if (const std::int32_t existing = std::min(count, image.partitionCount(topic));
            existing > 0 && subscribed.contains(topic)) {
            counts[topic] = existing;
        }
    }
    return counts;
}

void ShareGroup::makeTarget(const GroupContext& context) {
    targeted_ = assignableIn(context.image());
    AssignorInput input;
    input.topics.resize(context.names().topics.size());
    for (const auto& [topic, count] : targeted_) {
        input.topics[indexOf(topic)].partitions = count;
    }
    for (const auto& [id, member] : members_) {
        input.members.push_back({.id = id, .topics = member.topics, .owned = member.target});
    }
    Assignment assignment = assignSimple(input);
    auto share = assignment.begin();
    for (auto& [id, member] : members_) {
        if (Partitions target = std::move(*share++); target != member.target) {
            member.target = std::move(target);
            records_.addTarget(member);
        }
    }
    targetEpoch_ = generation_;
    records_.addTargetEpoch(targetEpoch_);
}

} // namespace lab
