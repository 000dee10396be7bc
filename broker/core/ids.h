#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace lab {

/// A value that cannot be mixed up with an id of another kind.
template <typename Tag, typename Value = std::int32_t>
struct Id {
    Value value{};

    auto operator<=>(const Id&) const = default;
};

/// A process on the simulated network: the metadata node, a broker or a client.
using NodeId = Id<struct NodeTag>;
using BrokerId = Id<struct BrokerTag>;
/// An interned topic name; see Names.
using TopicId = Id<struct TopicTag>;
using GroupId = Id<struct GroupTag, std::string>;
using MemberId = Id<struct MemberTag, std::string>;
using TransactionalId = Id<struct TransactionalTag, std::string>;
using Generation = Id<struct GenerationTag>;
using LeaderEpoch = Id<struct LeaderEpochTag>;
/// Counts every change to a partition's leader, replicas or ISR.
using PartitionEpoch = Id<struct PartitionEpochTag>;
using ControllerEpoch = Id<struct ControllerEpochTag>;
/// Tells apart the successive processes of a node, or the successive topics of one name, so that nothing
/// meant for an earlier one reaches a later one.
using Incarnation = Id<struct IncarnationTag>;
using ProducerId = Id<struct ProducerTag, std::int64_t>;
using CorrelationId = Id<struct CorrelationTag, std::int64_t>;
/// Identifies one TCP connection among all those that a node has ever opened.
using ConnectionId = Id<struct ConnectionTag>;

using Offset = std::int64_t;

inline constexpr Generation kNoGeneration{-1};
inline constexpr LeaderEpoch kNoEpoch{-1};
/// The node that stores the cluster's metadata: KRaft's controller quorum, or ZooKeeper.
inline constexpr NodeId kMetadataNode{0};
// Kafka's internal topics have the first ids, whether or not they exist.
inline constexpr TopicId kOffsetsTopic{0};
inline constexpr TopicId kShareStateTopic{1};
inline constexpr TopicId kTransactionStateTopic{2};
inline constexpr TopicId kFirstUserTopic{3};

constexpr bool isInternal(TopicId topic) {
    return topic < kFirstUserTopic;
}

/// Ids that count up from 0 without gaps ("dense" ids) also serve as indexes into vectors.
template <typename Tag>
constexpr std::size_t indexOf(Id<Tag> id) {
    return static_cast<std::size_t>(id.value);
}

template <typename DenseId>
constexpr DenseId idAt(std::size_t index) {
    return DenseId{static_cast<std::int32_t>(index)};
}

/// Node ids are given out in this order: the metadata node, the brokers, the administrator, the clients.
constexpr NodeId nodeOf(BrokerId broker) {
    return NodeId{broker.value + 1};
}

constexpr BrokerId brokerAt(NodeId node) {
    return BrokerId{node.value - 1};
}

/// A leader refuses a producer's batches once it has seen the same id with a higher epoch.
struct ProducerIdAndEpoch {
    ProducerId id{-1};
    std::int32_t epoch = -1;

    bool isSet() const { return id.value >= 0; }
    bool operator==(const ProducerIdAndEpoch&) const = default;
};

struct TopicPartition {
    TopicId topic;
    std::int32_t partition = 0;

    auto operator<=>(const TopicPartition&) const = default;
};

using Partitions = std::vector<TopicPartition>;
using Brokers = std::vector<BrokerId>;
using PartitionCounts = std::map<TopicId, std::int32_t>;

struct PartitionOffset {
    TopicPartition partition;
    Offset offset = 0;
    /// The leader epoch of the record before `offset`. It lets a leader tell whether the reader's log has
    /// diverged from its own.
    LeaderEpoch lastEpoch = kNoEpoch;

    bool operator==(const PartitionOffset&) const = default;
};

} // namespace lab
