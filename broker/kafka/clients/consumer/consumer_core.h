#pragma once

#include "broker/kafka/clients/common/coordinator_link.h"
#include "broker/kafka/clients/common/metadata_cache.h"
#include "broker/kafka/clients/consumer/rebalance_listener.h"
#include "broker/kafka/clients/consumer/subscription_state.h"

namespace lab {

/// The state that all parts of a consumer share. It is passed to them on each call: if a part kept a
/// reference, a copy of the world would still point into the original.
struct ConsumerCore {
    ConsumerCore(GroupId groupId, ConsumerConfig settings)
        : group(std::move(groupId)),
          config(std::move(settings)),
          network(config.connection),
          metadata(config.connection),
          coordinator(group, config.connection) {}

    std::optional<Connection> connectToCoordinator(ClientContext& context) {
        // Java's KIP-848 and share consumers keep their coordinator until a request to it fails.
        if (config.groupType == GroupType::Classic) {
            coordinator.forgetIfDisconnected(context, network);
        }
        return coordinator.connect(context, network);
    }

    GroupId group;
    ConsumerConfig config;
    NetworkClient network;
    MetadataCache metadata;
    CoordinatorLink coordinator;
    SubscriptionState subscriptions;
    RebalanceListener listener{Duration(), Duration()};
    /// The partitions that the member asks the manual assignor for, sorted.
    Partitions pinned;
    /// The exception that the next poll() throws.
    std::optional<ErrorCode> fatalError;
};

} // namespace lab
