#include "tests/campaign/shrink.h"

#include "models/io/errors.h"
#include "models/scenario/scenario_file.h"

#include <iterator>

namespace lab::test {

namespace {

class Shrinker {
public:
    Shrinker(Scenario scenario, const std::function<bool(const Scenario&)>& fails)
        : scenario_(std::move(scenario)), fails_(fails) {}

    Scenario run() {
        Scenario before;
        do {
            before = scenario_;
            removePairsOfActions();
            removeFrom(scenario_.actions);
            shrinkClients();
            shrinkCluster();
        } while (scenario_ != before);
        return scenario_;
    }

private:
    bool stillFails() const {
        try {
            return fails_(ScenarioFile::validated(scenario_));
        } catch (const InputError&) {
            return false;
        }
    }

    /// Replaces `part`, which must refer into the scenario, with `simpler`. Keeps the change and returns true
    /// if the scenario still fails.
    template <typename Part>
    bool tryAs(Part& part, Part simpler) {
        if (part == simpler) {
            return false;
        }
        std::swap(part, simpler);
        const bool isKept = stillFails();
        if (!isKept) {
            std::swap(part, simpler);
        }
        return isKept;
    }

    template <typename List>
    void removeFrom(List& list) {
        for (auto index = std::ssize(list) - 1; index >= 0; --index) {
            List shorter = list;
            shorter.erase(std::next(shorter.begin(), index));
            tryAs(list, std::move(shorter));
        }
    }

    /// Removing only the action that undoes a fault would keep the cluster from recovering, so actions with
    /// the same target are also removed in pairs.
    void removePairsOfActions() {
        std::vector<TimedAction>& actions = scenario_.actions;
        for (auto first = std::ssize(actions) - 2; first >= 0; --first) {
            for (auto second = first + 1; second < std::ssize(actions); ++second) {
                std::vector<TimedAction> fewer = actions;
                fewer.erase(fewer.begin() + second);
                fewer.erase(fewer.begin() + first);
                if (targetOf(actions[first].action) == targetOf(actions[second].action) &&
                    tryAs(actions, std::move(fewer))) {
                    break;
                }
            }
        }
    }

    void shrinkClients() {
        removeFrom(scenario_.setup.groups);
        for (GroupSpec& group : scenario_.setup.groups) {
            removeFrom(group.consumers);
            removeFrom(group.topics);
            removeFrom(group.config);
            removeFrom(group.groupConfig);
            for (ConsumerSpec& consumer : group.consumers) {
                tryAs(consumer, ConsumerSpec{.name = consumer.name});
                removeFrom(consumer.config);
                removeFrom(consumer.producerConfig);
            }
        }
        removeFrom(scenario_.setup.producers);
        for (ProducerSpec& producer : scenario_.setup.producers) {
            tryAs(producer.rate, 0.0);
            removeFrom(producer.config);
        }
    }

    void shrinkCluster() {
        removeFrom(scenario_.setup.topics);
        for (TopicSpec& topic : scenario_.setup.topics) {
            tryAs(topic.partitions, topic.partitions - 1);
            tryAs(topic.replicationFactor, topic.replicationFactor - 1);
            removeFrom(topic.config);
        }
        ClusterSpec& cluster = scenario_.setup.cluster;
        tryAs(cluster.brokers, cluster.brokers - 1);
        tryAs(cluster.controller, ControllerMode::Kraft);
        tryAs(cluster.kafka, &KafkaVersion::oldest());
        tryAs(cluster.truncation, TruncationRule::ByLeaderEpoch);
        removeFrom(cluster.config);
    }

    Scenario scenario_;
    const std::function<bool(const Scenario&)>& fails_;
};

} // namespace

Scenario shrink(Scenario scenario, const std::function<bool(const Scenario&)>& fails) {
    return Shrinker(std::move(scenario), fails).run();
}

} // namespace lab::test
