#pragma once

#include "broker/core/names.h"
#include "broker/kafka/config/cluster_config.h"
#include "broker/kafka/node/network.h"
#include "broker/kafka/node/traffic_meter.h"
#include "broker/runtime/random.h"
#include "broker/sim/ledger/callbacks.h"
#include "broker/sim/ledger/event.h"
#include "broker/sim/ledger/ledger.h"

#include <memory>

namespace lab {

/// What surrounds the nodes.
struct Environment {
    // Real clients bring topics and nodes that the scenario does not name. Whoever shares the names or the
    // settings keeps them as they were.
    void addTopic(const std::string& name);
    void configureTopic(TopicId topic, const Config& own);
    /// It is on the same side of every cut link as the gateway.
    NodeId addRealMember(const std::string& name);

    std::shared_ptr<const Names> names;
    std::shared_ptr<const ClusterConfig> cluster;
    Network network;
    /// By NodeId, for the simulated nodes.
    std::vector<Random> randoms;
    EventLog events;
    Ledger ledger;
    TrafficMeter traffic;
    /// Empty unless an observer has asked for them.
    std::optional<std::vector<Callback>> tappedCallbacks;
};

} // namespace lab
