#include "models/run/share_view.h"

#include "broker/sim/world/world.h"
#include "models/run/readers.h"

#include <algorithm>
#include <ranges>

namespace lab {

namespace {

void addRecords(const World& world, GroupView& group, PartitionView& partition) {
    const std::optional<SharePartition> shared = world.sharePartition(group.id, partition.id);
    partition.lag = shared ? shared->unfinishedBelow(partition.logEnd) : 0;
    partition.firstUnprocessed.reset();
    if (!shared) {
        return;
    }
    partition.committed = shared->startOffset();
    partition.position = shared->endOffset();
    SharedRecords records{.deliveries = world.ledger().deliveriesOf(group.id, partition.id)};
    for (const InFlightRecords& inFlight : shared->inFlight() | std::views::values) {
        records.inFlight.push_back(inFlight);
        if (const std::optional<ConsumerIndex> holder =
                inFlight.isLocked() ? group.indexOfConsumer(inFlight.lock.node) : std::nullopt) {
            ConsumerView& consumer = group.consumers[*holder];
            consumer.lockedRecords += inFlight.to - inFlight.from;
            consumer.firstLockEnds = std::min(consumer.firstLockEnds, inFlight.lock.ends);
        }
    }
    partition.shared = std::make_shared<const SharedRecords>(std::move(records));
}

/// Adds the members for whom the coordinator keeps a partition although they do not read it.
void addSharersOf(const World& world, GroupView& group, const MemberStatus& member) {
    const std::optional<ConsumerIndex> consumer = group.indexOfConsumer(member.node);
    if (!consumer) {
        return;
    }
    for (const TopicPartition id :
         group.consumers[*consumer].isAbsent ? member.assignment : partitionsClaimedBy(world, member.node)) {
        const std::optional<std::size_t> index = group.indexOfPartition(id);
        if (index && !contains(group.partitions[*index].sharers, *consumer)) {
            std::vector<ConsumerIndex>& sharers = group.partitions[*index].sharers;
            sharers.insert(std::ranges::upper_bound(sharers, *consumer), *consumer);
        }
    }
}

} // namespace

void addShareDetails(const World& world, GroupView& group) {
    for (PartitionView& partition : group.partitions) {
        addRecords(world, group, partition);
        partition.sharers = group.history.readersOf(partition.id);
    }
    if (const CoordinatedGroup* known = world.group(group.id)) {
        for (const MemberStatus& member : known->membership().members()) {
            addSharersOf(world, group, member);
        }
    }
}

} // namespace lab
