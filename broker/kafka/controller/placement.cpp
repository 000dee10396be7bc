#include "broker/kafka/controller/placement.h"

#include <algorithm>

namespace lab {

namespace {

Brokers brokersThatAre(BrokerStatus status, const MetadataImage& cluster) {
    Brokers brokers = firstBrokers(static_cast<std::int32_t>(cluster.brokers.size()));
    std::erase_if(brokers,
                  [&](BrokerId broker) { return cluster.brokers[indexOf(broker)].status != status; });
    return brokers;
}

} // namespace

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

Brokers placeNewReplicas(std::int32_t partition, std::int32_t replicationFactor,
                         const MetadataImage& cluster) {
    Brokers replicas;
    for (const BrokerStatus status :
         {BrokerStatus::Active, BrokerStatus::ShuttingDown, BrokerStatus::Fenced}) {
        const Brokers candidates = brokersThatAre(status, cluster);
        const auto count = std::min(replicationFactor - std::ssize(replicas), std::ssize(candidates));
        if (count > 0) {
            const Brokers placed = placeReplicas(partition, static_cast<std::int32_t>(count), candidates);
            replicas.insert(replicas.end(), placed.begin(), placed.end());
        }
    }
    return replicas;
}

bool isRegistered(BrokerId broker, const MetadataImage& cluster, ControllerMode mode) {
    return mode == ControllerMode::Kraft || cluster.brokers[indexOf(broker)].status != BrokerStatus::Fenced;
}

std::int32_t mostReplicas(const MetadataImage& cluster, ControllerMode mode) {
    if (mode == ControllerMode::Kraft && brokersThatAre(BrokerStatus::Active, cluster).empty()) {
        return 0;
    }
    const auto counts = [&](BrokerId broker) {
        return isRegistered(broker, cluster, mode);
    };
    const Brokers all = firstBrokers(static_cast<std::int32_t>(cluster.brokers.size()));
    return static_cast<std::int32_t>(std::ranges::count_if(all, counts));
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
