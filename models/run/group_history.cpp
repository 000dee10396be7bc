#include "models/run/group_history.h"

#include <numeric>

namespace lab {

Duration unreadTimeIn(const std::vector<ReaderSpan>& lane, Instant since, Instant now) {
    Duration unread{};
    for (std::size_t index = 0; index < lane.size(); ++index) {
        if (!lane[index].reader) {
            const Instant end = index + 1 < lane.size() ? lane[index + 1].from : now;
            unread += std::max(end, since) - std::max(lane[index].from, since);
        }
    }
    return unread;
}

std::int64_t LagSample::total() const {
    return std::accumulate(read.begin(), read.end(), unread);
}

std::optional<ConsumerIndex> GroupHistory::readerOf(TopicPartition partition) const {
    const auto lane = lanes.find(partition);
    return lane == lanes.end() ? std::nullopt : lane->second.back().reader;
}

} // namespace lab
