#pragma once

#include "broker/kafka/clients/common/metadata_cache.h"
#include "broker/kafka/clients/consumer/coordinator_link.h"
#include "broker/kafka/clients/consumer/subscription_state.h"

namespace lab {

/// What all parts of a consumer work on. It is passed to them on each call, because a part that kept a
/// reference would tie a copied world to its original.
struct ConsumerCore {
    ConsumerCore(GroupId groupId, ConsumerConfig settings)
        : group(std::move(groupId)),
          config(std::move(settings)),
          network(config.connection),
          metadata(config.connection),
          coordinator(group, config.connection) {}

    std::optional<Connection> connectToCoordinator(ClientContext& context) {
        return coordinator.connect(context, network);
    }

    GroupId group;
    ConsumerConfig config;
    NetworkClient network;
    MetadataCache metadata;
    CoordinatorLink coordinator;
    SubscriptionState subscriptions;
    /// What it asks the manual strategy for, sorted.
    Partitions pinned;
    /// The exception that the next poll() throws.
    std::optional<ErrorCode> fatalError;
};

} // namespace lab
