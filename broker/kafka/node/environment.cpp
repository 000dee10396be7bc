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
    replaceByCopy(names).topics.intern(name);
    traffic.topics.resize(names->topics.size());
}

NodeId Environment::addRealMember(const std::string& name) {
    replaceByCopy(names).nodes.intern(name);
    traffic.clients.emplace_back();
    return network.addNodeBeside(*cluster->gateway);
}

} // namespace lab
