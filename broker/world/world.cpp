#include "broker/world/world.h"

#include <algorithm>
#include <utility>

namespace lab {

namespace {

constexpr Duration kServerLatency{1};
/// A client is 1 to this many milliseconds from the brokers, so the seed decides who wins a race.
constexpr std::int32_t kMaxClientLatencyMs = 3;

std::shared_ptr<const Names> namesOf(const Setup& setup) {
    auto names = std::make_shared<Names>();
    names->topics.intern(kOffsetsTopicName);
    for (const TopicSpec& topic : setup.topics) {
        names->topics.intern(topic.name);
    }
    names->nodes.intern(kControllerName);
    for (std::int32_t broker = 0; broker < setup.cluster.brokers; ++broker) {
        names->nodes.intern(brokerName({broker}));
    }
    for (const ProducerSpec& producer : setup.producers) {
        names->nodes.intern(producer.name);
    }
    for (const GroupSpec& group : setup.groups) {
        for (const ConsumerSpec& consumer : group.consumers) {
            names->nodes.intern(consumer.name);
        }
    }
    return names;
}

Environment environmentOf(const Setup& setup) {
    Environment environment{.names = namesOf(setup)};
    for (std::size_t index = 0; index < environment.names->nodes.size(); ++index) {
        Random random(setup.seed, environment.names->nodes[idAt<NodeId>(index)]);
        const bool isServer = std::cmp_less_equal(index, setup.cluster.brokers);
        environment.network.addNode(isServer ? kServerLatency
                                             : Duration(1 + random.below(kMaxClientLatencyMs)));
        environment.randoms.push_back(random);
    }
    return environment;
}

} // namespace

World::World(const Scenario& scenario)
    : environment_(environmentOf(scenario.setup)), controller_(scenario.setup), actions_(scenario.actions) {
    const Setup& setup = scenario.setup;
    for (std::int32_t broker = 0; broker < setup.cluster.brokers; ++broker) {
        Context context(environment_, nodeOf({broker}));
        brokers_.emplace_back(context, setup.cluster.config, controller_.image());
    }
    for (const ProducerSpec& producer : setup.producers) {
        addClient(producer.name, producer);
    }
    for (const GroupSpec& group : setup.groups) {
        for (const ConsumerSpec& consumer : group.consumers) {
            addClient(consumer.name, Client::GroupConsumer{group.id, withGroupDefaults(consumer, group)});
        }
    }
}

void World::advanceTo(Instant time) {
    while (nextActivity() <= time) {
        if (isFull()) {
            throw WorldFull();
        }
        step();
    }
    environment_.network.idleUntil(std::max(time, now()));
}

void World::step() {
    Network& network = environment_.network;
    // An action comes after the deliveries of its moment, as it does when a user adds it to a running world.
    if (const Instant next = nextActivity(); network.nextDeliveryTime() > next) {
        network.idleUntil(next);
        perform(actions_[nextAction_++].action);
    } else if (std::optional<Delivery> delivery = network.takeNext()) {
        deliver(*delivery);
    }
}

Instant World::nextActivity() const {
    const Instant action = nextAction_ < actions_.size() ? actions_[nextAction_].at : kNever;
    return std::min(action, environment_.network.nextDeliveryTime());
}

bool World::adoptActions(const std::vector<TimedAction>& actions) {
    const auto done = static_cast<std::ptrdiff_t>(nextAction_);
    const bool samePast = actions.size() >= nextAction_ &&
                          std::equal(actions_.begin(), actions_.begin() + done, actions.begin());
    if (!samePast || (actions.size() > nextAction_ && actions[nextAction_].at < now())) {
        return false;
    }
    actions_ = actions;
    return true;
}

const Replica* World::leaderReplica(TopicPartition partition) const {
    const std::optional<BrokerId> leader = metadata().leaderOf(partition);
    return leader ? brokers_[indexOf(*leader)].replicas().leaderReplica(partition) : nullptr;
}

std::optional<BrokerId> World::coordinatorOf(const GroupId& group) const {
    return metadata().leaderOf(metadata().offsetsPartitionOf(group));
}

const CoordinatedGroup* World::group(const GroupId& id) const {
    const std::optional<BrokerId> coordinator = coordinatorOf(id);
    return coordinator ? brokers_[indexOf(*coordinator)].coordinator().find(id) : nullptr;
}

void World::addClient(const std::string& name, Client::Spec spec) {
    Context context(environment_, names().nodes.at(name));
    clients_.emplace_back(context, std::move(spec), metadata().brokerCount);
}

void World::deliver(Delivery& delivery) {
    Context context(environment_, delivery.to);
    if (indexOf(delivery.to) >= firstClient()) {
        if (auto* response = std::get_if<Response>(&delivery.content)) {
            clientAt(delivery.to).handle(context, *response);
        } else {
            clientAt(delivery.to).onWake(context);
        }
        return;
    }
    Broker& broker = brokers_[indexOf(brokerAt(delivery.to))];
    if (const auto* request = std::get_if<Request>(&delivery.content)) {
        broker.handle(context, *request);
    } else {
        broker.handle(context, std::get<Timer>(delivery.content));
    }
}

} // namespace lab
