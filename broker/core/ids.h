#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace lab {

/// A value that cannot be mixed up with an id of another kind.
template <typename Tag, typename Value = std::int32_t>
struct Id {
    Value value{};

    auto operator<=>(const Id&) const = default;
};

/// A process on the simulated network: the controller, a broker or a client.
using NodeId = Id<struct NodeTag>;
using BrokerId = Id<struct BrokerTag>;
/// An interned topic name; see Names.
using TopicId = Id<struct TopicTag>;
using GroupId = Id<struct GroupTag, std::string>;
using MemberId = Id<struct MemberTag, std::string>;
using Generation = Id<struct GenerationTag>;
using LeaderEpoch = Id<struct LeaderEpochTag>;
using ProducerId = Id<struct ProducerTag, std::int64_t>;
using CorrelationId = Id<struct CorrelationTag, std::int64_t>;

using Offset = std::int64_t;

inline constexpr Generation kNoGeneration{-1};
inline constexpr NodeId kControllerNode{0};
inline constexpr TopicId kOffsetsTopic{0};

/// Dense ids double as positions in vectors.
template <typename Tag>
constexpr std::size_t indexOf(Id<Tag> id) {
    return static_cast<std::size_t>(id.value);
}

template <typename DenseId>
constexpr DenseId idAt(std::size_t index) {
    return DenseId{static_cast<std::int32_t>(index)};
}

/// Brokers follow the controller on the network, and clients follow the brokers.
constexpr NodeId nodeOf(BrokerId broker) {
    return NodeId{broker.value + 1};
}

constexpr BrokerId brokerAt(NodeId node) {
    return BrokerId{node.value - 1};
}

struct TopicPartition {
    TopicId topic;
    std::int32_t partition = 0;

    auto operator<=>(const TopicPartition&) const = default;
};

using Partitions = std::vector<TopicPartition>;

struct PartitionOffset {
    TopicPartition partition;
    Offset offset = 0;

    bool operator==(const PartitionOffset&) const = default;
};

} // namespace lab
