#include "broker/kafka/protocol/share_state.h"

#include "broker/core/enum_names.h"
#include "broker/kafka/protocol/topic_uuid.h"

#include <algorithm>
#include <limits>

namespace lab {

namespace {

bool isLater(const StateBatch& batch, const StateBatch& other) {
    return std::pair(batch.deliveries, batch.state) > std::pair(other.deliveries, other.state);
}

/// Adds a batch at the end, as part of the last one if it continues that.
void append(std::vector<StateBatch>& batches, const StateBatch& batch) {
    if (batch.from >= batch.to) {
        return;
    }
    if (!batches.empty() &&
        batches.back() == StateBatch{batches.back().from, batch.from, batch.state, batch.deliveries}) {
        batches.back().to = batch.to;
    } else {
        batches.push_back(batch);
    }
}

StateBatch within(StateBatch batch, Offset from, Offset to) {
    batch.from = std::max(batch.from, from);
    batch.to = std::min(batch.to, to);
    return batch;
}

/// Lays `update` over the sorted `batches`. Each record keeps the later of its two states.
std::vector<StateBatch> overlaid(const std::vector<StateBatch>& batches, const StateBatch& update) {
    constexpr Offset kEnd = std::numeric_limits<Offset>::max();
    std::vector<StateBatch> merged;
    Offset done = 0;
    for (const StateBatch& old : batches) {
        append(merged, within(update, done, old.from));
        append(merged, within(old, 0, update.from));
        append(merged,
               isLater(update, old) ? within(update, old.from, old.to) : within(old, update.from, update.to));
        append(merged, within(old, update.to, kEnd));
        done = old.to;
    }
    append(merged, within(update, done, kEnd));
    return merged;
}

} // namespace

std::optional<TopicPartition> SharePartitionKey::statePartitionIn(const MetadataImage& image) const {
    const std::int32_t count = image.partitionCount(kShareStateTopic);
    if (count == 0) {
        return std::nullopt;
    }
    const std::string topicId = TopicUuid::of(partition.topic, topicIncarnation).text();
    return TopicPartition{
        kShareStateTopic,
        partitionForKey(group.value + ":" + topicId + ":" + std::to_string(partition.partition), count)};
}

std::string_view nameOf(DeliveryState state) {
    return nameAmong(state, {"available", "acquired", "acknowledged", "archiving", "archived"});
}

std::int64_t ShareState::finishedCount() const {
    std::int64_t finished = 0;
    for (const StateBatch& batch : batches) {
        finished += isFinished(batch.state) ? batch.to - batch.from : 0;
    }
    return finished;
}

void ShareState::merge(const ShareState& update) {
    startOffset = std::max(startOffset, update.startOffset);
    for (const StateBatch& batch : update.batches) {
        batches = overlaid(batches, batch);
    }
    for (StateBatch& batch : batches) {
        batch.from = std::max(batch.from, startOffset.value_or(0));
    }
    std::erase_if(batches, [](const StateBatch& batch) { return batch.from >= batch.to; });
}

} // namespace lab
