#include "broker/kafka/assignors/simple.h"
#include "broker/kafka/coordinator/group/share/share_group.h"

namespace lab {

void ShareGroup::publish(GroupContext& context) {
    if (!records_.empty()) {
        answers_.onWriteStarted(context.store(records_.take()));
    }
    if (std::exchange(announcedEpoch_, generation_) != generation_) {
        protocol_ = members_.empty() ? "" : kSimpleAssignorName;
        enter(context, members_.empty() ? GroupState::Empty : GroupState::Stable);
    }
}

void ShareGroup::load(GroupContext& context, const std::vector<StoredRecord>& records) {
    StoredShareGroup stored(records, context.names());
    generation_ = announcedEpoch_ = stored.epoch;
    targetEpoch_ = stored.targetEpoch;
    initialized_ = std::move(stored.initialized);
    for (auto& [id, member] : stored.members) {
        if (member.id != id) {
            // The member's metadata record is missing, because its batch was too large for the log.
            continue;
        }
        for (const TopicPartition partition : member.target) {
            targeted_[partition.topic] = std::max(targeted_[partition.topic], partition.partition + 1);
        }
        member.sessionTimeout = context.groupConfig().share.sessionTimeout;
        renewSession(context, members_.add(std::move(member)));
    }
    protocol_ = members_.empty() ? "" : kSimpleAssignorName;
    state_ = members_.empty() ? GroupState::Empty : GroupState::Stable;
    stateSince_ = context.now();
}

void ShareGroup::eraseRecords(GroupContext& context) {
    records_.addGroupTombstones();
    context.store(records_.take());
}

} // namespace lab
