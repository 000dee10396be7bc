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
    Names& changed = replaceByCopy(names);
    changed.realNodes.insert(changed.nodes.intern(name));
    traffic.clients.emplace_back();
    return network.addNodeBeside(*cluster->gateway);
}

NodeId Environment::addClient(const std::string& name, Random random) {
    replaceByCopy(names).nodes.intern(name);
    traffic.clients.emplace_back();
    // Real members, whose nodes may lie before this one, never draw a number.
    randoms.resize(names->nodes.size(), random);
    return network.addNodeBeside(cluster->administrator());
}

NodeId Environment::addTerminal(const std::string& name, Random random) {
    const NodeId node = addClient(name, random);
    replaceByCopy(names).terminals.insert(node);
    return node;
}

} // namespace lab
