#include "broker/sim/world/action_runner.h"

#include "broker/core/contains.h"
#include "broker/core/overloaded.h"
#include "broker/core/sorted_partitions.h"
#include "broker/kafka/controller/placement.h"
#include "broker/sim/scenario/action_names.h"
#include "broker/sim/world/shell_host.h"

#include <algorithm>

namespace lab {

namespace {

/// Empty if the signal makes sense for the process as it is.
std::optional<Refusal> refusalOf(ProcessSignal signal, const Process& process) {
    if (signal == ProcessSignal::Start) {
        return process.canBeStarted() ? std::nullopt : std::optional(Refusal::AlreadyRunning);
    }
    if (!process.isUp()) {
        return Refusal::NotRunning;
    }
    const bool isFrozen = process.state() == ProcessState::Frozen;
    if (signal == ProcessSignal::Freeze && isFrozen) {
        return Refusal::AlreadyFrozen;
    }
    return signal == ProcessSignal::Thaw && !isFrozen ? std::optional(Refusal::NotFrozen) : std::nullopt;
}

bool takesPinnedPartitions(const ConsumerConfig& config) {
    return config.groupType == GroupType::Classic &&
           std::ranges::count(config.strategies, Claims::Pinned, &Assignor::claims) > 0;
}

} // namespace

void ActionRunner::run(World& world, const Action& action) {
    if (!areNamesKnown(action, world.names())) {
        world.report(event::ActionRejected{.action = action, .reason = Refusal::UnknownName});
        return;
    }
    ActionRunner runner(world, action);
    const Overloaded handOver{
        [&](const AlternativeOf<MachineAction> auto& body) { runner.carryOut(body); },
        [&](const AlternativeOf<AdminAction> auto& body) { runner.submit(body); },
    };
    std::visit(handOver, action);
}

void ActionRunner::run(World& world, const RestartStep& step) {
    const Action action = step.signal;
    ActionRunner runner(world, action);
    runner.isStep_ = true;
    if (!step.config.empty()) {
        Context context(world.environment_, *runner.target_);
        world.clientOn(*runner.target_).reconfigure(context, {.config = step.config});
    }
    if (refusalOf(step.signal.verb, world.process(*runner.target_))) {
        return;
    }
    runner.carryOut(step.signal);
    if (step.signal.verb != ProcessSignal::Start) {
        world.restartSteps_.emplace(world.now() + step.down,
                                    RestartStep{{ProcessSignal::Start, step.signal.target}});
    }
}

bool ActionRunner::runForCommand(World& world, const Signal& signal) {
    const Action action = signal;
    ActionRunner runner(world, action);
    if (refusalOf(signal.verb, world.process(*runner.target_))) {
        return false;
    }
    runner.carryOut(signal);
    return true;
}

ActionRunner::ActionRunner(World& world, const Action& action) : world_(world), action_(action) {
    if (const std::optional<Target> target = targetOf(action)) {
        target_ = resolve(*target);
    }
}

bool ActionRunner::isProcess(NodeId node) const {
    return world_.cluster().isBroker(node) || world_.findClient(node) != nullptr;
}

const ProducerApp* ActionRunner::targetedProducer() const {
    const ClientProcess* client = world_.findClient(*target_);
    return client != nullptr ? client->producer() : nullptr;
}

bool ActionRunner::admit(const Target& target, ProcessSignal signal) {
    if (!target_) {
        reject(whyUnresolved(target));
        return false;
    }
    if (const std::optional<Refusal> refusal =
            isProcess(*target_) ? refusalOf(signal, world_.process(*target_)) : Refusal::UnknownName) {
        reject(*refusal);
        return false;
    }
    accept();
    return true;
}

void ActionRunner::carryOut(const PowerCut& cut) {
    if (target_ && !world_.cluster().isBroker(*target_)) {
        reject(Refusal::UnknownName);
    } else if (admit(cut.target, ProcessSignal::Kill)) {
        Context context(world_.environment_, *target_);
        world_.brokerOn(*target_).cutPower(context, world_.now() - cut.lose);
    }
}

void ActionRunner::carryOut(const Signal& signal) {
    if (!admit(signal.target, signal.verb)) {
        return;
    }
    Context context(world_.environment_, *target_);
    if (world_.cluster().isBroker(*target_)) {
        world_.brokerOn(*target_).signal(context, signal.verb);
    } else {
        world_.clientOn(*target_).signal(context, signal.verb);
    }
}

void ActionRunner::carryOut(const LinkChange& change) {
    const std::optional<NodeId> from = change.from ? resolve(*change.from) : std::nullopt;
    if (!target_ || (change.from && !from)) {
        reject(whyUnresolved(target_ ? *change.from : change.target));
        return;
    }
    const auto hasLinks = [this](NodeId node) {
        return node == kMetadataNode || isProcess(node);
    };
    if (!hasLinks(*target_) || (from && !hasLinks(*from))) {
        reject(Refusal::UnknownName);
        return;
    }
    accept();
    world_.environment_.network.setCut(*target_, from, change.verb == LinkChange::Verb::Cut);
}

void ActionRunner::carryOut(const Produce& burst) {
    const ProducerApp* producer = targetedProducer();
    if (producer == nullptr) {
        reject(Refusal::NotRunning);
        return;
    }
    // A topic that does not exist yet is created by the first send.
    const std::int32_t count = world_.metadata().partitionCount(producer->producer().topic());
    if (burst.partition.value_or(0) >= (count > 0 ? count : world_.cluster().controller.defaultPartitions)) {
        reject(ErrorCode::UnknownTopicOrPartition);
        return;
    }
    accept();
    Context context(world_.environment_, *target_);
    world_.clientOn(*target_).submit(context, burst);
}

void ActionRunner::carryOut(const EndTransaction& end) {
    const ProducerApp* producer = targetedProducer();
    if (producer == nullptr || producer->producer().transactions() == nullptr) {
        reject(producer == nullptr ? Refusal::NotRunning : Refusal::NotTransactional);
        return;
    }
    accept();
    Context context(world_.environment_, *target_);
    world_.clientOn(*target_).submit(context, end);
}

void ActionRunner::carryOut(const Reconfigure& change) {
    accept();
    Context context(world_.environment_, *target_);
    world_.clientOn(*target_).reconfigure(context, change);
}

void ActionRunner::carryOut(const RollingRestart& restart) {
    accept();
    std::size_t place = 0;
    for (const ClientProcess& client : world_.clients_) {
        const auto* consumer = std::get_if<ConsumerLaunch>(&client.spec());
        if (consumer != nullptr && consumer->group == restart.group) {
            world_.restartSteps_.emplace(
                world_.now() + restart.turnOf(place++),
                RestartStep{{restart.how, consumer->spec.name}, restart.down, restart.config});
        }
    }
}

void ActionRunner::carryOut(const Assign& assignment) {
    const auto& taker = std::get<ConsumerLaunch>(world_.client(*target_).spec());
    if (!takesPinnedPartitions(taker.spec.configUnder(*world_.cluster().kafka))) {
        reject(Refusal::NotManual);
        return;
    }
    const auto isAssignable = [&](const PartitionName& partition) {
        return contains(*taker.spec.topics, partition.topic) &&
               world_.metadata().find(world_.names().idOf(partition)) != nullptr;
    };
    if (!std::ranges::all_of(assignment.partitions, isAssignable)) {
        reject(ErrorCode::UnknownTopicOrPartition);
        return;
    }
    accept();
    const Partitions moved = world_.names().sortedIdsOf(assignment.partitions);
    NodeId node = world_.cluster().firstClient();
    for (ClientProcess& client : world_.clients_) {
        const auto* consumer = std::get_if<ConsumerLaunch>(&client.spec());
        if (consumer != nullptr && consumer->group == taker.group) {
            Context context(world_.environment_, node);
            client.pin(context, node == target_ ? together(consumer->pinned, moved)
                                                : without(consumer->pinned, moved));
        }
        ++node.value;
    }
}

void ActionRunner::carryOut(const TypeText& typed) {
    accept();
    ShellHost host(world_);
    world_.shell_->type(host, typed);
}

void ActionRunner::carryOut(const ControlKey& key) {
    accept();
    ShellHost host(world_);
    world_.shell_->press(host, key);
}

void ActionRunner::submit(const AdminAction& action) {
    Administrator::Task task{action, chooseBootstrapServer()};
    if (const auto* reset = std::get_if<ResetOffsets>(&action)) {
        task.topics = topicsOf(reset->group);
    }
    Context context(world_.environment_, world_.cluster().administrator());
    world_.administrator_.submit(context, std::move(task));
}

void ActionRunner::accept() {
    world_.report(event::ActionTaken{action_, target_, isStep_});
}

void ActionRunner::reject(std::variant<ErrorCode, Refusal> reason) {
    world_.report(event::ActionRejected{action_, target_, reason});
}

std::optional<NodeId> ActionRunner::resolve(const Target& target) const {
    const auto nodeIfAny = [](std::optional<BrokerId> broker) {
        return broker ? std::optional(nodeOf(*broker)) : std::nullopt;
    };
    const Overloaded find{
        [&](const std::string& name) {
            const bool isRole = name == kControllerName && world_.cluster().mode == ControllerMode::ZooKeeper;
            return isRole ? nodeIfAny(world_.controllerBroker()) : world_.names().nodes.at(name);
        },
        [&](const PartitionName& led) {
            return nodeIfAny(world_.metadata().leaderOf(world_.names().idOf(led)));
        },
        [&](const GroupId& group) { return nodeIfAny(world_.coordinatorOf(group)); },
    };
    return std::visit(find, target);
}

ErrorCode ActionRunner::whyUnresolved(const Target& target) const {
    const Overloaded explain{
        [](const std::string& /*controller*/) { return ErrorCode::NotController; },
        [this](const PartitionName& led) {
            const bool exists = world_.metadata().find(world_.names().idOf(led)) != nullptr;
            return exists ? ErrorCode::LeaderNotAvailable : ErrorCode::UnknownTopicOrPartition;
        },
        [](const GroupId&) { return ErrorCode::CoordinatorNotAvailable; },
    };
    return std::visit(explain, target);
}

/// Picks the healthiest broker, as a human administrator would who knows which brokers are in trouble.
BrokerId ActionRunner::chooseBootstrapServer() const {
    const auto healthOf = [this](BrokerId broker) {
        const Network& network = world_.network();
        const NodeId node = nodeOf(broker);
        return std::tuple(world_.broker(broker).isServing() &&
                              !network.isCut(node, world_.cluster().administrator()),
                          !network.isCut(node, world_.metadata().controllerNode()),
                          world_.metadata().isActive(broker) && !world_.broker(broker).process().isClosing());
    };
    return std::ranges::max(firstBrokers(world_.cluster().brokers), {}, healthOf);
}

std::vector<TopicId> ActionRunner::topicsOf(const GroupId& group) const {
    std::set<TopicId> topics;
    const auto addTopicsOf = [&](const ClientProcess& client) {
        const auto* consumer = std::get_if<ConsumerLaunch>(&client.spec());
        if (consumer != nullptr && consumer->group == group) {
            for (const std::string& topic : *consumer->spec.topics) {
                topics.insert(world_.names().topics.at(topic));
            }
        }
    };
    std::ranges::for_each(world_.clients_, addTopicsOf);
    std::ranges::for_each(std::views::values(world_.consoleClients_), addTopicsOf);
    return {topics.begin(), topics.end()};
}

} // namespace lab
