#include "tests/campaign/random_transactions.h"

#include "tests/campaign/random_setup.h"

namespace lab::test {

namespace {

using namespace std::chrono_literals;

void makeTransactional(Dice& dice, Config& config, const std::string& client) {
    for (const char* key : {"acks", "enable.idempotence", "retries"}) {
        config.erase(key);
    }
    config[std::string(kTransactionalIdKey)] = dice.percent(8) ? "twin" : "t-" + client;
    vary(dice, config, 100, {{"transaction.timeout.ms", {"3000", "8000", "15000"}}});
}

std::optional<Duration> randomSupervisor(Dice& dice) {
    return dice.percent(50) ? std::optional(1s + dice.upTo(2s)) : std::nullopt;
}

void addOutput(Dice& dice, GroupSpec& group) {
    const bool isTransactional = !group.isShare && dice.percent(85);
    if (isTransactional) {
        group.config["enable.auto.commit"] = "false";
    }
    for (ConsumerSpec& consumer : group.consumers) {
        consumer.output = kOutputTopic;
        vary(dice, consumer.producerConfig, 100,
             {{"request.timeout.ms", {"2000", "6000"}},
              {"delivery.timeout.ms", {"7000"}},
              {"metadata.max.age.ms", {"4000", "12000"}}});
        if (isTransactional) {
            consumer.config.erase("enable.auto.commit");
            consumer.restartAfter = randomSupervisor(dice);
            makeTransactional(dice, consumer.producerConfig, consumer.name);
        }
    }
}

} // namespace

void addTransactions(Dice& dice, Setup& setup) {
    vary(dice, setup.cluster.config, 100,
         {{"transaction.state.log.num.partitions", {"1", "2"}},
          {"transaction.abort.timed.out.transaction.cleanup.interval.ms", {"1000", "4000"}}});
    for (ProducerSpec& producer : setup.producers) {
        if (dice.percent(75)) {
            makeTransactional(dice, producer.config, producer.name);
            producer.transaction = dice.oneOf({0ms, 300ms, 1500ms, 5000ms});
            producer.restartAfter = randomSupervisor(dice);
        }
    }
    setup.topics.push_back({.name = std::string(kOutputTopic),
                            .partitions = dice.between(1, 3),
                            .replicationFactor = std::min(3, setup.cluster.brokers)});
    for (GroupSpec& group : setup.groups) {
        if (!group.isShare && dice.percent(75)) {
            group.config["isolation.level"] = "read_committed";
        }
        if (dice.percent(60)) {
            addOutput(dice, group);
        }
    }
}

} // namespace lab::test
