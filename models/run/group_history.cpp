#include "models/run/group_history.h"

#include "broker/core/contains.h"

#include <numeric>
#include <utility>

namespace lab {

namespace {

ReaderSpan sharedBy(Instant from, const std::vector<ConsumerIndex>& readers) {
    return {from, readers.front(), GroupType::Share, {readers.begin() + 1, readers.end()}};
}

void extend(std::vector<ReaderSpan>& lane, ReaderSpan span) {
    if (span.from == kStart) {
        lane.clear();
    }
    if (lane.empty() || lane.back().reader != span.reader || lane.back().others != span.others) {
        lane.push_back(std::move(span));
    }
}

} // namespace

std::vector<ConsumerIndex> ReaderSpan::readers() const {
    std::vector<ConsumerIndex> all = others;
    if (reader) {
        all.insert(all.begin(), *reader);
    }
    return all;
}

LagSample LagSample::of(Instant at, std::size_t consumers) {
    const bool isByConsumer = consumers <= kMaxConsumersApart;
    return {at, isByConsumer, std::vector<std::int64_t>(isByConsumer ? consumers : 1)};
}

void LagSample::add(std::optional<ConsumerIndex> reader, std::int64_t lag) {
    (reader ? read[isByConsumer ? *reader : 0] : unread) += lag;
}

void LagSample::add(const std::vector<ConsumerIndex>& readers, std::int64_t lag) {
    std::int64_t left = std::ssize(readers);
    for (const ConsumerIndex reader : readers) {
        const std::int64_t part = lag / left--;
        add(reader, part);
        lag -= part;
    }
    unread += lag;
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
        for (const ReaderSpan& span : lane->second) {
            if (std::exchange(wasUnread, !span.reader) != !span.reader) {
                changes[span.from].unread += span.reader ? -1 : 1;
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

void GroupHistory::setReader(Instant at, TopicPartition partition, std::optional<ConsumerIndex> reader,
                             GroupType protocol) {
    extend(lanes[partition], {at, reader, protocol});
}

void GroupHistory::addReader(Instant at, TopicPartition partition, ConsumerIndex reader, GroupType protocol) {
    if (protocol != GroupType::Share) {
        setReader(at, partition, reader, protocol);
    } else if (std::vector<ConsumerIndex> readers = readersOf(partition); !contains(readers, reader)) {
        readers.insert(std::ranges::upper_bound(readers, reader), reader);
        extend(lanes[partition], sharedBy(at, readers));
    }
}

void GroupHistory::removeReader(Instant at, TopicPartition partition, ConsumerIndex reader) {
    if (std::vector<ConsumerIndex> readers = readersOf(partition); std::erase(readers, reader) > 0) {
        extend(lanes[partition], readers.empty() ? ReaderSpan{at} : sharedBy(at, readers));
    }
}

std::vector<ConsumerIndex> GroupHistory::readersOf(TopicPartition partition) const {
    const auto lane = lanes.find(partition);
    return lane == lanes.end() ? std::vector<ConsumerIndex>() : lane->second.back().readers();
}

} // namespace lab
