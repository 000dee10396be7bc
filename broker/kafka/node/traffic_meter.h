#pragma once

#include "broker/core/ids.h"
#include "broker/kafka/storage/records.h"

#include <vector>

namespace lab {

/// A count of records and their bytes. Only keys and values count, as a client's interceptor would count
/// them.
struct Traffic {
    std::int64_t records = 0;
    std::int64_t bytes = 0;

    Traffic& operator+=(const Traffic& more) {
        records += more.records;
        bytes += more.bytes;
        return *this;
    }

    void add(const Records& more) { *this += {std::ssize(more), more.payloadBytes()}; }
};

struct TopicTraffic {
    /// The records that leaders have appended.
    Traffic in;
    /// The records that poll() has returned, in all groups together.
    Traffic out;

    // These three count whole batches, including their headers.
    std::int64_t appendedBytes = 0;
    std::int64_t bytesToFollowers = 0;
    std::int64_t bytesToConsumers = 0;

    TopicTraffic& operator+=(const TopicTraffic& more) {
        in += more.in;
        out += more.out;
        appendedBytes += more.appendedBytes;
        bytesToFollowers += more.bytesToFollowers;
        bytesToConsumers += more.bytesToConsumers;
        return *this;
    }
};

/// Running totals of what goes in and out. Nodes add to it and never read it.
struct TrafficMeter {
    /// Indexed by TopicId.
    std::vector<TopicTraffic> topics;
    /// What each producer was given to send, or what poll() returned to each consumer, indexed by NodeId.
    std::vector<Traffic> clients;

    TopicTraffic& of(TopicId topic) { return topics[indexOf(topic)]; }
    Traffic& of(NodeId client) { return clients[indexOf(client)]; }
};

} // namespace lab
