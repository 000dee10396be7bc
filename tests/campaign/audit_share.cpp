#include "broker/core/sorted_partitions.h"
#include "tests/campaign/audit.h"
#include "tests/campaign/log_queries.h"
#include "tests/campaign/quiet_time.h"

namespace lab::test {

void Audit::checkDeliveries() const {
    for (const auto& [place, records] : witness_.deliveries().deliveries()) {
        const std::int16_t limit = world_.cluster().share->deliveryLimit;
        for (const auto& [offset, deliveries] : records) {
            const std::int16_t most = std::max(deliveries.stated, deliveries.mostCounted);
            judge_.require(Invariant::DeliveryLimitHolds, most <= limit,
                           "group {} has been given offset {} of {} {} times", place.first.value, offset,
                           nameOf(place.second), most);
        }
        checkSharedRecords(*std::ranges::find(scenario_.setup.groups, place.first, &GroupSpec::id),
                           place.second);
    }
}

/// The start offset may pass a record only if a member has processed it or failed on it, or if it has had all
/// its deliveries.
void Audit::checkSharedRecords(const GroupSpec& group, TopicPartition partition) const {
    const Replica* leader = currentLeaderReplica(partition);
    const std::optional<SharePartition> shared = world_.sharePartition(group.id, partition);
    const bool startsAtEarliest =
        world_.metadata().groupConfigs->of(group.id).shareOffsetReset == OffsetReset(LogEnd::Earliest);
    if (leader == nullptr || !shared || !startsAtEarliest || !keepsCommittedRecords(partition) ||
        mayExpire(partition.topic)) {
        return;
    }
    const auto& deliveries = witness_.deliveries().deliveries().at({group.id, partition});
    const auto progress = witness_.offsets().progress().find({group.id, partition});
    const PartitionLog& log = leader->log();
    const LogOutcomes outcomes(log);
    const bool isCompacted = world_.metadata().configOf(partition.topic).isCompacted;
    for (Offset offset = 0; offset < shared->startOffset(); ++offset) {
        const std::optional<Record> record = log.recordAt(offset);
        const auto delivered = deliveries.find(offset);
        const std::int16_t times = delivered != deliveries.end() ? delivered->second.stated : std::int16_t{0};
        const bool isProcessed = record && progress != witness_.offsets().progress().end() &&
                                 progress->second.hasProcessed(offset, *record);
        const bool isCompactedAway = isCompacted && (!record || isSuperseded(log, *record, offset));
        const bool hasFailed =
            record && times >= (record->payload->isPoison ? 1 : world_.cluster().share->deliveryLimit);
        judge_.require(Invariant::SharedRecordSurvives,
                       isProcessed || isCompactedAway || hasFailed || outcomes.isMarker(offset),
                       "group {} has lost offset {} of {}", group.id.value, offset, nameOf(partition));
    }
}

/// Whether the partition of __share_group_state can be written, as in takesCommits().
bool Audit::takesShareState(const GroupId& id, TopicPartition partition) const {
    const MetadataImage& image = world_.metadata();
    const PartitionMetadata& home =
        *image.find(*SharePartitionKey::of(id, partition, image).statePartitionIn(image));
    return !home.reassignment || !home.isUnderMinIsr(image.configOf(kShareStateTopic).minInsyncReplicas);
}

/// It is checked only if any one member could do all the work in a quarter of the quiet time.
void Audit::checkShareGroupDrained(const GroupId& id, const std::vector<NodeId>& members) const {
    Partitions partitions;
    Duration slowest{};
    for (const NodeId member : members) {
        const ClientProcess& client = world_.client(member);
        const ConsumerCore& core = client.consumer()->consumer().core();
        partitions = together(partitions, core.subscriptions.assigned());
        // An acknowledgement may wait for a fetch of another partition of the same leader, and each batch
        // needs one.
        const Duration wait = core.config.fetchLimits.maxWait /
                              (core.config.fetchLimits.minBytes > 1 ? 1 : core.config.maxPollRecords);
        slowest = std::max(slowest, std::get<ConsumerLaunch>(client.spec()).spec.processingTime + wait +
                                        kLongestRoundTrip);
    }
    Duration work{};
    for (const TopicPartition partition : partitions) {
        work += currentLeaderReplica(partition)->log().endOffset() * slowest;
    }
    if (work > (world_.now() - lastActionAt()) / 4) {
        return;
    }
    for (const TopicPartition partition : partitions) {
        const std::optional<SharePartition> shared = world_.sharePartition(id, partition);
        const Offset end = currentLeaderReplica(partition)->highWatermark();
        judge_.require(Invariant::LagDrains,
                       (shared && shared->startOffset() >= end) || !takesShareState(id, partition),
                       "group {} starts at offset {} of {}, which ends at {}", id.value,
                       shared ? shared->startOffset() : -1, nameOf(partition), end);
    }
}

} // namespace lab::test
