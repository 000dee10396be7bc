#pragma once

#include "broker/core/names.h"
#include "broker/kafka/config/cluster_config.h"
#include "broker/kafka/node/network.h"
#include "broker/kafka/node/observer.h"
#include "broker/kafka/node/traffic_meter.h"
#include "broker/runtime/random.h"

#include <memory>

namespace lab {

/// All that the nodes share: the network, the names, the cluster's settings and the observer. Nodes reach it
/// only through a Context.
class Environment {
public:
    virtual ~Environment() = default;

    virtual Observer& observer() = 0;

    // Real clients and commands bring topics and nodes that the scenario does not name. These calls replace
    // `names` by a changed copy, because snapshots share the old one.
    void addTopic(const std::string& name);
    /// Adds a node for a real client that joins a group. It starts with the same cut links as
    /// ClusterConfig::gateway.
    NodeId addRealMember(const std::string& name);
    /// Adds a node for a simulated process. It starts with the same cut links as the administrator.
    NodeId addClient(const std::string& name, Random random);
    NodeId addTerminal(const std::string& name, Random random);

    std::shared_ptr<const Names> names;
    std::shared_ptr<const ClusterConfig> cluster;
    Network network;
    /// The random numbers of each simulated node, indexed by NodeId.
    std::vector<Random> randoms;
    TrafficMeter traffic;

protected:
    Environment() = default;
    Environment(const Environment&) = default;
    Environment(Environment&&) = default;
    Environment& operator=(const Environment&) = default;
    Environment& operator=(Environment&&) = default;
};

/// An environment that holds its observer by value, so that copying the environment copies the observer too.
template <typename Watcher>
class ObservedEnvironment final : public Environment {
public:
    Watcher& observer() override { return observer_; }
    const Watcher& observer() const { return observer_; }

private:
    Watcher observer_;
};

} // namespace lab
