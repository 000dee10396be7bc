#include "tests/campaign/random_scenario.h"

#include "broker/core/contains.h"
#include "broker/kafka/controller/placement.h"
#include "models/scenario/scenario_file.h"
#include "tests/campaign/quiet_time.h"
#include "tests/campaign/random_kafka4.h"
#include "tests/campaign/random_setup.h"

#include <algorithm>
#include <chrono>

namespace lab::test {

namespace {

using namespace std::chrono_literals;

class FaultPlanner {
public:
    FaultPlanner(Dice& dice, const Setup& setup)
        : dice_(dice), setup_(setup), end_(kStart + 25s + dice.upTo(25s)) {
        for (const BrokerId broker : firstBrokers(setup.cluster.brokers)) {
            brokers_.push_back(brokerName(broker));
        }
        for (const GroupSpec& group : setup.groups) {
            for (const ConsumerSpec& consumer : group.consumers) {
                consumers_.push_back(consumer.name);
            }
        }
        for (const TopicSpec& topic : setup.topics) {
            partitionCounts_[topic.name] = topic.partitions;
        }
    }

    std::vector<TimedAction> plan() {
        for (std::int32_t left = dice_.between(1, 12); left > 0; --left) {
            // Races need faults that strike within a round trip of each other.
            now_ = !actions_.empty() && dice_.percent(40) ? dice_.oneOf(actions_).at
                                                          : kStart + dice_.upTo(end_ - kStart);
            now_ = after(dice_.oneOf({0ms, 8ms, 1200ms}));
            (this->*dice_.oneOf({&FaultPlanner::interrupt, &FaultPlanner::interrupt, &FaultPlanner::interrupt,
                                 &FaultPlanner::interrupt, &FaultPlanner::cut, &FaultPlanner::cut,
                                 &FaultPlanner::administer, &FaultPlanner::changeLoad}))();
        }
        addFaultsOfItsVersion();
        addFaultsOfTransactions();
        std::ranges::stable_sort(actions_, {}, &TimedAction::at);
        fillPartitionTotals();
        restoreCluster();
        return actions_;
    }

private:
    Instant after(Duration most) { return std::min(end_, now_ + dice_.upTo(most)); }
    Instant mendingTime() { return after(dice_.oneOf({20ms, 3000ms, 12000ms, 30000ms})); }

    PartitionName anyPartition() {
        if (dice_.percent(20)) {
            return {std::string(kOffsetsTopicName), 0};
        }
        const TopicSpec& topic = dice_.oneOf(setup_.topics);
        return {topic.name, dice_.between(0, topic.partitions - 1)};
    }

    std::string anyProcess() {
        return dice_.percent(10) ? dice_.oneOf(setup_.producers).name
                                 : dice_.oneOf(dice_.percent(55) ? brokers_ : consumers_);
    }

    std::string metadataNode() const {
        return std::string(setup_.cluster.controller == ControllerMode::Kraft ? kControllerName
                                                                              : kZooKeeperName);
    }

    void interrupt() {
        const ProcessSignal verb = dice_.oneOf(
            {ProcessSignal::Kill, ProcessSignal::Kill, ProcessSignal::Stop, ProcessSignal::Freeze});
        if (dice_.percent(15)) {
            const Target role = dice_.oneOf({Target(anyPartition()), Target(dice_.oneOf(setup_.groups).id)});
            actions_.push_back({now_, Signal{verb, role}});
            return;
        }
        interruptNode(anyProcess(), verb);
    }

    void interruptNode(const std::string& node, ProcessSignal verb) {
        actions_.push_back({now_, Signal{verb, node}});
        actions_.push_back(
            {mendingTime(),
             Signal{verb == ProcessSignal::Freeze ? ProcessSignal::Thaw : ProcessSignal::Start, node}});
    }

    void cut() {
        const std::string node = anyProcess();
        const std::string other = dice_.percent(30) ? metadataNode() : dice_.oneOf(brokers_);
        const std::optional<Target> from =
            other == node || dice_.percent(30) ? std::nullopt : std::optional<Target>(other);
        actions_.push_back({now_, LinkChange{LinkChange::Verb::Cut, node, from}});
        actions_.push_back({mendingTime(), LinkChange{LinkChange::Verb::Heal, node, from}});
    }

    void administer() {
        const Action reassign = Reassign{anyPartition(), dice_.someOf(firstBrokers(setup_.cluster.brokers)),
                                         dice_.percent(30) ? std::optional(3000) : std::nullopt};
        const Action grow = AddPartitions{dice_.oneOf(setup_.topics).name};
        const GroupSpec& group = dice_.oneOf(setup_.groups);
        const Action reset =
            group.isShare ? grow : ResetOffsets{group.id, dice_.oneOf({LogEnd::Earliest, LogEnd::Latest})};
        actions_.push_back({now_, dice_.oneOf<Action>({reassign, reassign, reassign, reassign, grow, grow,
                                                       ElectPreferred{}, reset})});
    }

    void changeLoad() {
        const Action burst = Produce{dice_.oneOf(setup_.producers).name, dice_.between(1, 150)};
        const Action subscribe =
            Reconfigure{.client = dice_.oneOf(consumers_), .topics = randomTopics(dice_, setup_)};
        const Action slowDown =
            Reconfigure{.client = dice_.oneOf(consumers_), .processingTime = randomProcessingTime(dice_)};
        actions_.push_back({now_, dice_.oneOf({burst, subscribe, subscribe, slowDown})});
    }

    void addFaultsOfItsVersion() {
        const bool isKafka4 = setup_.cluster.kafka->hasShareGroups;
        const auto perhaps = [this](std::int32_t chance, void (FaultPlanner::*add)()) {
            now_ = kStart + dice_.upTo(end_ - kStart);
            if (dice_.percent(chance)) {
                (this->*add)();
            }
        };
        // In ZooKeeper mode a broker can be back before it is missed, which the audit cannot tell from a bug.
        perhaps(setup_.cluster.controller == ControllerMode::Kraft ? 35 : 0, &FaultPlanner::cutPower);
        perhaps(isKafka4 ? 40 : 0, &FaultPlanner::restartInTurn);
        perhaps(isKafka4 ? 50 : 0, &FaultPlanner::poison);
    }

    /// Clients and coordinators are struck more often than otherwise, as a transaction is in doubt only
    /// briefly.
    void addFaultsOfTransactions() {
        const auto clients = setup_.transactionalClients();
        for (const auto& [id, names] : clients) {
            const std::string& client = dice_.oneOf(names);
            now_ = kStart + dice_.upTo(end_ - kStart);
            if (dice_.percent(50)) {
                interruptNode(client, dice_.oneOf({ProcessSignal::Kill, ProcessSignal::Freeze}));
            } else if (!contains(consumers_, client)) {
                actions_.push_back({now_, EndTransaction{TransactionResult::Abort, client}});
            }
        }
        if (!clients.empty() && dice_.percent(40)) {
            now_ = kStart + dice_.upTo(end_ - kStart);
            actions_.push_back({now_, Signal{dice_.oneOf({ProcessSignal::Kill, ProcessSignal::Freeze}),
                                             PartitionName{std::string(kTransactionStateTopicName), 0}}});
        }
    }

    /// Often the other brokers stop first, so that the power cut hits the last replica in sync.
    void cutPower() {
        const std::vector<std::string> victims =
            dice_.percent(50) ? dice_.someOf(brokers_) : dice_.shuffled(brokers_);
        for (const std::string& broker : victims) {
            now_ = after(2s);
            const bool isLast = broker == victims.back();
            actions_.push_back({now_, isLast ? Action(PowerCut{broker, dice_.upTo(20s)})
                                             : Signal{ProcessSignal::Stop, broker}});
        }
        for (const std::string& broker : dice_.shuffled(victims)) {
            now_ = after(8s);
            actions_.push_back({now_, Signal{ProcessSignal::Start, broker}});
        }
    }

    /// Restarts a group, and moves its consumers to the protocol that its first does not speak.
    void restartInTurn() {
        const GroupSpec& group = dice_.oneOf(setup_.groups);
        RollingRestart restart{
            .group = group.id,
            .every = dice_.upTo(5s),
            .down = dice_.upTo(2s),
            .how = dice_.oneOf({ProcessSignal::Stop, ProcessSignal::Stop, ProcessSignal::Kill}),
            .batch = dice_.between(1, 2)};
        if (!group.isShare) {
            restart.config = otherProtocol(dice_, overlaid(group.config, group.consumers.front().config));
        }
        actions_.push_back({now_, std::move(restart)});
    }

    void poison() {
        const ProducerSpec& producer = dice_.oneOf(setup_.producers);
        actions_.push_back({now_, Produce{.producer = producer.name, .isPoison = true}});
    }

    /// Fills in the totals of the AddPartitions actions. A topic can only grow, so the actions must be sorted
    /// first.
    void fillPartitionTotals() {
        for (TimedAction& timed : actions_) {
            if (auto* growth = std::get_if<AddPartitions>(&timed.action)) {
                growth->total = partitionCounts_[growth->topic] += dice_.between(1, 2);
            }
        }
    }

    /// Thaws and starts every broker, and sets every producer's rate to 0. A broker may still be down,
    /// because faults overlap, and a fault that targets a role has no action that undoes it.
    void restoreCluster() {
        for (const std::string& broker : brokers_) {
            actions_.push_back({end_, Signal{ProcessSignal::Thaw, broker}});
        }
        for (const std::string& broker : brokers_) {
            actions_.push_back({end_, Signal{ProcessSignal::Start, broker}});
        }
        for (const ProducerSpec& producer : setup_.producers) {
            actions_.push_back({end_ + 3s, Reconfigure{.client = producer.name, .rate = 0}});
        }
    }

    Dice& dice_;
    const Setup& setup_;
    Instant end_;
    Instant now_;
    std::vector<std::string> brokers_;
    std::vector<std::string> consumers_;
    std::map<std::string, std::int32_t> partitionCounts_;
    std::vector<TimedAction> actions_;
};

} // namespace

Scenario randomScenario(std::uint64_t seed) {
    Dice dice(seed);
    Scenario scenario{.title = "Random scenario " + std::to_string(seed), .setup = randomSetup(dice)};
    scenario.actions = FaultPlanner(dice, scenario.setup).plan();
    scenario.duration = quietTimeEnd(scenario) - kStart;
    return ScenarioFile::validated(scenario);
}

} // namespace lab::test
