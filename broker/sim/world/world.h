#pragma once

#include "broker/core/cloned.h"
#include "broker/kafka/controller/quorum.h"
#include "broker/kafka/controller/zookeeper.h"
#include "broker/kafka/server/broker.h"
#include "broker/sim/applications/administrator.h"
#include "broker/sim/applications/client_process.h"
#include "broker/sim/world/footprint.h"
#include "broker/sim/world/initial_cluster.h"
#include "broker/sim/world/real_clients.h"
#include "broker/sim/world/shell.h"

#include <functional>
#include <stdexcept>
#include <vector>

namespace lab {

/// The most memory that logs, events and undelivered messages together may take; see Footprint.
inline constexpr std::int64_t kMaxFootprint = std::int64_t{4} << 30;

/// Thrown by a world that has outgrown kMaxStoredRecords or kMaxFootprint. It stays readable, and cannot go
/// on.
class WorldFull : public std::runtime_error {
public:
    enum class Limit {
        Records,
        Memory,
    };

    explicit WorldFull(Limit reached)
        : std::runtime_error("the run has outgrown its limits"), limit(reached) {}

    Limit limit;
};

/// The end or the start of one consumer in a rolling restart.
struct RestartStep {
    Signal signal;
    Duration down{};
    ConfigChange config;
};

/// Is called before each step of a run. It may throw to interrupt the run, which can later go on from that
/// step as if nothing had happened.
using StepHook = std::function<void()>;

/// A cluster and its clients on a virtual clock. It is a value: a copy runs on exactly as the original does.
class World {
public:
    explicit World(const Scenario& scenario, std::int64_t maxFootprint = kMaxFootprint);
    // These are defined in world_copies.cpp, so that their large code is compiled only once.
    World(const World& other);
    World(World&& other) noexcept;
    World& operator=(const World& other);
    World& operator=(World&& other) noexcept;
    ~World();

    /// A world needs this before it comes to a command.
    void setShell(std::unique_ptr<Shell> shell) { shell_ = Cloned(std::move(shell)); }

    /// Runs everything that happens up to and including `time`.
    void advanceTo(Instant time, const StepHook& beforeStep = {});
    /// Carries out the next delivery, action or input, and no more.
    void step() { stepAt(nextActivity()); }
    bool isFull() const {
        return ledger().storedRecords() > kMaxStoredRecords || footprint_.bytes() > maxFootprint_;
    }
    /// The time of the next delivery, action or input.
    Instant nextActivity() const;

    /// Replaces the list of actions, if the new list would have led to the same run so far. Returns whether
    /// it did.
    bool adoptActions(const std::vector<TimedAction>& actions);
    /// Adds an action that is no admin action, after all others of this moment.
    void addAction(Action action);
    /// Whether an action's time has come, and it still waits for an admin action.
    bool hasOverdueAction() const {
        return nextAction_ < actions_.size() && actions_[nextAction_].at <= now();
    }
    /// Keeps copies of the messages among these nodes, for takeTapped(); see Network::tap().
    void tap(std::set<NodeId> nodes) { environment_.network.tap(std::move(nodes)); }
    /// The same for the messages between all clients and the brokers.
    void tapClients() { environment_.network.tapAllFrom(cluster().firstClient()); }
    std::vector<Delivery> takeTapped() { return environment_.network.takeTapped(); }
    /// From now on, keeps what the client libraries hand to their applications.
    void tapCallbacks() { environment_.observer().callbacks.emplace(); }
    std::vector<Callback> takeTappedCallbacks() {
        return std::exchange(*environment_.observer().callbacks, {});
    }
    /// Keeps the brokers' answers to real clients, for takeReplies(). Only the world that the clients are
    /// connected to needs them.
    void keepReplies() { realClients_.keepReplies(); }
    std::vector<Reply> takeReplies() { return realClients_.takeReplies(); }

    Instant now() const { return environment_.network.now(); }
    const Names& names() const { return *environment_.names; }
    const std::shared_ptr<const Names>& sharedNames() const { return environment_.names; }
    const EventLog& events() const { return environment_.observer().events; }
    const Ledger& ledger() const { return environment_.observer().ledger; }
    const TransactionOwners& transactionOwners() const { return environment_.observer().transactionOwners; }
    const Network& network() const { return environment_.network; }
    const ClusterConfig& cluster() const { return *environment_.cluster; }
    const std::shared_ptr<const ClusterConfig>& sharedCluster() const { return environment_.cluster; }
    const TrafficMeter& traffic() const { return environment_.traffic; }

    /// The metadata as the controller has stored it. Brokers and clients may have older copies.
    const MetadataImage& metadata() const { return *sharedMetadata(); }
    const SharedImage& sharedMetadata() const;
    const BrokerSessions& brokerSessions() const;
    /// The broker that holds /controller in ZooKeeper. It is empty if none does, and always in KRaft mode.
    std::optional<BrokerId> controllerBroker() const;
    /// The active controller, or null while none is running.
    const Controller* controller() const;

    const Broker& broker(BrokerId id) const { return brokers_[indexOf(id)]; }
    /// The node must be a simulated producer or consumer.
    const ClientProcess& client(NodeId node) const { return *findClient(node); }
    /// Null for any other node.
    const ClientProcess* findClient(NodeId node) const;
    /// The producers and consumers that commands have started.
    const std::map<NodeId, ClientProcess>& consoleClients() const { return consoleClients_; }
    const Shell& shell() const { return *shell_; }
    const RealClients& realClients() const { return realClients_; }
    /// The node must be a broker, a simulated client or a real group member.
    const Process& process(NodeId node) const;
    /// Null unless the node is a consumer, simulated or real.
    const GroupId* groupOfConsumer(NodeId node) const;

    /// The replica on the last broker to have led the partition, which may be down. It is null if the
    /// partition has never had a leader, or if that broker no longer has a replica.
    const Replica* latestReplica(TopicPartition partition) const;
    /// Null while the partition has no leader.
    const Replica* leaderReplica(TopicPartition partition) const;
    std::optional<BrokerId> coordinatorOf(const GroupId& group) const;
    /// The group as its latest coordinator has it, even if that broker is down. It is null if that
    /// coordinator does not know the group.
    const CoordinatedGroup* group(const GroupId& id) const;
    /// The group's output as a read_committed consumer would count it. Empty for a group without one.
    std::optional<OutputTotals> outputOf(const GroupId& id) const;
    /// The transactional id as its latest coordinator has it, even if that broker is down. Null if that has
    /// none.
    const CoordinatedTransaction* transaction(const TransactionalId& id) const;
    /// A share group's state in a partition, as its latest share coordinator has it. Null if that has none.
    const ShareState* storedShareState(const GroupId& group, TopicPartition partition) const;
    /// A share group's progress in a partition, as its leader has it. If no leader has, it is what the next
    /// will read from the share coordinator. Empty while the group has no start offset there.
    std::optional<SharePartition> sharePartition(const GroupId& group, TopicPartition partition) const;

private:
    friend class ActionRunner;
    friend class ShellHost;

    std::size_t firstClient() const { return indexOf(cluster().firstClient()); }
    Broker& brokerOn(NodeId node) { return brokers_[indexOf(brokerAt(node))]; }
    ClientProcess& clientOn(NodeId node);
    void addClient(const std::string& name, ClientProcess::Spec spec);
    Instant nextActionTime() const;
    Instant nextRestartStepTime() const {
        return restartSteps_.empty() ? kNever : restartSteps_.begin()->first;
    }
    Instant nextInputTime() const;
    void stepAt(Instant next);
    void deliver(Delivery& delivery);
    void reportLosses();
    void showOutput();
    void deliverToClient(Context& context, Delivery& delivery);
    bool hasAdminActionNow(std::span<const TimedAction> coming) const;
    void report(Event::Body event) { environment_.observer().events.append({now(), std::move(event)}); }
    void reportAdminResults();

    WorldEnvironment environment_;
    std::variant<Quorum, ZooKeeper> metadataNode_;
    std::vector<Broker> brokers_;
    Administrator administrator_;
    std::vector<ClientProcess> clients_;
    std::map<NodeId, ClientProcess> consoleClients_;
    Cloned<Shell> shell_;
    std::uint64_t seed_;
    std::vector<TimedAction> actions_;
    std::size_t nextAction_ = 0;
    std::multimap<Instant, RestartStep> restartSteps_;
    RealClients realClients_;
    std::shared_ptr<const Journal> journal_;
    std::size_t nextInput_ = 0;
    Footprint footprint_;
    std::int64_t maxFootprint_ = kMaxFootprint;
};

} // namespace lab
