#include "broker/sim/world/world.h"

#include "broker/kafka/controller/placement.h"
#include "broker/sim/world/action_runner.h"
#include "broker/sim/world/initial_cluster.h"
#include "broker/sim/world/initial_state.h"
#include "broker/sim/world/shell_host.h"

#include <algorithm>
#include <utility>

namespace lab {

namespace {

std::variant<Quorum, ZooKeeper> metadataNodeOf(const Setup& setup, Environment& environment) {
    Context context(environment, kMetadataNode);
    const SharedImage image = firstImageOf(setup, *environment.names);
    if (setup.cluster.controller == ControllerMode::Kraft) {
        return Quorum(context, image);
    }
    return ZooKeeper(context, image);
}

} // namespace

World::World(const Scenario& scenario, std::int64_t maxFootprint)
    : environment_(environmentOf(scenario)),
      metadataNode_(metadataNodeOf(scenario.setup, environment_)),
      seed_(scenario.setup.seed),
      actions_(scenario.actions),
      journal_(scenario.journal),
      maxFootprint_(maxFootprint) {
    const Setup& setup = scenario.setup;
    const InitialState initialState(setup, environment_, sharedMetadata());
    for (const BrokerId broker : firstBrokers(setup.cluster.brokers)) {
        Context context(environment_, nodeOf(broker));
        brokers_.emplace_back(context, sharedMetadata(), initialState.replicasOn(broker));
    }
    for (const ProducerSpec& producer : setup.producers) {
        addClient(producer.name, producer);
    }
    for (const GroupSpec& group : setup.groups) {
        for (const ConsumerSpec& consumer : group.consumers) {
            if (consumer.output) {
                environment_.observer().ledger.noteOutput(group.id, names().nodes.at(consumer.name),
                                                          names().topics.at(*consumer.output));
            }
            addClient(consumer.name,
                      ConsumerLaunch{group.id, withGroupDefaults(consumer, group),
                                     initialState.membershipOf(names().nodes.at(consumer.name))});
        }
    }
}

void World::advanceTo(Instant time, const StepHook& beforeStep) {
    for (Instant next = nextActivity(); next <= time; next = nextActivity()) {
        if (isFull()) {
            throw WorldFull(footprint_.bytes() > maxFootprint_ ? WorldFull::Limit::Memory
                                                               : WorldFull::Limit::Records);
        }
        if (beforeStep) {
            beforeStep();
        }
        stepAt(next);
    }
    environment_.network.idleUntil(std::max(time, now()));
}

void World::stepAt(Instant next) {
    Network& network = environment_.network;
    // Within one moment, deliveries come first, then the steps of rolling restarts, then actions, then inputs
    // from real clients. That is the order in which they happen when a user or a client adds one to a running
    // world, so a replay matches.
    if (network.nextDeliveryTime() > next) {
        network.idleUntil(next);
        if (nextRestartStepTime() == next) {
            ActionRunner::run(*this, restartSteps_.extract(restartSteps_.begin()).mapped());
        } else if (nextActionTime() == next) {
            ActionRunner::run(*this, actions_[nextAction_++].action);
        } else {
            realClients_.handle(*this, environment_, journal_->at(nextInput_++)->input);
        }
    } else if (Delivery* delivery = network.takeNext()) {
        deliver(*delivery);
    }
    while (!environment_.observer().output.empty()) {
        showOutput();
    }
    if (network.hasDropped() || environment_.observer().ledger.hasLossesToReport()) {
        reportLosses();
    }
    footprint_.onStep(*this);
}

void World::showOutput() {
    ShellHost host(*this);
    shell_->show(host, std::exchange(environment_.observer().output, {}));
}

void World::reportLosses() {
    WorldObserver& observer = environment_.observer();
    for (const Delivery& dropped : environment_.network.takeDropped()) {
        if (const auto* request = std::get_if<Request>(&dropped.content)) {
            observer.onRequestDropped(*request, dropped.to);
        }
    }
    observer.ledger.reportLosses(now(), observer.events);
}

Instant World::nextActivity() const {
    const Instant next =
        std::min({nextActionTime(), nextRestartStepTime(), environment_.network.nextDeliveryTime()});
    return journal_ ? std::min(next, nextInputTime()) : next;
}

/// Actions happen in their order. So an action such as a kill waits until the admin actions before it have
/// been answered.
Instant World::nextActionTime() const {
    if (nextAction_ == actions_.size()) {
        return kNever;
    }
    const auto& [at, action] = actions_[nextAction_];
    const bool waits = administrator_.busyUntil() > at && !isAdminAction(action);
    return std::max(waits ? administrator_.busyUntil() : at, now());
}

Instant World::nextInputTime() const {
    const std::shared_ptr<const TimedInput> input = journal_->at(nextInput_);
    return input ? input->at : kNever;
}

bool World::adoptActions(const std::vector<TimedAction>& actions) {
    const auto done = static_cast<std::ptrdiff_t>(nextAction_);
    const bool samePast = actions.size() >= nextAction_ &&
                          std::equal(actions_.begin(), actions_.begin() + done, actions.begin());
    if (!samePast || (actions.size() > nextAction_ && actions[nextAction_].at < now())) {
        return false;
    }
    // A client that has started in this very moment would have waited for an admin action.
    const auto hasJustStarted = [this](const ClientProcess& client) {
        return client.process().isUp() && client.process().since() == now();
    };
    if (hasAdminActionNow(std::span(actions).subspan(nextAction_)) &&
        std::ranges::any_of(clients_, hasJustStarted)) {
        return false;
    }
    actions_ = actions;
    return true;
}

void World::addAction(Action action) {
    actions_.insert(std::ranges::upper_bound(actions_, now(), {}, &TimedAction::at),
                    {now(), std::move(action)});
}

const SharedImage& World::sharedMetadata() const {
    return std::visit([](const auto& node) -> const SharedImage& { return node.image(); }, metadataNode_);
}

const BrokerSessions& World::brokerSessions() const {
    return std::visit([](const auto& node) -> const BrokerSessions& { return node.sessions(); },
                      metadataNode_);
}

std::optional<BrokerId> World::controllerBroker() const {
    const auto* zooKeeper = std::get_if<ZooKeeper>(&metadataNode_);
    return zooKeeper != nullptr ? zooKeeper->controller() : std::nullopt;
}

const Controller* World::controller() const {
    if (const auto* quorum = std::get_if<Quorum>(&metadataNode_)) {
        return &quorum->controller();
    }
    const std::optional<BrokerId> host = controllerBroker();
    return host && broker(*host).isServing() ? broker(*host).controller() : nullptr;
}

const ClientProcess* World::findClient(NodeId node) const {
    if (node >= cluster().firstClient() && indexOf(node) - firstClient() < clients_.size()) {
        return &clients_[indexOf(node) - firstClient()];
    }
    const auto found = consoleClients_.find(node);
    return found != consoleClients_.end() ? &found->second : nullptr;
}

ClientProcess& World::clientOn(NodeId node) {
    const std::size_t place = indexOf(node) - firstClient();
    return place < clients_.size() ? clients_[place] : consoleClients_.at(node);
}

const Process& World::process(NodeId node) const {
    if (names().isReal(node)) {
        return realClients_.find(node)->process();
    }
    return cluster().isBroker(node) ? broker(brokerAt(node)).process() : client(node).process();
}

const GroupId* World::groupOfConsumer(NodeId node) const {
    if (const RealMember* member = realClients_.find(node)) {
        return &member->identity().group;
    }
    const ClientProcess* simulated = findClient(node);
    const auto* consumer = simulated != nullptr ? std::get_if<ConsumerLaunch>(&simulated->spec()) : nullptr;
    return consumer != nullptr ? &consumer->group : nullptr;
}

const Replica* World::latestReplica(TopicPartition partition) const {
    const std::optional<BrokerId> leader = ledger().latestLeaderOf(partition);
    return leader ? broker(*leader).replicas().find(partition) : nullptr;
}

const Replica* World::leaderReplica(TopicPartition partition) const {
    const std::optional<BrokerId> leader = metadata().leaderOf(partition);
    return leader ? broker(*leader).replicas().find(partition) : nullptr;
}

std::optional<BrokerId> World::coordinatorOf(const GroupId& group) const {
    return metadata().leaderOf(metadata().offsetsPartitionOf(group));
}

const CoordinatedGroup* World::group(const GroupId& id) const {
    const TopicPartition partition = metadata().offsetsPartitionOf(id);
    const std::optional<BrokerId> coordinator = ledger().latestLeaderOf(partition);
    return coordinator ? broker(*coordinator).coordinator().find(partition, id) : nullptr;
}

std::optional<OutputTotals> World::outputOf(const GroupId& id) const {
    const OutputReader& reader = ledger().outputReader();
    if (reader.outputOf(id) == nullptr) {
        return std::nullopt;
    }
    std::map<TopicPartition, Offset> commits;
    if (const CoordinatedGroup* known = group(id)) {
        for (const auto& [partition, commit] : known->offsets.commits()) {
            commits[partition] = commit.offset;
        }
        for (const TopicPartition partition :
             known->isShareGroup() ? metadata().partitions() : Partitions()) {
            if (const std::optional<SharePartition> shared = sharePartition(id, partition)) {
                commits[partition] = shared->startOffset();
            }
        }
    }
    std::vector<InputRecord> unread;
    for (const TopicPartition partition :
         metadata().partitionsOf({reader.topics().begin(), reader.topics().end()})) {
        if (const Replica* replica = latestReplica(partition)) {
            std::ranges::copy(reader.unreadIn(partition, replica->log(), id), std::back_inserter(unread));
        }
    }
    return ledger().outputOf(id, commits, unread);
}

const CoordinatedTransaction* World::transaction(const TransactionalId& id) const {
    const std::optional<TopicPartition> partition = metadata().statePartitionOf(id);
    const std::optional<BrokerId> coordinator =
        partition ? ledger().latestLeaderOf(*partition) : std::nullopt;
    return coordinator ? broker(*coordinator).transactionCoordinator().find(*partition, id) : nullptr;
}

const ShareState* World::storedShareState(const GroupId& group, TopicPartition partition) const {
    const auto key = SharePartitionKey::of(group, partition, metadata());
    const std::optional<TopicPartition> home = key.statePartitionIn(metadata());
    const std::optional<BrokerId> coordinator = home ? ledger().latestLeaderOf(*home) : std::nullopt;
    return coordinator ? broker(*coordinator).shareCoordinator().find(*home, key) : nullptr;
}

std::optional<SharePartition> World::sharePartition(const GroupId& group, TopicPartition partition) const {
    const auto key = SharePartitionKey::of(group, partition, metadata());
    const std::optional<BrokerId> leader = ledger().latestLeaderOf(partition);
    if (const SharePartition* led = leader ? broker(*leader).sharePartitions().find(key) : nullptr) {
        return *led;
    }
    const ShareState* stored = storedShareState(group, partition);
    if (stored == nullptr || !stored->startOffset) {
        return std::nullopt;
    }
    const Replica* replica = latestReplica(partition);
    return SharePartition(*stored, replica != nullptr ? replica->log() : PartitionLog(), *cluster().share);
}

void World::addClient(const std::string& name, ClientProcess::Spec spec) {
    Context context(environment_, names().nodes.at(name));
    clients_.emplace_back(context, std::move(spec));
}

void World::deliver(Delivery& delivery) {
    Context context(environment_, delivery.to);
    if (names().isReal(delivery.to)) {
        realClients_.handle(context, delivery);
    } else if (names().terminals.contains(delivery.to)) {
        ShellHost host(*this);
        shell_->handle(host, delivery);
    } else if (indexOf(delivery.to) >= firstClient()) {
        deliverToClient(context, delivery);
    } else if (delivery.to == cluster().administrator()) {
        administrator_.handle(context, delivery);
        reportAdminResults();
    } else if (delivery.to != kMetadataNode) {
        brokerOn(delivery.to).handle(context, delivery);
    } else {
        std::visit([&](auto& node) { node.handle(context, delivery); }, metadataNode_);
    }
}

/// A client that is to start at the moment of an admin action waits for that, as a `start` action would.
void World::deliverToClient(Context& context, Delivery& delivery) {
    ClientProcess& client = clientOn(delivery.to);
    const bool isStart = client.process().state() == ProcessState::NotStarted &&
                         std::holds_alternative<Timer>(delivery.content);
    if (isStart &&
        (administrator_.busyUntil() > now() || hasAdminActionNow(std::span(actions_).subspan(nextAction_)))) {
        context.setTimer(now() + Duration(1), timer::Wake{});
    } else {
        client.handle(context, delivery);
    }
}

bool World::hasAdminActionNow(std::span<const TimedAction> coming) const {
    const auto later = std::ranges::upper_bound(coming, now(), {}, &TimedAction::at);
    return std::ranges::any_of(coming.begin(), later, isAdminAction, &TimedAction::action);
}

void World::reportAdminResults() {
    for (const Administrator::Result& result : administrator_.takeResults()) {
        const Action action = std::visit([](const auto& body) { return Action(body); }, result.action);
        if (result.error == ErrorCode::None) {
            report(event::ActionTaken{action});
        } else {
            report(event::ActionRejected{.action = action, .reason = result.error});
        }
    }
}

} // namespace lab
