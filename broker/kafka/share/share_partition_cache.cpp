#include "broker/kafka/share/share_partition_cache.h"

#include "broker/core/overloaded.h"
#include "broker/kafka/storage/time_lookup.h"

namespace lab {

namespace {

/// Where a group starts on a partition that it has no start offset for.
Offset resetOffsetOf(const Replica& leader, const OffsetReset& reset, Instant now) {
    const Overloaded find{
        [&](LogEnd end) {
            return end == LogEnd::Earliest ? leader.log().startOffset() : leader.highWatermark();
        },
        [&](Duration age) {
            const std::optional<TimedOffset> first =
                firstRecordSince(leader.log(), now - age, leader.highWatermark());
            return first ? first->offset : leader.highWatermark();
        },
    };
    return std::visit(find, reset);
}

} // namespace

SharePartition* SharePartitionCache::open(ShareContext& context, const SharePartitionKey& key) {
    if (!entries_.contains(key)) {
        const LeaderEpoch epoch = context.leaderOf(key.partition)->leaderEpoch();
        entries_[key] = {epoch, context.askCoordinator(ReadShareStateRequest{key, epoch})};
    }
    return find(key);
}

SharePartition* SharePartitionCache::find(const SharePartitionKey& key) {
    const auto entry = entries_.find(key);
    return entry != entries_.end() && entry->second.partition ? &*entry->second.partition : nullptr;
}

const SharePartition* SharePartitionCache::find(const SharePartitionKey& key) const {
    const auto entry = entries_.find(key);
    return entry != entries_.end() && entry->second.partition ? &*entry->second.partition : nullptr;
}

std::optional<StateRequestId> SharePartitionCache::write(ShareContext& context, const SharePartitionKey& key,
                                                         std::vector<StateBatch> outcomes) {
    if (outcomes.empty()) {
        return std::nullopt;
    }
    Entry& entry = entries_.at(key);
    const StateRequestId id = context.askCoordinator(WriteShareStateRequest{
        key, entry.leaderEpoch, {entry.partition->startOffset(), std::move(outcomes)}});
    entry.writes.insert(id);
    return id;
}

void SharePartitionCache::releaseAllOf(ShareContext& context, const ShareSessionId& member) {
    for (auto& [key, entry] : entries_) {
        if (key.group == member.group && entry.partition) {
            write(context, key, entry.partition->releaseAllOf(member.member));
        }
    }
}

Partitions SharePartitionCache::expireLocks(ShareContext& context) {
    Partitions changed;
    for (auto& [key, entry] : entries_) {
        if (!entry.partition || entry.partition->nextLockEnd() > context.now()) {
            continue;
        }
        const Offset start = entry.partition->startOffset();
        const std::vector<InFlightRecords> ended = entry.partition->expireLocks(context.now());
        context.askCoordinator(
            WriteShareStateRequest{key, entry.leaderEpoch, {start, {ended.begin(), ended.end()}}});
        report(context, key, ended);
        changed.push_back(key.partition);
    }
    return changed;
}

void SharePartitionCache::onResult(ShareContext& context, const ReadShareStateRequest& read,
                                   const StatePersister::Result& result) {
    const auto entry = entries_.find(read.key);
    if (entry == entries_.end() || entry->second.read != result.id) {
        return;
    }
    if (result.error != ErrorCode::None) {
        entries_.erase(entry);
        return;
    }
    const Replica& leader = *context.leaderOf(read.key.partition);
    ShareState state = result.state;
    if (!state.startOffset) {
        state.startOffset =
            resetOffsetOf(leader, context.configOf(read.key.group).shareOffsetReset, context.now());
    }
    entry->second.partition.emplace(state, leader.log(), *context.cluster().share);
}

void SharePartitionCache::onResult(ShareContext& context, const WriteShareStateRequest& write,
                                   const StatePersister::Result& result) {
    const auto entry = entries_.find(write.key);
    if (entry == entries_.end() || entry->second.writes.erase(result.id) == 0) {
        return;
    }
    report(context, write.key,
           entry->second.partition->onWritten(write.update.batches, result.error == ErrorCode::None));
    if (result.error == ErrorCode::FencedLeaderEpoch) {
        entries_.erase(entry);
    }
}

void SharePartitionCache::dropDeposed(const ShareContext& context) {
    std::erase_if(entries_, [&context](const auto& entry) {
        const Replica* leader = context.leaderOf(entry.first.partition);
        return leader == nullptr || leader->leaderEpoch() != entry.second.leaderEpoch ||
               leader->topicIncarnation() != entry.first.topicIncarnation;
    });
}

void SharePartitionCache::dropIdle(const GroupId& group) {
    std::erase_if(entries_, [&group](const auto& entry) {
        return entry.first.group == group && entry.second.writes.empty();
    });
}

Instant SharePartitionCache::nextLockEnd() const {
    Instant next = kNever;
    for (const auto& [key, entry] : entries_) {
        next = entry.partition ? std::min(next, entry.partition->nextLockEnd()) : next;
    }
    return next;
}

/// Neighbouring records with the same fate make one event.
void SharePartitionCache::report(ShareContext& context, const SharePartitionKey& key,
                                 const std::vector<InFlightRecords>& ended) {
    std::vector<event::DeliveryFailed> failures;
    for (const InFlightRecords& records : ended) {
        const bool isArchived = records.state == DeliveryState::Archived;
        if (isArchived) {
            context.observer().onArchived(key, records);
        }
        if (!records.outcome->failure) {
            continue;
        }
        const event::DeliveryFailed* last = failures.empty() ? nullptr : &failures.back();
        if (last == nullptr ||
            std::tie(last->to, last->member, last->deliveries, last->cause) !=
                std::tie(records.from, records.lock.node, records.deliveries, *records.outcome->failure)) {
            failures.push_back({key.group, records.lock.node, key.partition, records.from, records.to,
                                records.deliveries, *records.outcome->failure, isArchived});
        }
        failures.back().to = records.to;
    }
    for (event::DeliveryFailed& failure : failures) {
        context.observer().onCoordinatorEvent(context.now(), brokerAt(context.self()), key.partition,
                                              std::move(failure));
    }
}

} // namespace lab
