#pragma once

#include "broker/config/config.h"
#include "broker/server/replica_manager.h"

#include <vector>

namespace lab {

struct CoordinatorConfig {
    explicit CoordinatorConfig(const ConfigReader& config);

    Duration initialRebalanceDelay;
    Duration minSessionTimeout;
    Duration maxSessionTimeout;
    std::size_t maxGroupSize;
    Duration offsetsRetention;
    Duration retentionCheckInterval;
};

/// The coordinator's Context, with what one group needs besides.
class GroupContext : public Context {
public:
    GroupContext(const Context& context, const CoordinatorConfig& config, ReplicaManager& replicas,
                 TopicPartition home)
        : Context(context), config_(config), replicas_(replicas), home_(home) {}

    const CoordinatorConfig& config() const { return config_; }
    const MetadataImage& image() const { return *replicas_.image(); }

    /// Appends one batch to the group's partition of __consumer_offsets.
    void store(std::vector<Payload> records);

private:
    const CoordinatorConfig& config_;
    ReplicaManager& replicas_;
    TopicPartition home_;
};

} // namespace lab
