#include "broker/controller/placement.h"

namespace lab {

Brokers placeReplicas(std::int32_t partition, std::int32_t replicationFactor, const Brokers& brokers) {
    const std::size_t count = brokers.size();
    const std::size_t leader = static_cast<std::size_t>(partition) % count;
    const std::size_t round = static_cast<std::size_t>(partition) / count;
    Brokers replicas{brokers[leader]};
    for (std::size_t follower = 0; std::ssize(replicas) < replicationFactor; ++follower) {
        replicas.push_back(brokers[(leader + 1 + ((round + follower) % (count - 1))) % count]);
    }
    return replicas;
}

Brokers firstBrokers(std::int32_t count) {
    Brokers brokers;
    brokers.reserve(static_cast<std::size_t>(count));
    for (std::int32_t broker = 0; broker < count; ++broker) {
        brokers.push_back({broker});
    }
    return brokers;
}

} // namespace lab
