#pragma once

#include "broker/core/ids.h"
#include "broker/core/time.h"
#include "broker/kafka/config/kafka_version.h"
#include "broker/kafka/protocol/data_messages.h"
#include "broker/kafka/protocol/error_code.h"
#include "broker/kafka/protocol/topic_uuid.h"

#include <limits>
#include <list>
#include <optional>
#include <string>
#include <string_view>

namespace lab::wire {

// A message is a struct whose describe() hands its fields to a Reader or a Writer, in their order on the
// wire. The C++ type of a field decides its encoding. A field that the lab has no use for is given as a
// constant.
//
// An API has a Request, a Response, and a serve() in broker/net/apis/. That turns the request from the wire
// into requests to the simulated broker, and arranges for the broker's answers to be put into the response,
// which outlives the call. Kafka: KafkaApis.

class Exchange;

using Version = std::int16_t;

inline constexpr Version kNoVersion = std::numeric_limits<Version>::max();

struct ApiInfo {
    std::int16_t key = 0;
    Version first = 0;
    Version last = 0;
    /// From this version on lengths are varints, and each struct ends in tagged fields.
    Version firstFlexible = kNoVersion;
    /// Kafka 4 refuses the versions below this (KIP-896).
    Version firstInKafka4 = 0;
    /// If it is set, only a version of Kafka with that feature has the API.
    bool KafkaVersion::* feature = nullptr;
    /// A producer that uses this version of the API follows version 2 of the transaction protocol. A version
    /// of Kafka without that protocol ends below it.
    Version firstOfTransactionVersion2 = kNoVersion;

    TransactionVersion transactionVersionAt(Version version) const {
        return version >= firstOfTransactionVersion2 ? TransactionVersion::Two : TransactionVersion::Older;
    }
};

/// An array on the wire. It is a std::list so that its elements never move, and a reference to one can be
/// filled in later, when a broker has answered.
template <typename Element>
using Array = std::list<Element>;

using NullableString = std::optional<std::string>;

/// A field of raw bytes, as opposed to text. Null is read as empty.
struct Bytes {
    std::string data;
};

/// The tagged fields that end a struct in a flexible version, by tag. A struct without a member
/// `taggedFields` has none.
using TaggedFields = std::map<std::uint64_t, std::string>;

/// A field that only some versions have.
template <typename Field>
struct Versioned {
    Version first;
    Version last;
    Field& field;
};

template <typename Field>
auto between(Version first, Version last, Field&& field) {
    return Versioned<std::remove_reference_t<Field>>{first, last, field};
}

template <typename Field>
auto since(Version first, Field&& field) {
    return between(first, kNoVersion, field);
}

template <typename Field>
auto until(Version last, Field&& field) {
    return between(0, last, field);
}

/// A field of a request that is read and dropped. `name` is Kafka's name for it, and only documents the call.
template <typename Field>
Field ignored(std::string_view /*name*/) {
    return {};
}

inline constexpr std::int32_t kNoThrottleTime = 0;
inline constexpr std::int32_t kNoAuthorizedOperations = std::numeric_limits<std::int32_t>::min();
inline constexpr BrokerId kNoBroker{-1};
inline const NullableString kNoRack;
inline const NullableString kNoErrorMessage;

/// A topic with an entry for each partition, which is how most messages group their partitions.
template <typename Partition>
struct Topic {
    std::string name;
    Array<Partition> partitions;

    void describe(auto& io) { io(name, partitions); }
};

template <typename Partition>
using Topics = Array<Topic<Partition>>;

/// The outcome of a request for one partition.
struct PartitionResult {
    std::int32_t index = 0;
    ErrorCode error = ErrorCode::None;

    void describe(auto& io) { io(index, error); }
};

/// Some partitions of a topic, by the topic's id.
struct PartitionsById {
    TopicUuid id;
    std::vector<std::int32_t> partitions;

    void describe(auto& io) { io(id, partitions); }
};

} // namespace lab::wire
