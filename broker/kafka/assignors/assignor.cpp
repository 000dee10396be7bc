#include "broker/kafka/assignors/assignor.h"

#include "broker/kafka/assignors/strategies.h"

#include <algorithm>
#include <array>

namespace lab {

namespace {

constexpr std::array kKafkaAssignors{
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
        .claims = Claims::Remembered,
        .assign = assignSticky,
    },
    Assignor{
        .name = "cooperative-sticky",
        .javaClass = "org.apache.kafka.clients.consumer.CooperativeStickyAssignor",
        .protocol = RebalanceProtocol::Cooperative,
        .assign = assignCooperativeSticky,
    },
    Assignor{
        .name = "uniform",
        .javaClass = "org.apache.kafka.coordinator.group.assignor.UniformAssignor",
        .remoteName = "uniform",
        .protocol = RebalanceProtocol::Reconciling,
        .assign = assignUniform,
    },
    Assignor{
        .name = "server-range",
        .javaClass = "org.apache.kafka.coordinator.group.assignor.RangeAssignor",
        .remoteName = "range",
        .protocol = RebalanceProtocol::Reconciling,
        .assign = assignRange,
    },
};

/// The registry grows only before main() starts, so pointers into it stay valid afterwards.
std::vector<Assignor>& registry() {
    static std::vector<Assignor> all(kKafkaAssignors.begin(), kKafkaAssignors.end());
    return all;
}

} // namespace

std::span<const Assignor> assignors() {
    return registry();
}

std::span<const Assignor> kafkaAssignors() {
    return assignors().first(kKafkaAssignors.size());
}

AssignorRegistration::AssignorRegistration(const Assignor& assignor) {
    registry().push_back(assignor);
}

const Assignor* findRemoteAssignor(std::string_view name) {
    for (const Assignor& assignor : assignors()) {
        const bool isNamed = name.empty() || assignor.remoteName == name || assignor.name == name;
        if (assignor.groupType() == GroupType::Consumer && isNamed) {
            return &assignor;
        }
    }
    return nullptr;
}

const Assignor* findAssignor(std::string_view name) {
    for (const Assignor& assignor : assignors()) {
        if (assignor.name == name || (!name.empty() && assignor.javaClass == name)) {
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
