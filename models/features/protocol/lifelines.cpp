#include "models/features/protocol/lifelines.h"

#include "models/run/tracer.h"
#include "models/shell/terminals.h"

namespace lab {

namespace {

std::optional<NodeId> latestTerminal(const Snapshot& snapshot) {
    for (const TimedAction& timed : std::views::reverse(snapshot.scenario->actions)) {
        const auto terminal = snapshot.terminals.find(terminalOf(timed.action).value_or(0));
        if (timed.at <= snapshot.now && terminal != snapshot.terminals.end()) {
            return terminal->second.ownNode;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<std::string> usualLifelines(const Snapshot& snapshot, const GroupView* group) {
    constexpr std::size_t kBrokers = 3;
    constexpr std::size_t kTransactionalProducers = 2;
    std::vector<std::string> names;
    if (const std::optional<NodeId> terminal = latestTerminal(snapshot)) {
        names.push_back(snapshot.names->nodes[*terminal]);
    }
    if (group != nullptr) {
        for (const ProducerView& producer : snapshot.producers) {
            if (producer.spec.config.contains(kTransactionalIdKey) &&
                names.size() < kTransactionalProducers) {
                names.push_back(producer.spec.name);
            }
        }
        for (const ConsumerView& consumer :
             group->consumers | std::views::take(TraceRequest::kMaxNodes - kBrokers - names.size())) {
            names.push_back(consumer.spec.name);
        }
    } else if (!snapshot.producers.empty()) {
        names.push_back(snapshot.producers.front().spec.name);
    }

    std::set<BrokerId> brokers;
    if (group != nullptr && group->coordinator) {
        brokers.insert(*group->coordinator);
    }
    if (const TransactionsView& transactions = snapshot.transactions;
        !transactions.ids.empty() && transactions.ids[transactions.watched].coordinator) {
        brokers.insert(*transactions.ids[transactions.watched].coordinator);
    }
    for (std::size_t index = 0; index < snapshot.cluster.brokers.size() && brokers.size() < kBrokers;
         ++index) {
        brokers.insert(idAt<BrokerId>(index));
    }
    std::ranges::transform(brokers, std::back_inserter(names), brokerName);
    return names;
}

std::shared_ptr<const Trace> traceOf(const Scenario& scenario, const Names& names,
                                     const TraceRequest& request, const Progress& progress) {
    Tracer tracer(worldOf(scenario), request, names);
    advanceWithProgress(tracer, request.to, progress);
    return tracer.trace();
}

} // namespace lab
