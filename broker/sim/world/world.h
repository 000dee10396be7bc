#pragma once

#include "broker/kafka/controller/quorum.h"
#include "broker/kafka/controller/zookeeper.h"
#include "broker/kafka/server/broker.h"
#include "broker/sim/applications/administrator.h"
#include "broker/sim/applications/client_process.h"
#include "broker/sim/world/footprint.h"
#include "broker/sim/world/initial_cluster.h"
#include "broker/sim/world/real_clients.h"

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

/// Is called before each step of a run. It may throw to interrupt the run, which can later go on from that
/// step as if nothing had happened.
using StepHook = std::function<void()>;

/// A cluster and its clients on a virtual clock. It is a value: a copy runs on exactly as the original does.
class World {
public:
    explicit World(const Scenario& scenario, std::int64_t maxFootprint = kMaxFootprint);
    // Defined once, as they are much code to compile.
    World(const World& other);
    World(World&& other) noexcept;
    World& operator=(const World& other);
    World& operator=(World&& other) noexcept;
    ~World();

    /// Runs everything that happens up to and including `time`.
    void advanceTo(Instant time, const StepHook& beforeStep = {});
    /// Carries out the next delivery, action or input, and no more.
    void step();
    bool isFull() const {
        return ledger().storedRecords() > kMaxStoredRecords || footprint_.bytes() > maxFootprint_;
    }
    /// When anything happens next.
    Instant nextActivity() const;

    /// Takes on a new list of actions if the run so far is also the start of a run with that list.
    bool adoptActions(const std::vector<TimedAction>& actions);
    /// For observers; see Network::tap().
    void tap(std::set<NodeId> nodes) { environment_.network.tap(std::move(nodes)); }
    std::vector<Delivery> takeTapped() { return environment_.network.takeTapped(); }
    /// From now on, keeps what the client libraries hand to their applications.
    void tapCallbacks() { environment_.observer().callbacks.emplace(); }
    std::vector<Callback> takeTappedCallbacks() {
        return std::exchange(*environment_.observer().callbacks, {});
    }
    /// For the one world that real clients are connected to; see RealClients.
    void keepReplies() { realClients_.keepReplies(); }
    std::vector<Reply> takeReplies() { return realClients_.takeReplies(); }

    Instant now() const { return environment_.network.now(); }
    const Names& names() const { return *environment_.names; }
    const std::shared_ptr<const Names>& sharedNames() const { return environment_.names; }
    const EventLog& events() const { return environment_.observer().events; }
    const Ledger& ledger() const { return environment_.observer().ledger; }
    const Network& network() const { return environment_.network; }
    const ClusterConfig& cluster() const { return *environment_.cluster; }
    const std::shared_ptr<const ClusterConfig>& sharedCluster() const { return environment_.cluster; }
    const TrafficMeter& traffic() const { return environment_.traffic; }

    /// As the controller has stored it, which is the truth.
    const MetadataImage& metadata() const { return *sharedMetadata(); }
    const SharedImage& sharedMetadata() const;
    const BrokerSessions& brokerSessions() const;
    /// Only in ZooKeeper mode, and only while a broker holds /controller.
    std::optional<BrokerId> controllerBroker() const;
    /// Null while there is none that runs.
    const Controller* controller() const;

    const Broker& broker(BrokerId id) const { return brokers_[indexOf(id)]; }
    /// Of a simulated one.
    const ClientProcess& client(NodeId node) const { return clients_[indexOf(node) - firstClient()]; }
    const RealClients& realClients() const { return realClients_; }
    /// Of a broker, a simulated client or a real member.
    const Process& process(NodeId node) const;
    /// Null unless the node is a consumer, simulated or real.
    const GroupId* groupOfConsumer(NodeId node) const;

    /// On the last broker to have led the partition, which may be down. Null if that has given it away.
    const Replica* latestReplica(TopicPartition partition) const;
    /// Null while the partition has no leader.
    const Replica* leaderReplica(TopicPartition partition) const;
    std::optional<BrokerId> coordinatorOf(const GroupId& group) const;
    /// As its latest coordinator has it, which may be down. Null if that does not know the group.
    const CoordinatedGroup* group(const GroupId& id) const;

private:
    friend class ActionRunner;

    std::size_t firstClient() const { return indexOf(cluster().firstClient()); }
    Broker& brokerOn(NodeId node) { return brokers_[indexOf(brokerAt(node))]; }
    ClientProcess& clientOn(NodeId node) { return clients_[indexOf(node) - firstClient()]; }
    void addClient(const std::string& name, ClientProcess::Spec spec);
    Instant nextActionTime() const;
    Instant nextInputTime() const;
    void deliver(Delivery& delivery);
    void report(Event::Body event) { environment_.observer().events.append({now(), std::move(event)}); }
    void reportAdminResults();

    WorldEnvironment environment_;
    std::variant<Quorum, ZooKeeper> metadataNode_;
    std::vector<Broker> brokers_;
    Administrator administrator_;
    std::vector<ClientProcess> clients_;
    std::vector<TimedAction> actions_;
    std::size_t nextAction_ = 0;
    RealClients realClients_;
    std::shared_ptr<const Journal> journal_;
    std::size_t nextInput_ = 0;
    Footprint footprint_;
    std::int64_t maxFootprint_ = kMaxFootprint;
};

} // namespace lab
