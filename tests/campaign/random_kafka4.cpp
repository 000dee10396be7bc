#include "tests/campaign/random_kafka4.h"

#include "models/scenario/edits.h"
#include "tests/campaign/random_setup.h"

namespace lab::test {

namespace {

using namespace std::chrono_literals;

bool hasShortTimeouts(const Config& config) {
    return config.contains("request.timeout.ms") || config.contains("replica.socket.timeout.ms");
}

void dropWhatIsOutOfBounds(const SettingTable& table, Config& config) {
    std::erase_if(config, [&table](const auto& entry) {
        const Setting* setting = table.find(entry.first);
        return setting == nullptr ||
               (setting->type == SettingType::Integer && std::stoll(entry.second) < setting->minimum);
    });
}

void addClusterSettings(Dice& dice, Config& config) {
    vary(dice, config, hasShortTimeouts(config) ? 100 : 0,
         {{"share.coordinator.state.topic.num.partitions", {"1", "2", "3"}},
          {"group.share.session.timeout.ms", {"6000", "10000"}},
          {"group.share.heartbeat.interval.ms", {"1000", "3000"}},
          {"group.share.record.lock.duration.ms", {"1500", "4000", "8000"}}});
    vary(dice, config, 40,
         {{"group.share.delivery.count.limit", {"2", "3"}}, {"min.insync.replicas", {"2"}}});
    vary(dice, config, 10,
         {{"group.share.partition.max.record.locks", {"100"}},
          {"share.coordinator.write.timeout.ms", {"1000"}},
          {"group.consumer.migration.policy", {"upgrade", "downgrade", "disabled"}}});
}

void makeShareGroup(Dice& dice, Scenario& scenario, GroupSpec& group) {
    setGroupType(scenario, group, true);
    vary(dice, group.config, 20, {{"share.acquire.mode", {"record_limit"}}});
    for (ConsumerSpec& consumer : group.consumers) {
        consumer.onError =
            dice.oneOf({OnError::Crash, OnError::Skip, OnError::Release, OnError::Release, OnError::Reject});
        if (dice.percent(30)) {
            consumer.restartAfter = dice.upTo(2s);
        }
    }
}

/// Each consumer gets all its settings as its own, as those of one protocol must not reach members of the
/// other.
void mixProtocols(Dice& dice, GroupSpec& group) {
    for (ConsumerSpec& consumer : group.consumers) {
        consumer.config = overlaid(group.config, consumer.config);
        if (dice.percent(40)) {
            consumer.config = changed(consumer.config, otherProtocol(dice, consumer.config));
        }
    }
    group.config.clear();
}

} // namespace

void moveToKafka4(Dice& dice, Setup& setup) {
    const KafkaVersion& kafka = KafkaVersion::latest();
    Scenario scenario{.setup = std::move(setup)};
    ClusterSpec& cluster = scenario.setup.cluster;
    cluster.kafka = &kafka;
    cluster.controller = ControllerMode::Kraft;
    dropWhatIsOutOfBounds(kafka.broker, cluster.config);
    addClusterSettings(dice, cluster.config);
    for (TopicSpec& topic : scenario.setup.topics) {
        dropWhatIsOutOfBounds(kafka.topic, topic.config);
    }
    for (GroupSpec& group : scenario.setup.groups) {
        if (group.config.contains(kGroupProtocolKey)) {
            eraseRefusedClassicSettings(scenario, group);
        }
        for (ConsumerSpec& consumer : group.consumers) {
            // A consumer group never gets past a record on which its members crash.
            consumer.onError = OnError::Skip;
        }
        if (dice.percent(35)) {
            makeShareGroup(dice, scenario, group);
        } else if (dice.percent(50)) {
            mixProtocols(dice, group);
        }
    }
    setup = std::move(scenario.setup);
}

ConfigChange otherProtocol(Dice& dice, const Config& config) {
    ConfigChange change;
    if (!config.contains(kGroupProtocolKey)) {
        for (const std::string_view key : kClassicOnlyKeys) {
            change.emplace(key, std::nullopt);
        }
        change.emplace(kGroupProtocolKey, "consumer");
        return change;
    }
    Config classic = randomStrategies(dice);
    vary(dice, classic, hasShortTimeouts(config) ? 100 : 0,
         {{"session.timeout.ms", {"6000", "10000"}}, {"heartbeat.interval.ms", {"700", "2000"}}});
    change.insert(classic.begin(), classic.end());
    change.emplace(kGroupProtocolKey, std::nullopt);
    change.emplace(kRemoteAssignorKey, std::nullopt);
    return change;
}

} // namespace lab::test
