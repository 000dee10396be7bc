#pragma once

#include "broker/clients/client.h"
#include "broker/controller/controller.h"
#include "broker/server/broker.h"

#include <stdexcept>
#include <vector>

namespace lab {

/// The most records that all logs together may hold.
inline constexpr std::int64_t kMaxStoredRecords = 20'000'000;

/// Thrown by a world that has outgrown kMaxStoredRecords. It stays readable, and cannot go on.
class WorldFull : public std::runtime_error {
public:
    WorldFull() : std::runtime_error("the logs are full") {}
};

/// A cluster and its clients on a virtual clock. It is a value: a copy runs on exactly as the original does.
class World {
public:
    explicit World(const Scenario& scenario);

    /// Runs everything that happens up to and including `time`.
    void advanceTo(Instant time);
    /// Carries out the next delivery or action, and no more.
    void step();
    bool isFull() const { return ledger().storedRecords() > kMaxStoredRecords; }
    /// When anything happens next.
    Instant nextActivity() const;

    /// Takes on a new list of actions if the run so far is also the start of a run with that list.
    bool adoptActions(const std::vector<TimedAction>& actions);

    Instant now() const { return environment_.network.now(); }
    const Names& names() const { return *environment_.names; }
    const std::shared_ptr<const Names>& sharedNames() const { return environment_.names; }
    const EventLog& events() const { return environment_.events; }
    const Ledger& ledger() const { return environment_.ledger; }
    const Network& network() const { return environment_.network; }
    /// The controller's, which is the truth.
    const MetadataImage& metadata() const { return *controller_.image(); }
    const Client& client(NodeId node) const { return clients_[indexOf(node) - firstClient()]; }
    /// Null while the partition has no leader.
    const Replica* leaderReplica(TopicPartition partition) const;
    std::optional<BrokerId> coordinatorOf(const GroupId& group) const;
    /// Null if the coordinator does not know the group.
    const CoordinatedGroup* group(const GroupId& id) const;

private:
    using Objection = std::optional<std::variant<ErrorCode, Refusal>>;

    std::size_t firstClient() const { return 1 + brokers_.size(); }
    Client& clientAt(NodeId node) { return clients_[indexOf(node) - firstClient()]; }
    void addClient(const std::string& name, Client::Spec spec);
    void deliver(Delivery& delivery);

    // In world_actions.cpp.
    void perform(const Action& action);
    std::optional<NodeId> resolve(const Target& target) const;
    Objection objectionTo(const Action& action) const;
    Objection objectionTo(const Produce& burst) const;
    void changeLink(const LinkChange& change);
    void resetOffsets(const ResetOffsets& reset);
    Partitions partitionsSubscribedBy(const GroupId& group) const;

    Environment environment_;
    Controller controller_;
    std::vector<Broker> brokers_;
    std::vector<Client> clients_;
    std::vector<TimedAction> actions_;
    std::size_t nextAction_ = 0;
};

} // namespace lab
