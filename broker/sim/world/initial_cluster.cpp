#include "broker/sim/world/initial_cluster.h"

#include "broker/core/contains.h"
#include "broker/kafka/controller/election.h"
#include "broker/kafka/controller/placement.h"
#include "broker/sim/world/journal.h"

#include <algorithm>
#include <set>
#include <utility>

namespace lab {

namespace {

constexpr Duration kServerLatency{1};
/// A client is 1 to this many milliseconds from the brokers, so the seed decides who wins a race.
constexpr std::int32_t kMaxClientLatencyMs = 3;

std::vector<std::string> clientNamesOf(const Setup& setup) {
    std::vector<std::string> names;
    std::ranges::transform(setup.producers, std::back_inserter(names), &ProducerSpec::name);
    for (const GroupSpec& group : setup.groups) {
        std::ranges::transform(group.consumers, std::back_inserter(names), &ConsumerSpec::name);
    }
    return names;
}

std::shared_ptr<const Names> namesOf(const Scenario& scenario) {
    const Setup& setup = scenario.setup;
    auto names = std::make_shared<Names>(Names::ofNewCluster());
    for (const std::string& topic : topicNamesOf(setup)) {
        names->topics.intern(topic);
    }
    names->nodes.intern(setup.cluster.controller == ControllerMode::Kraft ? kControllerName : kZooKeeperName);
    for (const BrokerId broker : firstBrokers(setup.cluster.brokers)) {
        names->nodes.intern(brokerName(broker));
    }
    const std::vector<std::string> clients = clientNamesOf(setup);
    names->nodes.intern(
        firstFreeName("administrator", [&](const std::string& name) { return !contains(clients, name); }));
    for (const std::string& client : clients) {
        names->nodes.intern(client);
    }
    if (scenario.journal) {
        names->realNodes.insert(names->nodes.intern(firstFreeName(
            "real clients", [&](const std::string& name) { return !names->nodes.find(name); })));
    }
    return names;
}

std::shared_ptr<const ClusterConfig> clusterConfigOf(const Scenario& scenario, const Names& names) {
    auto config = std::make_shared<ClusterConfig>(scenario.setup.cluster);
    if (scenario.journal) {
        config->gateway = idAt<NodeId>(names.nodes.size() - 1);
        config->unixTimeAtStart = scenario.journal->unixTimeAtStart();
    }
    return config;
}

std::vector<std::shared_ptr<const TopicConfig>> topicConfigsOf(const Setup& setup, const Names& names) {
    const KafkaVersion& kafka = *setup.cluster.kafka;
    const Config& cluster = setup.cluster.config;
    std::vector configs(names.topics.size(),
                        std::make_shared<const TopicConfig>(TopicConfig::of(kafka, cluster, {})));
    configs[indexOf(kOffsetsTopic)] =
        std::make_shared<const TopicConfig>(TopicConfig::ofOffsetsTopic(kafka, cluster));
    configs[indexOf(kTransactionStateTopic)] = std::make_shared<const TopicConfig>(
        TopicConfig::of(kafka, cluster, TransactionConfig(setup.cluster).stateTopicSettings));
    for (const TopicSpec& topic : setup.topics) {
        configs[indexOf(names.topics.at(topic.name))] =
            std::make_shared<const TopicConfig>(TopicConfig::of(kafka, cluster, topic.config));
    }
    return configs;
}

std::shared_ptr<const GroupConfigs> groupConfigsOf(const Setup& setup) {
    const ClusterSpec& cluster = setup.cluster;
    GroupConfigs configs{.defaults = GroupConfig::of(*cluster.kafka, cluster.config, {})};
    for (const GroupSpec& group : setup.groups) {
        if (!group.groupConfig.empty()) {
            configs.own.emplace(group.id, GroupConfig::of(*cluster.kafka, cluster.config, group.groupConfig));
        }
    }
    return std::make_shared<const GroupConfigs>(std::move(configs));
}

PartitionMetadata firstStateOf(const TopicSpec& topic, std::size_t number, const ElectionRules& rules) {
    PartitionMetadata state;
    const auto brokers = static_cast<std::int32_t>(rules.cluster.brokers.size());
    state.replicas = topic.replicas.empty() ? placeReplicas(static_cast<std::int32_t>(number),
                                                            topic.replicationFactor, firstBrokers(brokers))
                                            : topic.replicas[number];
    state.isr = topic.isrs.empty() ? state.replicas : topic.isrs[number];
    state.elr = topic.elrs.empty() ? Brokers() : topic.elrs[number];
    state.leader = topic.leaders.empty() ? state.replicas.front() : topic.leaders[number];
    state.lastLeader = state.isr.empty() ? state.leader : std::nullopt;
    elect(state, rules.withUnclean(false));
    if (!state.leader && topic.isrs.empty() && !rules.cluster.hasElr) {
        // All replicas are down. The preferred leader is taken to have been the last in the ISR.
        state.isr = {state.replicas.front()};
    }
    return state;
}

void addTopic(MetadataImage& image, TopicId id, const TopicSpec& topic) {
    MetadataImage::Topic partitions;
    for (std::size_t number = 0; std::cmp_less(number, topic.partitions); ++number) {
        partitions.push_back(firstStateOf(topic, number, ElectionRules::of(image, id)));
    }
    image.topics[indexOf(id)] = std::make_shared<const MetadataImage::Topic>(std::move(partitions));
}

void addInternalTopics(MetadataImage& image, const Setup& setup) {
    const ClusterConfig cluster(setup.cluster);
    const auto add = [&](TopicId topic, const InternalTopicConfig& config) {
        if (config.replicationFactor <= cluster.brokers && !setup.cluster.createsInternalTopicsLate) {
            addTopic(image, topic,
                     {.partitions = config.partitions, .replicationFactor = config.replicationFactor});
        }
    };
    image.configuredOffsetsPartitions = cluster.offsetsTopic.partitions;
    add(kOffsetsTopic, cluster.offsetsTopic);
    if (!setup.transactionalClients().empty()) {
        add(kTransactionStateTopic, cluster.transactions.stateTopic);
    }
    if (std::ranges::any_of(setup.groups, &GroupSpec::isShare)) {
        image.configs[indexOf(kShareStateTopic)] = std::make_shared<const TopicConfig>(
            TopicConfig::of(*cluster.kafka, cluster.settings, cluster.share->stateTopicSettings));
        add(kShareStateTopic, cluster.share->stateTopic);
    }
}

} // namespace

std::vector<std::string> topicNamesOf(const Setup& setup) {
    std::vector<std::string> names;
    std::set<std::string> seen{std::string(kOffsetsTopicName)};
    const auto add = [&](const std::string& name) {
        if (seen.insert(name).second) {
            names.push_back(name);
        }
    };
    std::ranges::for_each(setup.topics, add, &TopicSpec::name);
    std::ranges::for_each(setup.producers, add, &ProducerSpec::topic);
    for (const GroupSpec& group : setup.groups) {
        std::ranges::for_each(group.topics, add);
        for (const ConsumerSpec& consumer : group.consumers) {
            std::ranges::for_each(consumer.topics.value_or(std::vector<std::string>()), add);
            if (consumer.output) {
                add(*consumer.output);
            }
        }
    }
    return names;
}

WorldEnvironment environmentOf(const Scenario& scenario) {
    const Setup& setup = scenario.setup;
    WorldEnvironment environment;
    environment.names = namesOf(scenario);
    const Names& names = *environment.names;
    environment.cluster = clusterConfigOf(scenario, names);
    environment.traffic.topics.resize(names.topics.size());
    environment.traffic.clients.resize(names.nodes.size());
    for (std::size_t index = 0; index < names.nodes.size(); ++index) {
        Random random(setup.seed, names.nodes[idAt<NodeId>(index)]);
        const bool isNear =
            index < indexOf(environment.cluster->firstClient()) || names.isReal(idAt<NodeId>(index));
        environment.network.addNode(isNear ? kServerLatency
                                           : Duration(1 + random.below(kMaxClientLatencyMs)));
        environment.randoms.push_back(random);
    }
    return environment;
}

SharedImage firstImageOf(const Setup& setup, const Names& names) {
    const Brokers brokers = firstBrokers(setup.cluster.brokers);
    MetadataImage image{.version = 1,
                        .brokers = BrokerRegistrations(brokers.size()),
                        .hasElr = setup.cluster.kafka->hasEligibleLeaderReplicas};
    for (const BrokerId broker : setup.cluster.down) {
        image.brokers[indexOf(broker)].status = BrokerStatus::Fenced;
    }
    if (setup.cluster.controller == ControllerMode::ZooKeeper) {
        // Brokers start in order, and the first to register finds /controller free.
        image.controller =
            *std::ranges::find_if(brokers, [&](BrokerId broker) { return image.isActive(broker); });
        image.controllerEpoch = {1};
    }
    image.topics.resize(names.topics.size(), std::make_shared<const MetadataImage::Topic>());
    image.configs = topicConfigsOf(setup, names);
    image.groupConfigs = groupConfigsOf(setup);
    image.brokerConfig =
        std::make_shared<const DynamicBrokerConfig>(DynamicBrokerConfig::ofNewCluster(setup.cluster));
    addInternalTopics(image, setup);
    for (const TopicSpec& topic : setup.topics) {
        addTopic(image, names.topics.at(topic.name), topic);
    }
    return std::make_shared<const MetadataImage>(std::move(image));
}

} // namespace lab
