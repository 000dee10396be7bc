#pragma once

#include "broker/core/chunked_list.h"
#include "broker/core/group_type.h"
#include "broker/sim/ledger/event.h"
#include "models/run/partition_reads.h"

#include <map>
#include <optional>
#include <set>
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
    /// The consumer is busy in a rebalance callback.
    InCallback,
};

/// A time in which a partition has the same readers, or none. Each span lasts until the next one starts.
struct ReaderSpan {
    Instant from;
    /// Empty while nobody reads the partition.
    std::optional<ConsumerIndex> reader;
    /// The protocol that the reader speaks.
    GroupType protocol = GroupType::Classic;
    /// The readers after the first, in order. Only a share group has any.
    std::vector<ConsumerIndex> others;

    std::vector<ConsumerIndex> readers() const;
};

struct StateSpan {
    Instant from;
    GroupState state = GroupState::Empty;
    Generation generation;
    GroupType type = GroupType::Classic;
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
    /// The records that have yet to be processed, and how long the oldest of them has waited. The lag above
    /// also counts records that are processed but not committed. Only a simulation knows these two.
    std::int64_t unprocessed = 0;
    Duration longestWait{};

    static LagSample of(Instant at, std::size_t consumers);
    void add(std::optional<ConsumerIndex> reader, std::int64_t lag);
    /// Several readers each get an equal part.
    void add(const std::vector<ConsumerIndex>& readers, std::int64_t lag);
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
    /// The protocols that the group's members have spoken so far.
    std::set<GroupType> protocols;

    void setReader(Instant at, TopicPartition partition, std::optional<ConsumerIndex> reader,
                   GroupType protocol = GroupType::Classic);
    /// A member of a share group joins the partition's readers, and any other takes their place.
    void addReader(Instant at, TopicPartition partition, ConsumerIndex reader, GroupType protocol);
    void removeReader(Instant at, TopicPartition partition, ConsumerIndex reader);
    /// Whether members have spoken more than one protocol, so that it matters which each speaks.
    bool hasMixedProtocols() const { return protocols.size() > 1; }
    std::vector<ConsumerIndex> readersOf(TopicPartition partition) const;
    std::optional<ConsumerIndex> readerOf(TopicPartition partition) const;
    std::vector<CoverageSpan> coverageOf(const Partitions& partitions) const;
};

} // namespace lab
