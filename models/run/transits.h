#pragma once

#include "broker/core/ids.h"
#include "broker/kafka/protocol/error_code.h"
#include "broker/kafka/storage/record.h"

#include <optional>
#include <vector>

namespace lab {

// A message of a run takes about a millisecond, which nobody could follow. A *transit* is such a message
// slowed down: it departs once the messages that caused it have landed, and a picture shows what it has
// changed only when it has landed itself. So a transit remembers how things stood before it.

struct Travel {
    /// When the message was really sent.
    Instant sentAt;
    Instant departs;
    Instant lands;
    /// It was sent into a cut link, or to a broker that is down.
    bool isLost = false;

    /// From 0 to 1 while it is on its way. It is below 0 while it waits to depart.
    double progressAt(Instant now) const { return toSeconds(now - departs) / toSeconds(lands - departs); }
};

/// Records on their way from a producer to a partition, or from there to a consumer.
struct RecordsTransit {
    enum class Kind {
        Produce,
        Fetch,
    };

    Kind kind = Kind::Produce;
    Travel travel;
    NodeId client;
    TopicPartition partition;
    /// The offsets [from, to). Produced records have none yet, so for them it starts at the log's end.
    Offset from = 0;
    Offset to = 0;
    /// One of them whose key or value the user has typed.
    std::optional<Record> typed;
};

/// A message between a consumer and its coordinator.
struct GroupTransit {
    enum class Kind {
        Heartbeat,
        Commit,
        JoinGroup,
        SyncGroup,
        LeaveGroup,
        OffsetFetch,
    };

    /// An offset that is committed or fetched.
    struct Entry {
        TopicPartition partition;
        /// Empty if an OffsetFetch has found none.
        std::optional<Offset> offset;
        /// The commit that it replaces.
        std::optional<Offset> previous;
    };

    Kind kind = Kind::Heartbeat;
    bool isResponse = false;
    Travel travel;
    NodeId consumer;
    ErrorCode error = ErrorCode::None;
    /// The partitions that the coordinator hands out, or that a KIP-848 member says it owns.
    std::optional<Partitions> assignment;
    std::vector<Entry> entries;
    /// For a commit, the end of the group's partition of __consumer_offsets when it was sent.
    Offset offsetsLogEnd = 0;

    /// Whether it is a commit or a heartbeat without news, which comes again and again.
    bool isRoutine() const {
        return !isResponse && (kind == Kind::Commit || (kind == Kind::Heartbeat && !assignment));
    }
    /// Whether it takes a rebalance a step further, as a message that is lost or refused does not.
    bool isStepOfRebalance() const;
};

/// A consumer has gained or given up partitions, which is shown when the message that told it so has landed.
struct Handover {
    Instant happenedAt;
    Instant showsAt;
    NodeId consumer;
    Partitions partitions;
    bool isGain = false;
};

/// All that has happened in a run but has not landed yet, in the order in which it happened on each wire.
struct Transits {
    std::vector<RecordsTransit> records;
    std::vector<GroupTransit> groups;
    std::vector<Handover> handovers;

    /// Whether the messages of a rebalance, or the first records after it, have yet to land.
    bool isPlayingRebalance() const;
};

} // namespace lab
