#include "models/findings/run_findings.h"
#include "models/lesson/facts.h"
#include "models/text/words.h"

#include <QStringList>

#include <array>
#include <cstdint>
#include <set>

namespace lab {

namespace {

/// As in a comparison, these count from the first action.
RunFigures figuresOfGroup(const FactCall& call) {
    const Snapshot& snapshot = call.snapshot();
    return RunFigures::of({call.data().snapshot, &call.group(0)},
                          firstDisturbance(*snapshot.scenario, snapshot.now));
}

template <std::int64_t ConsumptionTotals::* Total>
Value totalOfGroup(const FactCall& call) {
    return Value::number(call.group(0).totals.*Total);
}

template <std::int64_t ProductionTotals::* Total>
Value totalOfProducer(const FactCall& call) {
    return Value::number(call.producer(0).totals.*Total);
}

template <std::int64_t OutputTotals::* Total>
Value totalOfOutput(const FactCall& call) {
    return Value::number(call.group(0).output.value_or(OutputTotals()).*Total);
}

Value skewOfGroup(const FactCall& call) {
    std::set<std::int64_t> loads;
    for (const ConsumerView& consumer : call.group(0).consumers) {
        if (consumer.isMember) {
            loads.insert(consumer.partitionsOwned);
        }
    }
    return Value::number(loads.empty() ? 0 : *loads.rbegin() - *loads.begin());
}

Value causesFound(const FactCall& call) {
    QStringList causes;
    for (const Finding& finding : findingsOf(call.snapshot())) {
        causes << toText(infoOf(finding.cause).name);
    }
    causes.removeDuplicates();
    return Value::list(causes);
}

constexpr std::array kOutcomeFacts{
    Fact{"rebalances", 1,
         [](const FactCall& call) {
             return Value::number(figuresOfGroup(call).rebalances);
         }},
    Fact{"longest-pause", 1,
         [](const FactCall& call) {
             return Value::span(figuresOfGroup(call).recovery);
         }},
    Fact{"longest-wait", 1,
         [](const FactCall& call) {
             return Value::span(figuresOfGroup(call).longestWait);
         }},
    Fact{"skew", 1, skewOfGroup},
    Fact{"group-type", 1,
         [](const FactCall& call) {
             return Value::name(infoOf(call.group(0).type).name);
         }},
    Fact{"aborted-read", 1, totalOfGroup<&ConsumptionTotals::abortedRead>},
    Fact{"redelivered", 1, totalOfGroup<&ConsumptionTotals::redelivered>},
    Fact{"archived", 1, totalOfGroup<&ConsumptionTotals::archived>},
    Fact{"output-written", 1, totalOfOutput<&OutputTotals::written>},
    Fact{"output-duplicates", 1, totalOfOutput<&OutputTotals::duplicates>},
    Fact{"output-missing", 1, totalOfOutput<&OutputTotals::missing>},
    Fact{"failed", 1, totalOfProducer<&ProductionTotals::failed>},
    Fact{"requests", 1, totalOfProducer<&ProductionTotals::requests>},
    Fact{"last-stable-offset", 1,
         [](const FactCall& call) {
             return Value::number(call.readPartition(0).transactions.lastStable);
         }},
    Fact{"findings", 0, causesFound},
};

} // namespace

std::span<const Fact> outcomeFacts() {
    return kOutcomeFacts;
}

} // namespace lab
