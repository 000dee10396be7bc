#include "broker/assignors/assignor.h"

#include "broker/assignors/strategies.h"

#include <algorithm>
#include <array>

namespace lab {

namespace {

constexpr std::array kAssignors{
    Assignor{
        .name = "range",
        .javaClass = "org.apache.kafka.clients.consumer.RangeAssignor",
        .assign = assignRange,
    },
    Assignor{
        .name = "roundrobin",
        .javaClass = "org.apache.kafka.clients.consumer.RoundRobinAssignor",
        .assign = assignRoundRobin,
    },
    Assignor{
        .name = "sticky",
        .javaClass = "org.apache.kafka.clients.consumer.StickyAssignor",
        .remembersAssignment = true,
        .assign = assignSticky,
    },
    Assignor{
        .name = "cooperative-sticky",
        .javaClass = "org.apache.kafka.clients.consumer.CooperativeStickyAssignor",
        .protocol = RebalanceProtocol::Cooperative,
        .assign = assignCooperativeSticky,
    },
};

} // namespace

std::span<const Assignor> assignors() {
    return kAssignors;
}

const Assignor* findAssignor(std::string_view name) {
    for (const Assignor& assignor : kAssignors) {
        if (assignor.name == name || assignor.javaClass == name) {
            return &assignor;
        }
    }
    return nullptr;
}

RebalanceProtocol protocolOf(std::span<const Assignor* const> strategies) {
    const bool allCooperative = std::ranges::all_of(strategies, [](const Assignor* assignor) {
        return assignor->protocol == RebalanceProtocol::Cooperative;
    });
    return allCooperative ? RebalanceProtocol::Cooperative : RebalanceProtocol::Eager;
}

} // namespace lab
