#include "broker/kafka/protocol/consumer_protocol.h"

#include "broker/core/bytes.h"
#include "broker/core/contains.h"
#include "broker/core/sorted_partitions.h"
#include "broker/kafka/assignors/assignor.h"
#include "broker/kafka/protocol/metadata_image.h"

#include <set>

namespace lab {

namespace {

/// The schema version that Kafka 3.9 writes.
constexpr std::int16_t kConsumerProtocolVersion = 3;

void writeByTopic(ByteWriter& out, const Partitions& partitions, const Names& names) {
    const auto topics = numbersByTopic(partitions);
    out.int32(std::ssize(topics));
    for (const auto& [topic, numbers] : topics) {
        out.string(names.topics[topic]);
        out.int32(std::ssize(numbers));
        for (const std::int32_t number : numbers) {
            out.int32(number);
        }
    }
}

Partitions readByTopic(ByteReader& in, const Names& names) {
    std::set<TopicPartition> partitions;
    for (std::int32_t topics = in.int32(); topics > 0; --topics) {
        const std::optional<TopicId> topic = names.topics.find(in.string());
        for (std::int32_t numbers = in.int32(); numbers > 0; --numbers) {
            if (const std::int32_t number = in.int32(); topic && number >= 0 && number < kMaxPartitions) {
                partitions.insert({*topic, number});
            }
        }
    }
    return {partitions.begin(), partitions.end()};
}

NullableBytes userDataOf(const Subscription& subscription, const Names& names) {
    if (!subscription.memory) {
        return std::nullopt;
    }
    ByteWriter out;
    writeByTopic(out, subscription.memory->assignment, names);
    out.int32(subscription.memory->generation.value);
    return out.take();
}

/// Runs `read`, and stops it quietly if the bytes run out. An older version of a schema has fewer fields, so
/// its bytes end early.
template <typename Read>
void readWhatIsThere(std::string_view bytes, Read read) {
    try {
        ByteReader in(bytes);
        read(in);
    } catch (const MalformedData&) {
        return;
    }
}

} // namespace

std::string encodeSubscription(const Subscription& subscription, const Names& names) {
    if (subscription.verbatim) {
        return *subscription.verbatim;
    }
    ByteWriter out;
    out.int16(kConsumerProtocolVersion);
    out.int32(std::ssize(subscription.topics));
    for (const TopicId topic : subscription.topics) {
        out.string(names.topics[topic]);
    }
    out.bytes(userDataOf(subscription, names));
    writeByTopic(out, subscription.owned, names);
    out.int32(subscription.generation.value);
    out.string(std::nullopt); // The rack.
    return out.take();
}

std::string encodeAssignment(const Partitions& assignment, const Names& names) {
    ByteWriter out;
    out.int16(kConsumerProtocolVersion);
    writeByTopic(out, assignment, names);
    out.bytes(std::nullopt); // The assignor's user data.
    return out.take();
}

std::vector<std::string> topicsInSubscription(std::string_view bytes) {
    std::set<std::string> topics;
    readWhatIsThere(bytes, [&](ByteReader& in) {
        in.int16();
        for (std::int32_t remaining = in.int32(); remaining > 0; --remaining) {
            topics.emplace(in.string());
        }
    });
    return {topics.begin(), topics.end()};
}

Subscription decodeSubscription(std::string_view bytes, std::string_view protocol, const Names& names) {
    Subscription subscription;
    std::string_view userData;
    readWhatIsThere(bytes, [&](ByteReader& in) {
        in.int16();
        for (std::int32_t remaining = in.int32(); remaining > 0; --remaining) {
            const std::optional<TopicId> topic = names.topics.find(in.string());
            if (topic && !contains(subscription.topics, *topic)) {
                subscription.topics.push_back(*topic);
            }
        }
        userData = in.bytes();
        subscription.owned = readByTopic(in, names);
        subscription.generation = {in.int32()};
    });
    if (const Assignor* strategy = findAssignor(protocol);
        strategy != nullptr && strategy->claims != Claims::Held) {
        readWhatIsThere(userData, [&](ByteReader& in) {
            subscription.memory = Subscription::Memory{readByTopic(in, names)};
            subscription.memory->generation = {in.int32()};
        });
    }
    return subscription;
}

Partitions decodeAssignment(std::string_view bytes, const Names& names) {
    Partitions assignment;
    readWhatIsThere(bytes, [&](ByteReader& in) {
        in.int16();
        assignment = readByTopic(in, names);
    });
    return assignment;
}

} // namespace lab
