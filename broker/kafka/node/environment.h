#pragma once

#include "broker/core/names.h"
#include "broker/kafka/config/cluster_config.h"
#include "broker/kafka/node/network.h"
#include "broker/kafka/node/observer.h"
#include "broker/kafka/node/traffic_meter.h"
#include "broker/runtime/random.h"

#include <memory>

namespace lab {

/// What surrounds the nodes. They reach it only through a Context.
class Environment {
public:
    virtual ~Environment() = default;

    virtual Observer& observer() = 0;

    // Real clients bring topics and nodes that the scenario does not name. These calls replace `names` by a
    // changed copy, because snapshots share the old one.
    void addTopic(const std::string& name);
    /// The member is on the same side of every cut link as the gateway.
    NodeId addRealMember(const std::string& name);

    std::shared_ptr<const Names> names;
    std::shared_ptr<const ClusterConfig> cluster;
    Network network;
    /// By NodeId, for the simulated nodes.
    std::vector<Random> randoms;
    TrafficMeter traffic;

protected:
    Environment() = default;
    Environment(const Environment&) = default;
    Environment(Environment&&) = default;
    Environment& operator=(const Environment&) = default;
    Environment& operator=(Environment&&) = default;
};

/// An environment that holds its observer, so that a copy of it has a copy of that.
template <typename Watcher>
class ObservedEnvironment final : public Environment {
public:
    Watcher& observer() override { return observer_; }
    const Watcher& observer() const { return observer_; }

private:
    Watcher observer_;
};

} // namespace lab
