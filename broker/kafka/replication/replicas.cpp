#include "broker/kafka/replication/replicas.h"

namespace lab {

Replica* Replicas::findLeader(TopicPartition partition) {
    Replica* replica = find(partition);
    return replica != nullptr && replica->leadership() != nullptr ? replica : nullptr;
}

const Replica* Replicas::findLeader(TopicPartition partition) const {
    const Replica* replica = find(partition);
    return replica != nullptr && replica->leadership() != nullptr ? replica : nullptr;
}

Replica& Replicas::findOrAdd(TopicPartition partition, const MetadataImage& image) {
    if (Replica* replica = find(partition)) {
        return *replica;
    }
    places_[partition] = static_cast<std::uint32_t>(replicas_.size());
    return replicas_.emplace_back(partition, image);
}

void Replicas::erase(TopicPartition partition) {
    if (Replica* replica = find(partition)) {
        places_[replicas_.back().partition()] = places_.get(partition);
        places_[partition].reset();
        std::swap(*replica, replicas_.back());
        replicas_.pop_back();
    }
}

} // namespace lab
