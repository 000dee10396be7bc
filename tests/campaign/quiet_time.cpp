#include "tests/campaign/quiet_time.h"

#include <algorithm>

namespace lab::test {

namespace {

/// Extra time for brokers to start, for backoffs between retries, and for replicas to catch up.
constexpr Duration kAllowance = std::chrono::seconds(10);

/// The longest that the brokers may take to recover: a broker's old session expires, and then its followers'
/// fetches time out.
Duration clusterRecoveryTime(const ClusterSpec& spec) {
    const ClusterConfig cluster(spec);
    return cluster.controller.sessionTimeout + cluster.replication.fetchTimeout;
}

/// The longest that a consumer may take to settle: a request times out, its metadata is refreshed, and two
/// rebalances each wait for a dead or slow member.
Duration consumerRecoveryTime(const ConsumerSpec& spec, const ClusterSpec& cluster) {
    const ConsumerConfig config = spec.configUnder(*cluster.kafka);
    const GroupConfig group = GroupConfig::of(*cluster.kafka, cluster.config, {});
    const Duration common = config.connection.requestTimeout + config.connection.metadataMaxAge;
    if (config.groupType == GroupType::Share) {
        // A poison record may crash a member at each delivery. A broker's request to a silent share
        // coordinator times out only after half a minute.
        const Duration delivery = spec.restartAfter.value_or(Duration()) + group.share.interval;
        return common + std::chrono::seconds(30) + ShareConfig(cluster).deliveryLimit * delivery +
               2 * std::max(group.share.sessionTimeout, group.recordLockDuration);
    }
    // Under Kafka 4 a consumer may have been restarted with the other protocol.
    const Duration session =
        config.groupType == GroupType::Consumer ? group.consumer.sessionTimeout : config.sessionTimeout;
    return common +
           2 * std::max({session, config.maxPollInterval,
                         cluster.kafka->migratesGroups ? group.consumer.sessionTimeout : Duration()});
}

bool isAtRest(const World& world, NodeId node) {
    const ProcessState state = world.process(node).state();
    if (world.network().hasCutLink(node) || state == ProcessState::Frozen) {
        return false;
    }
    if (world.cluster().isBroker(node)) {
        return world.process(node).isUp();
    }
    const auto* producer = std::get_if<ProducerSpec>(&world.client(node).spec());
    return producer == nullptr || producer->rate == 0;
}

} // namespace

namespace {

/// The longest that a transaction may stay open: its last batch expires, and then it times out.
Duration transactionRecoveryTime(const Setup& setup) {
    Duration longest{};
    const auto add = [&](const ProducerConfig& config) {
        if (config.transactionalId) {
            longest = std::max(longest, config.deliveryTimeout + config.transactionTimeout +
                                            TransactionConfig(setup.cluster).timeoutCheckInterval);
        }
    };
    for (const ProducerSpec& producer : setup.producers) {
        add(producer.configUnder(*setup.cluster.kafka));
    }
    for (const GroupSpec& group : setup.groups) {
        for (const ConsumerSpec& consumer : group.consumers) {
            add(consumer.producerConfigUnder(*setup.cluster.kafka));
        }
    }
    return longest;
}

} // namespace

Instant quietTimeEnd(const Scenario& scenario) {
    Instant lastChange = scenario.actions.empty() ? kStart : scenario.actions.back().at;
    for (const auto& [at, action] : scenario.actions) {
        if (const auto* restart = std::get_if<RollingRestart>(&action)) {
            const GroupSpec& group =
                *std::ranges::find(scenario.setup.groups, restart->group, &GroupSpec::id);
            lastChange = std::max(lastChange, at + restart->turnOf(group.consumers.size()) + restart->down);
        }
    }
    Duration patience{};
    for (const GroupSpec& group : scenario.setup.groups) {
        for (const ConsumerSpec& consumer : group.consumers) {
            lastChange = std::max(lastChange, consumer.start);
            patience = std::max(
                patience, consumerRecoveryTime(withGroupDefaults(consumer, group), scenario.setup.cluster));
        }
    }
    return lastChange + clusterRecoveryTime(scenario.setup.cluster) +
           transactionRecoveryTime(scenario.setup) + patience + kAllowance;
}

bool hasTimeToCopy(std::int64_t bytes, std::optional<std::int64_t> throttle) {
    return !throttle || std::chrono::seconds(bytes / *throttle) < kAllowance;
}

bool hasWorkableTimeouts(const ClusterConfig& cluster) {
    const Duration longestFetch = cluster.replication.fetchWait + kLongestRoundTrip;
    return cluster.controller.sessionTimeout > cluster.controller.heartbeatInterval + kLongestRoundTrip &&
           cluster.replication.fetchTimeout > longestFetch && cluster.replication.maxLag > longestFetch;
}

bool hasWorkableTimeouts(const ConsumerConfig& consumer, const ClusterConfig& cluster) {
    const CoordinatorConfig& coordinator = cluster.coordinator;
    const GroupConfig::Heartbeats heartbeats = GroupConfig::of(*cluster.kafka, cluster.settings, {}).consumer;
    const bool keepsSession =
        consumer.groupType != GroupType::Consumer || heartbeats.sessionTimeout > heartbeats.interval;
    return keepsSession && coordinator.commitTimeout > kLongestRoundTrip &&
           consumer.maxPollInterval > kLongestRoundTrip &&
           consumer.connection.requestTimeout > consumer.fetchLimits.maxWait + kLongestRoundTrip;
}

bool hasBeenQuiet(const Scenario& scenario, const World& world) {
    for (std::size_t node = indexOf(kMetadataNode) + 1; node < world.names().nodes.size(); ++node) {
        if (idAt<NodeId>(node) != world.cluster().administrator() && !isAtRest(world, idAt<NodeId>(node))) {
            return false;
        }
    }
    return hasWorkableTimeouts(world.cluster()) && world.now() >= quietTimeEnd(scenario);
}

} // namespace lab::test
