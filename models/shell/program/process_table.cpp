#include "models/shell/program/process_table.h"

#include "broker/kafka/controller/placement.h"
#include "broker/sim/world/world.h"
#include "models/text/words.h"

namespace lab::shell {

Pid ProcessTable::add(const QString& mainClass, const QString& arguments) {
    ++lastPid_.value;
    started_[lastPid_] = {lastPid_, mainClass, arguments};
    return lastPid_;
}

void ProcessTable::onCommandEnded(Pid pid) {
    if (!started_.at(pid).node) {
        started_.erase(pid);
    }
}

Pid ProcessTable::pidOf(NodeId node, const ClusterConfig& cluster) const {
    constexpr std::int32_t kFirstBrokerPid = 1000;
    constexpr std::int32_t kFirstClientPid = 2000;
    for (const auto& [pid, entry] : started_) {
        if (entry.node == node) {
            return pid;
        }
    }
    return {cluster.isBroker(node) ? kFirstBrokerPid + brokerAt(node).value
                                   : kFirstClientPid + node.value - cluster.firstClient().value};
}

std::vector<ProcessEntry> ProcessTable::running(const World& world) const {
    std::vector<ProcessEntry> entries;
    for (const BrokerId broker : firstBrokers(world.cluster().brokers)) {
        entries.push_back({pidOf(nodeOf(broker), world.cluster()), "kafka.Kafka",
                           filled("config/server-%1.properties", broker), nodeOf(broker)});
    }
    for (NodeId node = world.cluster().firstClient();
         world.findClient(node) != nullptr && !world.consoleClients().contains(node); ++node.value) {
        entries.push_back({pidOf(node, world.cluster()), toText(world.names().nodes[node]), {}, node});
    }
    std::ranges::copy(std::views::values(started_), std::back_inserter(entries));
    std::erase_if(entries, [&world](const ProcessEntry& entry) {
        return entry.node && !world.process(*entry.node).isUp();
    });
    return entries;
}

} // namespace lab::shell
