#include "broker/kafka/protocol/share_state.h"

#include "broker/core/enum_names.h"
#include "broker/kafka/protocol/topic_uuid.h"

#include <algorithm>
#include <set>

namespace lab {

namespace {

/// The latest word on the record at that offset. Null if no batch has it.
const StateBatch* latestAt(Offset offset, const std::vector<StateBatch>& batches) {
    const StateBatch* latest = nullptr;
    for (const StateBatch& batch : batches) {
        const bool isLater = latest == nullptr || std::pair(batch.deliveries, batch.state) >
                                                      std::pair(latest->deliveries, latest->state);
        latest = batch.from <= offset && offset < batch.to && isLater ? &batch : latest;
    }
    return latest;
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

void ShareState::merge(const ShareState& update) {
    startOffset = std::max(startOffset, update.startOffset);
    std::vector<StateBatch> all = std::exchange(batches, {});
    all.insert(all.end(), update.batches.begin(), update.batches.end());
    std::set<Offset> edges;
    for (const StateBatch& batch : all) {
        edges.insert(
            {std::max(batch.from, startOffset.value_or(0)), std::max(batch.to, startOffset.value_or(0))});
    }
    for (auto edge = edges.begin(); edge != edges.end(); ++edge) {
        const StateBatch* latest = latestAt(*edge, all);
        if (latest == nullptr) {
            continue;
        }
        const bool continues =
            !batches.empty() &&
            batches.back() == StateBatch{batches.back().from, *edge, latest->state, latest->deliveries};
        if (!continues) {
            batches.push_back({*edge, *edge, latest->state, latest->deliveries});
        }
        batches.back().to = *std::next(edge);
    }
}

} // namespace lab
