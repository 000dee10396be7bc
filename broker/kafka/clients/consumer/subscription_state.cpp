#include "broker/kafka/clients/consumer/subscription_state.h"

#include <algorithm>

namespace lab {

void SubscriptionState::subscribe(std::vector<TopicId> topics) {
    topics_ = std::move(topics);
    std::ranges::sort(topics_);
}

bool SubscriptionState::isSubscribedTo(TopicId topic) const {
    return std::ranges::binary_search(topics_, topic);
}

void SubscriptionState::pauseForRevocation(Partitions partitions) {
    revoking_ = std::move(partitions);
    ++version_;
}

void SubscriptionState::assign(const Partitions& partitions) {
    revoking_.clear();
    PartitionLookup<std::optional<PartitionOffset>> positions;
    for (const TopicPartition partition : partitions) {
        positions[partition] = position(partition);
        if (!positions_.contains(partition)) {
            awaitingCommit_.insert(partition);
        }
    }
    positions_ = std::move(positions);
    const auto isGone = [this](TopicPartition partition) {
        return !positions_.contains(partition);
    };
    std::erase_if(awaitingCommit_, isGone);
    std::erase_if(awaitingReset_, isGone);
    paused_ = false;
    ++version_;
}

std::optional<PartitionOffset> SubscriptionState::position(TopicPartition partition) const {
    const std::optional<PartitionOffset>* found = positions_.find(partition);
    return found == nullptr || std::ranges::binary_search(revoking_, partition) ? std::nullopt : *found;
}

std::vector<PartitionOffset> SubscriptionState::positions() const {
    std::vector<PartitionOffset> known;
    for (const TopicPartition partition : assigned()) {
        if (const std::optional<PartitionOffset>& position = positions_.at(partition)) {
            known.push_back(*position);
        }
    }
    return known;
}

void SubscriptionState::seek(PartitionOffset start) {
    positions_.at(start.partition) = start;
    awaitingCommit_.erase(start.partition);
    awaitingReset_.erase(start.partition);
    ++version_;
}

bool SubscriptionState::requestCommitted(TopicPartition partition) {
    if (!positions_.contains(partition)) {
        return false;
    }
    positions_.at(partition).reset();
    awaitingReset_.erase(partition);
    awaitingCommit_.insert(partition);
    ++version_;
    return true;
}

void SubscriptionState::requestReset(TopicPartition partition) {
    positions_.at(partition).reset();
    awaitingCommit_.erase(partition);
    awaitingReset_.insert(partition);
    ++version_;
}

} // namespace lab
