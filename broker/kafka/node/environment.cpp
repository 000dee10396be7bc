#include "broker/kafka/node/environment.h"

namespace lab {

namespace {

template <typename Value>
Value& replaceByCopy(std::shared_ptr<const Value>& shared) {
    const auto copy = std::make_shared<Value>(*shared);
    shared = copy;
    return *copy;
}

} // namespace

void Environment::addTopic(const std::string& name) {
    configureTopic(replaceByCopy(names).topics.intern(name), {});
    traffic.topics.resize(names->topics.size());
}

void Environment::configureTopic(TopicId topic, const Config& own) {
    ClusterConfig& config = replaceByCopy(cluster);
    config.topics.resize(names->topics.size());
    config.topics[indexOf(topic)] = TopicConfig::of(*config.kafka, config.settings, own);
}

NodeId Environment::addRealMember(const std::string& name) {
    replaceByCopy(names).nodes.intern(name);
    traffic.clients.emplace_back();
    return network.addNodeBeside(*cluster->gateway);
}

} // namespace lab
