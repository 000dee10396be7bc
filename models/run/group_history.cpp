#include "models/run/group_history.h"

#include <numeric>

namespace lab {

std::int64_t LagSample::total() const {
    return std::accumulate(read.begin(), read.end(), unread);
}

std::optional<ConsumerIndex> GroupHistory::readerOf(TopicPartition partition) const {
    const auto lane = lanes.find(partition);
    return lane == lanes.end() ? std::nullopt : lane->second.back().reader;
}

} // namespace lab
