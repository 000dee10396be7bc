#pragma once

#include "broker/sim/world/world.h"
#include "models/run/cluster_history.h"

namespace lab {

BrokerCondition conditionOf(const World& world, BrokerId broker);
ClusterSpan observeCluster(const World& world);
TrafficSample sampleTraffic(const World& world);

} // namespace lab
