#include "models/run/cluster_samples.h"

#include "broker/kafka/controller/placement.h"

#include <algorithm>

namespace lab {

BrokerCondition conditionOf(const World& world, BrokerId broker) {
    Brokers cutFrom = firstBrokers(world.cluster().brokers);
    std::erase_if(cutFrom,
                  [&](BrokerId other) { return !world.network().isCut(nodeOf(broker), nodeOf(other)); });
    return {
        .state = world.broker(broker).process().state(),
        .isCutOff = world.network().isCut(nodeOf(broker), kMetadataNode),
        .cutFrom = std::move(cutFrom),
        .status = world.brokerSessions().registrations()[indexOf(broker)].status,
    };
}

ClusterSpan observeCluster(const World& world) {
    ClusterSpan span{
        .from = world.now(), .image = world.sharedMetadata(), .controller = world.controllerBroker()};
    for (const BrokerId broker : firstBrokers(world.cluster().brokers)) {
        span.brokers[broker] = conditionOf(world, broker);
    }
    return span;
}

TrafficSample sampleTraffic(const World& world) {
    const TrafficMeter& meter = world.traffic();
    TrafficSample sample{.at = world.now()};
    for (std::size_t index = indexOf(kFirstUserTopic);
         index < meter.topics.size() && sample.topics.size() < TrafficSample::kMaxSeries; ++index) {
        TopicFlow& flow = sample.topics.emplace_back(
            TopicFlow{.in = meter.topics[index].in, .out = meter.topics[index].out});
        for (const TopicPartition partition : world.metadata().partitionsOf({idAt<TopicId>(index)})) {
            if (const Replica* replica = world.latestReplica(partition)) {
                flow.stored.records += replica->log().recordCount();
                flow.stored.bytes += replica->log().sizeInBytes();
            }
        }
    }
    const auto clients = std::span(meter.clients).subspan(indexOf(world.cluster().firstClient()));
    std::ranges::copy(clients.first(std::min(clients.size(), TrafficSample::kMaxSeries)),
                      std::back_inserter(sample.clients));
    return sample;
}

} // namespace lab
