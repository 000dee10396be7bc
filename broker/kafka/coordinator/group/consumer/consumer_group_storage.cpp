#include "broker/kafka/coordinator/group/consumer/consumer_group.h"

namespace lab {

namespace {

/// What a group's records say, taken together.
struct StoredConsumerGroup {
    struct Member {
        MemberMetadataValue metadata;
        Partitions target;
        MemberAssignmentValue current;
    };

    explicit StoredConsumerGroup(const std::vector<StoredRecord>& records) {
        for (const auto& [key, value] : records) {
            if (key.kind == OffsetsRecordKind::GroupEpoch) {
                epoch = decodeEpoch(value);
            } else if (key.kind == OffsetsRecordKind::TargetEpoch) {
                targetEpoch = decodeEpoch(value);
            } else if (key.kind == OffsetsRecordKind::PartitionMetadata) {
                partitionCounts = decodePartitionMetadata(value);
            } else if (key.kind == OffsetsRecordKind::MemberMetadata) {
                members[*key.member].metadata = decodeMemberMetadata(value);
            } else if (key.kind == OffsetsRecordKind::MemberTarget) {
                members[*key.member].target = decodeTarget(value);
            } else {
                members[*key.member].current = decodeMemberAssignment(value);
            }
        }
    }

    Generation epoch;
    Generation targetEpoch;
    PartitionCounts partitionCounts;
    std::map<MemberId, Member> members;
};

} // namespace

bool ConsumerGroup::stores(OffsetsRecordKind kind) {
    return kind >= OffsetsRecordKind::GroupEpoch && kind <= OffsetsRecordKind::MemberAssignment;
}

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

void ConsumerGroup::eraseRecords(GroupContext& context) {
    records_.addGroupTombstones();
    context.store(records_.take());
}

void ConsumerGroup::load(GroupContext& context, const std::vector<StoredRecord>& records) {
    const StoredConsumerGroup stored(records);
    generation_ = announcedEpoch_ = stored.epoch;
    targetEpoch_ = stored.targetEpoch;
    partitionCounts_ = stored.partitionCounts;
    for (const auto& [id, member] : stored.members) {
        const MemberMetadataValue& metadata = member.metadata;
        if (metadata.clientHost.empty()) {
            // The member's metadata record is missing, because its batch was too large for the log.
            continue;
        }
        ConsumerGroupMember& restored = members_.add({GroupMember{
            .id = id,
            .node = nodeAtHost(metadata.clientHost, context.names()),
            .instanceId = metadata.instanceId,
            .clientId = metadata.clientId,
            .sessionTimeout = context.groupConfig().consumer.sessionTimeout,
            .rebalanceTimeout = metadata.rebalanceTimeout,
        }});
        restored.isNew = false;
        for (const std::string& topic : metadata.topics) {
            restored.topics.push_back(context.names().topics.at(topic));
        }
        restored.serverAssignor = metadata.serverAssignor;
        restored.target = member.target;
        setAssignment(restored, member.current.assigned, member.current.reconciliation);
        watchRevocation(context, restored);
        renewSession(context, restored);
    }
    protocol_ = members_.empty() ? "" : preferredAssignor()->remoteName;
    state_ = presentState();
    stateSince_ = context.now();
}

void ConsumerGroup::unload(GroupContext& context) {
    while (!writes_.empty()) {
        onWriteFinished(context, writes_.begin()->first, ErrorCode::NotLeaderOrFollower);
    }
}

} // namespace lab
