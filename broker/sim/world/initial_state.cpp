#include "broker/sim/world/initial_state.h"

#include "broker/core/contains.h"
#include "broker/kafka/coordinator/group/common/offsets_records.h"
#include "broker/kafka/coordinator/share/share_state_records.h"
#include "broker/sim/world/initial_group.h"

#include <set>

namespace lab {

namespace {

constexpr std::int64_t kBacklogBatchSize = 100;

/// Returns one batch of each size up to kBacklogBatchSize: the batch at index i has i + 1 records. All logs
/// share these batches.
std::vector<SharedBatch> backlogBatches() {
    const auto payload = std::make_shared<const Payload>(
        Payload{.keyCycle = kBacklogBatchSize, .generatedSize = ProducerSpec().recordSize});
    std::vector<SharedBatch> batches;
    RecordBatch batch;
    for (std::int64_t number = 0; number < kBacklogBatchSize; ++number) {
        batch.append({kStart, payload, number});
        batches.push_back(std::make_shared<const RecordBatch>(batch));
    }
    return batches;
}

/// The most records to make up for one partition's lag, so that all partitions together stay within
/// kMaxRecords. Partitions with a small lag leave the rest of their share to the others.
std::int64_t longestBacklog(std::vector<std::int64_t> lags) {
    std::ranges::sort(lags);
    std::int64_t left = InitialState::kMaxRecords;
    std::int64_t waiting = std::ssize(lags);
    for (const std::int64_t lag : lags) {
        if (lag > left / waiting) {
            return left / waiting;
        }
        left -= lag;
        --waiting;
    }
    return InitialState::kMaxRecords;
}

} // namespace

InitialState::InitialState(const Setup& setup, WorldEnvironment& environment, SharedImage image)
    : environment_(environment), names_(*environment.names), image_(std::move(image)) {
    addBacklogs(setup);
    for (const GroupSpec& group : setup.groups) {
        addGroup(group, setup.seed);
    }
}

Replicas InitialState::replicasOn(BrokerId broker) const {
    Replicas replicas;
    // A broker that is up creates its empty replicas itself. One that is down is given them here.
    for (const TopicPartition partition : image_->isActive(broker) ? Partitions() : image_->partitions()) {
        if (contains(image_->find(partition)->replicas, broker)) {
            replicas.findOrAdd(partition, *image_);
        }
    }
    for (const auto& [partition, log] : logs_) {
        if (contains(image_->find(partition)->replicas, broker)) {
            replicas.findOrAdd(partition, *image_).startWith(log);
        }
    }
    return replicas;
}

std::optional<InitialMembership> InitialState::membershipOf(NodeId consumer) const {
    const auto found = memberships_.find(consumer);
    return found == memberships_.end() ? std::nullopt : std::optional(found->second);
}

/// Makes up the records that the groups have yet to read. Each log starts at the lowest offset committed for
/// it, or else at its end, as nothing is known of earlier records.
void InitialState::addBacklogs(const Setup& setup) {
    std::map<TopicPartition, std::pair<Offset, Offset>> spans;
    for (const TopicSpec& topic : setup.topics) {
        TopicPartition partition{names_.topics.at(topic.name)};
        for (const Offset end : topic.logEnds) {
            spans[partition] = {end, end};
            ++partition.partition;
        }
    }
    for (const GroupSpec& group : setup.groups) {
        for (const auto& [partition, offset] : group.committed) {
            if (const auto span = spans.find(names_.idOf(partition)); span != spans.end()) {
                span->second.first = std::min(span->second.first, offset);
            }
        }
    }

    const std::vector<SharedBatch> batches = backlogBatches();
    std::vector<std::int64_t> lags;
    lags.reserve(spans.size());
    for (const auto& [partition, span] : spans) {
        lags.push_back(span.second - span.first);
    }
    const std::int64_t longest = longestBacklog(std::move(lags));
    for (const auto& [partition, span] : spans) {
        const auto [start, end] = span;
        logs_[partition].restartAt(start);
        for (Offset offset = std::max(start, end - longest); offset < end; offset += kBacklogBatchSize) {
            append(partition, offset, batches[std::min(end - offset, kBacklogBatchSize) - 1]);
        }
        environment_.observer().ledger.noteInitialRecords(partition, end);
    }
}

void InitialState::addGroup(const GroupSpec& group, std::uint64_t seed) {
    const InitialGroup initial(group, seed, environment_, image_);
    memberships_.insert(initial.memberships().begin(), initial.memberships().end());
    const TopicPartition offsetsPartition = image_->offsetsPartitionOf(group.id);
    for (const Payload& record : initial.records()) {
        store(offsetsPartition, record);
    }
    const Instant now = kStart + environment_.cluster->unixTimeAtStart;
    for (const auto& [partition, offset] : group.committed) {
        if (group.isShare) {
            const auto key = SharePartitionKey::of(group.id, names_.idOf(partition), *image_);
            store(key.statePartitionIn(*image_),
                  ShareStateRecord{.key = key, .state = ShareState{offset}}.encode(now));
        } else {
            store(offsetsPartition, {encode(OffsetsKey{group.id, partition}),
                                     encode(OffsetCommitValue{.offset = offset, .commitTime = now})});
        }
    }
}

void InitialState::store(std::optional<TopicPartition> partition, Payload record) {
    if (partition && image_->find(*partition) != nullptr) {
        auto batch = std::make_shared<RecordBatch>();
        batch->append({kStart, std::make_shared<const Payload>(std::move(record))});
        append(*partition, logs_[*partition].endOffset(), std::move(batch));
    }
}

void InitialState::append(TopicPartition partition, Offset offset, SharedBatch batch) {
    logs_[partition].append({.baseOffset = offset, .batch = std::move(batch)},
                            image_->configOf(partition.topic));
}

} // namespace lab
