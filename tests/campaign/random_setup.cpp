#include "tests/campaign/random_setup.h"

#include "tests/campaign/extreme_settings.h"
#include "tests/campaign/random_kafka4.h"
#include "tests/campaign/random_transactions.h"

#include <chrono>

namespace lab::test {

namespace {

using namespace std::chrono_literals;

class SetupMaker {
public:
    explicit SetupMaker(Dice& dice) : dice_(dice), shortTimeoutChance_(dice.percent(97) ? 100 : 0) {}

    Setup make() {
        setup_.seed = dice_.between(1, 1'000'000);
        makeCluster();
        for (std::int32_t left = dice_.between(1, 2); left > 0; --left) {
            addTopic();
        }
        for (std::int32_t left = dice_.between(1, 2); left > 0; --left) {
            addProducer();
        }
        for (std::int32_t left = dice_.oneOf({1, 1, 1, 2}); left > 0; --left) {
            addGroup();
        }
        for (std::int32_t left = dice_.percent(12) ? dice_.between(1, 3) : 0; left > 0; --left) {
            addExtremeSetting(dice_, setup_);
        }
        if (dice_.percent(50)) {
            moveToKafka4(dice_, setup_);
        }
        if (dice_.percent(40)) {
            addTransactions(dice_, setup_);
        }
        return setup_;
    }

private:
    void makeCluster() {
        ClusterSpec& cluster = setup_.cluster;
        cluster.brokers = dice_.oneOf({1, 2, 3, 3, 3, 3, 4, 5});
        cluster.controller = dice_.oneOf({ControllerMode::Kraft, ControllerMode::ZooKeeper});
        cluster.truncation =
            dice_.percent(5) ? TruncationRule::ToHighWatermark : TruncationRule::ByLeaderEpoch;
        vary(dice_, cluster.config, shortTimeoutChance_,
             {{"offsets.topic.num.partitions", {"1", "2", "3"}},
              {"broker.session.timeout.ms", {"3000", "9000"}},
              {"zookeeper.session.timeout.ms", {"3000", "6000"}},
              {"replica.lag.time.max.ms", {"2000", "6000"}},
              {"replica.socket.timeout.ms", {"2000", "6000"}},
              {"group.consumer.session.timeout.ms", {"6000", "10000"}},
              {"group.consumer.heartbeat.interval.ms", {"1000", "3000"}},
              {"log.retention.check.interval.ms", {"3000", "10000"}},
              {"log.initial.task.delay.ms", {"5000"}},
              {"leader.imbalance.check.interval.seconds", {"7", "300"}}});
        vary(dice_, cluster.config, 15,
             {{"group.initial.rebalance.delay.ms", {"0", "500"}},
              {"offsets.topic.replication.factor", {"1", "2"}},
              {"offsets.topic.segment.bytes", {"4000"}},
              {"offsets.commit.timeout.ms", {"1000"}},
              {"min.insync.replicas", {"2"}},
              {"unclean.leader.election.enable", {"true"}},
              {"controlled.shutdown.enable", {"false"}},
              {"replica.fetch.max.bytes", {"300"}},
              {"log.cleaner.backoff.ms", {"2000"}}});
    }

    void addTopic() {
        TopicSpec topic{.name = setup_.topics.empty() ? "first" : "second",
                        .partitions = dice_.between(1, 5),
                        .replicationFactor = std::min(dice_.oneOf({1, 2, 3, 3}), setup_.cluster.brokers)};
        vary(dice_, topic.config, 30, {{"min.insync.replicas", {"2"}}, {"segment.bytes", {"2000", "17000"}}});
        vary(dice_, topic.config, 12,
             {{"unclean.leader.election.enable", {"true"}},
              {"cleanup.policy", {"compact", "compact,delete"}},
              {"segment.ms", {"4000"}},
              {"retention.ms", {"10000"}},
              {"retention.bytes", {"4000"}}});
        setup_.topics.push_back(std::move(topic));
    }

    void addProducer() {
        const TopicSpec& topic = dice_.oneOf(setup_.topics);
        const bool needsKeys = topic.config.contains("cleanup.policy");
        ProducerSpec producer{.name = "P" + std::to_string(setup_.producers.size()),
                              .topic = topic.name,
                              .rate = dice_.oneOf({0.5, 2.0, 5.0, 12.0}),
                              .recordSize = 20,
                              .keys = needsKeys || dice_.percent(20) ? dice_.between(1, 9) : 0,
                              .config = connectionSettings()};
        vary(dice_, producer.config, shortTimeoutChance_, {{"delivery.timeout.ms", {"7000", "20000"}}});
        vary(dice_, producer.config, 15,
             {{"acks", {"0", "1"}},
              {"enable.idempotence", {"false"}},
              {"retries", {"0", "2"}},
              {"linger.ms", {"5", "400"}},
              {"batch.size", {"100"}},
              {"max.in.flight.requests.per.connection", {"1", "2"}}});
        vary(dice_, producer.config, 10,
             {{"partitioner.class", {"org.apache.kafka.clients.producer.RoundRobinPartitioner"}},
              {"partitioner.ignore.keys", {"true"}}});
        producer.placement = dice_.oneOf({RecordPlacement::InTurn, RecordPlacement::Partitioner});
        producer.hotKeyShare = producer.keys > 1 ? dice_.oneOf({0.0, 0.7}) : 0;
        setup_.producers.push_back(std::move(producer));
    }

    void addGroup() {
        GroupSpec group{.id = {setup_.groups.empty() ? "test" : "other"},
                        .topics = randomTopics(dice_, setup_),
                        .config = consumerSettings()};
        const bool isClassic = dice_.percent(60);
        if (isClassic) {
            group.config.merge(randomStrategies(dice_));
            vary(dice_, group.config, shortTimeoutChance_,
                 {{"session.timeout.ms", {"6000", "10000"}}, {"heartbeat.interval.ms", {"700", "2000"}}});
        } else {
            group.config["group.protocol"] = "consumer";
            vary(dice_, group.config, 50, {{"group.remote.assignor", {"uniform", "range"}}});
        }
        const std::int32_t staticChance = dice_.oneOf({0, 0, 50, 100});
        for (std::int32_t left = dice_.between(1, 5); left > 0; --left) {
            ConsumerSpec& consumer = group.consumers.emplace_back(makeConsumer(staticChance));
            if (isClassic && dice_.percent(10)) {
                consumer.config.merge(randomStrategies(dice_));
            }
        }
        setup_.groups.push_back(std::move(group));
    }

    ConsumerSpec makeConsumer(std::int32_t staticChance) {
        ConsumerSpec consumer{.name = "C" + std::to_string(consumers_++),
                              .start = kStart + (dice_.percent(25) ? dice_.upTo(25s) : 0s),
                              .processingTime = randomProcessingTime(dice_)};
        if (dice_.percent(20)) {
            consumer.topics = randomTopics(dice_, setup_);
        }
        if (dice_.percent(8)) {
            consumer.commit = dice_.oneOf({CommitMode::BeforeProcessing, CommitMode::Never});
        }
        if (dice_.percent(staticChance)) {
            consumer.config["group.instance.id"] = dice_.percent(5) ? "twin" : "id-" + consumer.name;
        }
        return consumer;
    }

    Config consumerSettings() {
        Config config = connectionSettings();
        vary(dice_, config, shortTimeoutChance_,
             {{"max.poll.interval.ms", {"4000", "12000"}},
              {"max.poll.records", {"1", "10", "50"}},
              {"default.api.timeout.ms", {"5000", "12000"}}});
        vary(dice_, config, 85, {{"auto.offset.reset", {"earliest"}}});
        vary(dice_, config, 35, {{"enable.auto.commit", {"false"}}, {"auto.commit.interval.ms", {"1000"}}});
        vary(dice_, config, 10, {{"max.partition.fetch.bytes", {"200"}}, {"fetch.min.bytes", {"500"}}});
        return config;
    }

    Config connectionSettings() {
        Config config;
        vary(dice_, config, shortTimeoutChance_,
             {{"request.timeout.ms", {"2000", "6000"}}, {"metadata.max.age.ms", {"4000", "12000"}}});
        return config;
    }

    Dice& dice_;
    /// The chance, in percent, that a timeout is shortened. It is 100 or 0, so that all are shortened or
    /// none.
    std::int32_t shortTimeoutChance_;
    Setup setup_;
    std::int32_t consumers_ = 0;
};

} // namespace

void vary(Dice& dice, Config& config, std::int32_t chance, std::initializer_list<Choice> choices) {
    for (const Choice& choice : choices) {
        if (dice.percent(chance)) {
            config[choice.key] = dice.oneOf(choice.values);
        }
    }
}

Setup randomSetup(Dice& dice) {
    return SetupMaker(dice).make();
}

Config randomStrategies(Dice& dice) {
    return {
        {"partition.assignment.strategy",
         dice.oneOf({"range", "roundrobin", "sticky", "cooperative-sticky", "cooperative-sticky",
                     "range,cooperative-sticky", "cooperative-sticky,range", "roundrobin,sticky,range"})}};
}

std::vector<std::string> randomTopics(Dice& dice, const Setup& setup) {
    std::vector<std::string> names;
    names.reserve(setup.topics.size());
    for (const TopicSpec& topic : setup.topics) {
        if (topic.name != kOutputTopic) {
            names.push_back(topic.name);
        }
    }
    return dice.someOf(names);
}

Duration randomProcessingTime(Dice& dice) {
    return dice.oneOf({0ms, 0ms, 0ms, 0ms, 0ms, 2ms, 2ms, 20ms, 20ms, 150ms});
}

} // namespace lab::test
