#include "broker/kafka/config/dynamic_broker_config.h"

#include <algorithm>
#include <charconv>
#include <ranges>

namespace lab {

DynamicBrokerConfig DynamicBrokerConfig::ofNewCluster(const ClusterSpec& cluster) {
    if (!cluster.kafka->hasEligibleLeaderReplicas) {
        return {};
    }
    return {.defaults = {{"min.insync.replicas", cluster.reader().text("min.insync.replicas")}}};
}

bool DynamicBrokerConfig::isChangeable(const KafkaVersion& kafka, std::string_view key,
                                       bool isForAllBrokers) {
    const bool isTopicDefault = std::ranges::count(kafka.topic, key, &Setting::brokerKey) > 0;
    return kafka.broker.find(key) == nullptr || (isTopicDefault && isForAllBrokers);
}

Config DynamicBrokerConfig::ownOf(BrokerId broker) const {
    const auto found = own.find(broker);
    return found != own.end() ? found->second : Config();
}

std::optional<std::int64_t> DynamicBrokerConfig::rateOf(BrokerId broker, std::string_view key) const {
    const Config config = overlaid(defaults, ownOf(broker));
    const auto found = config.find(key);
    std::int64_t rate = 0;
    if (found != config.end()) {
        std::from_chars(found->second.data(), found->second.data() + found->second.size(), rate);
    }
    return rate > 0 ? std::optional(rate) : std::nullopt;
}

bool DynamicBrokerConfig::hasRates() const {
    const auto hasRate = [](const Config& config) {
        return config.contains(kLeaderRateKey) || config.contains(kFollowerRateKey);
    };
    return hasRate(defaults) || std::ranges::any_of(std::views::values(own), hasRate);
}

} // namespace lab
