#include "models/run/group_history.h"

#include <numeric>
#include <utility>

namespace lab {

LagSample LagSample::of(Instant at, std::size_t consumers) {
    const bool isByConsumer = consumers <= kMaxConsumersApart;
    return {at, isByConsumer, std::vector<std::int64_t>(isByConsumer ? consumers : 1)};
}

void LagSample::add(std::optional<ConsumerIndex> reader, std::int64_t lag) {
    (reader ? read[isByConsumer ? *reader : 0] : unread) += lag;
}

std::int64_t LagSample::total() const {
    return std::accumulate(read.begin(), read.end(), unread);
}

std::optional<ConsumerIndex> GroupHistory::readerOf(TopicPartition partition) const {
    const auto lane = lanes.find(partition);
    return lane == lanes.end() ? std::nullopt : lane->second.back().reader;
}

std::vector<CoverageSpan> GroupHistory::coverageOf(const Partitions& partitions) const {
    std::map<Instant, CoverageSpan> changes;
    for (const TopicPartition partition : partitions) {
        const auto lane = lanes.find(partition);
        if (lane == lanes.end()) {
            continue;
        }
        ++changes[lane->second.front().from].lanes;
        bool wasUnread = false;
        for (const auto& [from, reader] : lane->second) {
            if (std::exchange(wasUnread, !reader) != !reader) {
                changes[from].unread += reader ? -1 : 1;
            }
        }
    }
    std::vector<CoverageSpan> coverage;
    CoverageSpan sum;
    for (const auto& [from, change] : changes) {
        sum = {from, sum.lanes + change.lanes, sum.unread + change.unread};
        coverage.push_back(sum);
    }
    return coverage;
}

void GroupHistory::setReader(Instant at, TopicPartition partition, std::optional<ConsumerIndex> reader) {
    std::vector<ReaderSpan>& lane = lanes[partition];
    if (at == kStart) {
        lane.clear();
    }
    if (lane.empty() || lane.back().reader != reader) {
        lane.push_back({at, reader});
    }
}

} // namespace lab
