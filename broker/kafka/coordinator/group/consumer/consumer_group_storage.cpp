#include "broker/kafka/coordinator/group/consumer/consumer_group.h"

namespace lab {

void ConsumerGroup::publish(GroupContext& context) {
    if (records_.empty()) {
        return;
    }
    writes_.try_emplace(context.store(records_.take()));
    if (members_.empty()) {
        protocol_.clear();
    }
    if (const GroupState state = presentState(); state != state_ || generation_ != announcedEpoch_) {
        announcedEpoch_ = generation_;
        enter(context, state);
    }
}

void ConsumerGroup::answer(GroupContext& context, const ReplyTo& replyTo,
                           ConsumerGroupHeartbeatResponse response) {
    if (writes_.empty()) {
        context.reply(replyTo, std::move(response));
    } else {
        writes_.rbegin()->second.emplace_back(replyTo, std::move(response));
    }
}

void ConsumerGroup::onWriteFinished(GroupContext& context, WriteId write, ErrorCode error) {
    const auto finished = writes_.extract(write);
    if (!finished) {
        return;
    }
    const ErrorCode told = error == ErrorCode::RequestTimedOut
                               ? ErrorCode::CoordinatorNotAvailable
                               : coordinatorErrorFor(error, ErrorCode::UnknownServerError);
    for (auto& [replyTo, response] : finished.mapped()) {
        context.reply(replyTo, error == ErrorCode::None ? std::move(response)
                                                        : ConsumerGroupHeartbeatResponse{.error = told});
    }
}

void ConsumerGroup::dissolve(GroupContext& context) {
    eraseRecords(context);
    enter(context, GroupState::Dead);
}

void ConsumerGroup::eraseRecords(GroupContext& context) {
    records_.addGroupTombstones();
    context.store(records_.take());
}

void ConsumerGroup::restore(GroupContext& context, const StoredConsumerGroup& stored) {
    generation_ = announcedEpoch_ = stored.epoch;
    targetEpoch_ = stored.targetEpoch;
    partitionCounts_ = stored.partitionCounts;
    for (const auto& [id, member] : stored.members) {
        const MemberMetadataValue& metadata = member.metadata;
        if (metadata.clientHost.empty()) {
            // The batch with its metadata was too large for the log.
            continue;
        }
        Subscription subscription;
        for (const std::string& topic : metadata.topics) {
            subscription.topics.push_back(context.names().topics.at(topic));
        }
        GroupMember& restored = members_.add({
            .id = id,
            .node = nodeAtHost(metadata.clientHost, context.names()),
            .instanceId = metadata.instanceId,
            .clientId = metadata.clientId,
            .sessionTimeout = context.config().consumerSessionTimeout,
            .rebalanceTimeout = metadata.rebalanceTimeout,
            .protocols = {{metadata.serverAssignor, std::move(subscription)}},
            .target = member.target,
        });
        setAssignment(restored, member.current.assigned, member.current.reconciliation);
        watchRevocation(context, restored);
        renewSession(context, restored);
    }
    protocol_ = members_.empty() ? "" : findRemoteAssignor(members_.mostOffered())->remoteName;
    state_ = presentState();
    stateSince_ = context.now();
}

void ConsumerGroup::resign(GroupContext& context) {
    while (!writes_.empty()) {
        onWriteFinished(context, writes_.begin()->first, ErrorCode::NotLeaderOrFollower);
    }
}

} // namespace lab
