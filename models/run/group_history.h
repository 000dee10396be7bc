#pragma once

#include "broker/core/chunked_list.h"
#include "broker/sim/ledger/event.h"
#include "models/run/partition_reads.h"

#include <map>
#include <optional>
#include <vector>

namespace lab {

/// A consumer's position in its group's list.
using ConsumerIndex = std::size_t;

enum class Hindrance {
    None,
    /// The partition has no leader, or its leader is down.
    NoLeader,
    CutFromLeader,
    /// The consumer has not heard of the leader yet.
    OldMetadata,
};

/// A time in which a partition has one reader, or none. Each span lasts until the next one starts.
struct ReaderSpan {
    Instant from;
    /// Empty while nobody reads the partition.
    std::optional<ConsumerIndex> reader;
};

struct StateSpan {
    Instant from;
    GroupState state = GroupState::Empty;
    Generation generation;
};

/// How many partitions are unread from some moment on. It sums up their GroupHistory::lanes.
struct CoverageSpan {
    Instant from;
    /// How many partitions' lanes have begun by then.
    std::int64_t lanes = 0;
    std::int64_t unread = 0;
};

struct LagSample {
    static constexpr std::size_t kMaxConsumersApart = 12;

    Instant at;
    /// Whether `read` has the lag of each consumer. In a group of more than kMaxConsumersApart, it has only
    /// their sum.
    bool isByConsumer = true;
    std::vector<std::int64_t> read;
    /// The lag on partitions that nobody reads.
    std::int64_t unread = 0;

    static LagSample of(Instant at, std::size_t consumers);
    void add(std::optional<ConsumerIndex> reader, std::int64_t lag);
    std::int64_t total() const;
};

/// What the timeline shows of one group.
struct GroupHistory {
    std::vector<StateSpan> states;
    /// A lane is the history of who has read one partition. It starts with the partition's first reader, or
    /// with its creation during the run.
    std::map<TopicPartition, std::vector<ReaderSpan>> lanes;
    ChunkedList<LagSample> lag;
    /// Kept only in a run that is small enough for its records to be drawn; see RecordFlow.
    std::map<TopicPartition, PartitionReads> reads;

    void setReader(Instant at, TopicPartition partition, std::optional<ConsumerIndex> reader);
    std::optional<ConsumerIndex> readerOf(TopicPartition partition) const;
    std::vector<CoverageSpan> coverageOf(const Partitions& partitions) const;
};

} // namespace lab
