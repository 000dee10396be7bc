#include "broker/kafka/coordinator/group/classic/classic_group.h"

namespace lab {

bool ClassicGroup::stores(OffsetsRecordKind kind) {
    return kind == OffsetsRecordKind::GroupMetadata;
}

WriteId ClassicGroup::storeMetadata(GroupContext& context, std::vector<Payload> earlier) const {
    GroupMetadataValue value{generation_, protocol_, leader_,
                             stateSince_.value_or(context.now()) + context.cluster().unixTimeAtStart};
    value.protocolType = protocolType_;
    for (const auto& [id, member] : members_) {
        value.members.push_back(member.storedForm(*member.subscriptionFor(protocol_), context.names()));
    }
    earlier.push_back({encode(OffsetsKey{.group = id_}), encode(value)});
    return context.store(std::move(earlier));
}

void ClassicGroup::onWriteFinished(GroupContext& context, WriteId write, ErrorCode error) {
    Group::onWriteFinished(context, write, error);
    if (const auto replacement = replacements_.extract(write)) {
        onReplacementStored(context, std::move(replacement.mapped()), error);
    }
    if (assignmentWrite_ != write) {
        return;
    }
    assignmentWrite_.reset();
    if (error == ErrorCode::None) {
        answerHeldSyncs(context, error);
        enter(context, GroupState::Stable);
        return;
    }
    if (error != ErrorCode::RequestTimedOut) {
        answerHeldSyncs(context, coordinatorErrorFor(error, ErrorCode::UnknownServerError));
    }
    if (error != ErrorCode::NotLeaderOrFollower) {
        prepareRebalance(context, {.kind = RebalanceCause::Kind::AssignmentNotStored,
                                   .member = members_.find(leader_)->node});
    }
}

void ClassicGroup::eraseRecords(GroupContext& context) {
    // A group that never finished a join phase has no metadata record to delete.
    if (generation_.value > 0) {
        context.store({{.key = encode(OffsetsKey{.group = id_})}});
    }
}

void ClassicGroup::load(GroupContext& context, const std::vector<StoredRecord>& records) {
    const GroupMetadataValue stored = decodeGroupMetadata(records.front().value);
    state_ = stored.members.empty() ? GroupState::Empty : GroupState::Stable;
    stateSince_ = stored.stateTime - context.cluster().unixTimeAtStart;
    protocolType_ = stored.protocolType;
    generation_ = stored.generation;
    protocol_ = stored.protocol;
    leader_ = stored.leader;
    for (const GroupMetadataValue::Member& member : stored.members) {
        const NodeId node = nodeAtHost(member.clientHost, context.names());
        Subscription subscription = decodeSubscription(member.subscription, protocol_, context.names());
        if (context.names().isReal(node)) {
            subscription.verbatim = member.subscription;
        }
        ClassicMember loaded{GroupMember{
            .id = member.id,
            .node = node,
            .instanceId = member.instanceId,
            .clientId = member.clientId,
            .sessionTimeout = member.sessionTimeout,
            .rebalanceTimeout = member.rebalanceTimeout,
            .assignment = decodeAssignment(member.assignment, context.names()),
        }};
        loaded.protocols = {{protocol_, std::move(subscription)}};
        loaded.isNew = false;
        loaded.verbatimAssignment = member.assignment;
        renewSession(context, members_.add(std::move(loaded)));
    }
}

void ClassicGroup::unload(GroupContext& context) {
    Group::unload(context);
    for (auto& [id, member] : members_) {
        refuseHeldRequests(context, member, ErrorCode::NotCoordinator);
    }
}

} // namespace lab
