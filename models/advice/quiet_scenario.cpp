#include "models/advice/quiet_scenario.h"

#include <algorithm>
#include <cstdint>

namespace lab {

Scenario quietScenarioOf(Scenario scenario, const GroupId& group) {
    constexpr double kLightTraffic = 10;
    scenario.actions.clear();
    scenario.journal.reset();
    Setup& setup = scenario.setup;
    std::erase_if(setup.groups, [&group](const GroupSpec& other) { return other.id != group; });
    setup.groups.front().committed.clear();
    for (ConsumerSpec& consumer : setup.groups.front().consumers) {
        consumer.start = kStart;
        consumer.processingTime = {};
        consumer.restartAfter.reset();
        consumer.owns.reset();
        consumer.memberId.clear();
    }
    for (TopicSpec& topic : setup.topics) {
        topic.logEnds.clear();
    }
    for (ProducerSpec& producer : setup.producers) {
        producer.start = kStart;
        producer.rate = kLightTraffic / static_cast<double>(setup.producers.size());
    }
    return scenario;
}

/// Under KIP-848 the first member takes on every partition, and then gives most of them up.
Instant settledIn(const Scenario& quiet) {
    return kStart + std::chrono::seconds(25) +
           ((std::ssize(quiet.setup.groups.front().consumers) + 2) * callbackTimeIn(quiet));
}

Duration callbackTimeIn(const Scenario& quiet) {
    const GroupSpec& group = quiet.setup.groups.front();
    std::int64_t partitions = 0;
    for (const TopicSpec& topic : quiet.setup.topics) {
        partitions += topic.partitions;
    }
    const std::int64_t each = (partitions / std::max<std::int64_t>(std::ssize(group.consumers) - 1, 1)) + 1;
    return std::chrono::ceil<std::chrono::seconds>(
        each * (group.consumers.front().assignTime + group.consumers.front().revokeTime));
}

} // namespace lab
