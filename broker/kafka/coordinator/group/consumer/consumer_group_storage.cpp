#include "broker/kafka/coordinator/group/consumer/consumer_group.h"
#include "broker/kafka/protocol/consumer_protocol.h"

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
    answers_.onWriteStarted(context.store(records_.take()));
    if (isDueForDowngrade(context)) {
        // The classic group that is about to take over announces its own state.
        return;
    }
    if (members_.empty()) {
        protocol_.clear();
    }
    if (const GroupState state = presentState(); state != state_ || generation_ != announcedEpoch_) {
        announcedEpoch_ = generation_;
        enter(context, state);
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
            .sessionTimeout =
                metadata.classicSessionTimeout.value_or(context.groupConfig().consumer.sessionTimeout),
            .rebalanceTimeout = metadata.rebalanceTimeout,
        }});
        restored.isNew = false;
        for (const std::string& topic : metadata.topics) {
            restored.topics.push_back(context.names().topics.at(topic));
        }
        for (const auto& [name, subscription] : metadata.classicProtocols) {
            restored.classicProtocols.push_back(
                {name, decodeSubscription(subscription, name, context.names())});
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

} // namespace lab
