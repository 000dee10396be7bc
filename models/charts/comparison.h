#pragma once

#include "broker/observer/event.h"
#include "broker/world/scenario.h"
#include "models/run/group_history.h"
#include "models/run/progress.h"

#include <QString>

#include <map>
#include <memory>
#include <set>
#include <vector>

namespace lab {

/// Who has each partition, as the coordinator has it.
using Owners = std::map<TopicPartition, ConsumerIndex>;

/// What one strategy made of one group's last change of membership.
struct StrategyOutcome {
    const Assignor* strategy = nullptr;
    /// Empty if the membership never changed.
    Owners before;
    Owners after;
    /// Partitions with a new owner.
    std::size_t moved = 0;
    /// Those of them that were taken from a member who is still there.
    std::set<TopicPartition> takenFromSurvivors;
    /// Partitions that the surviving members gave up, if only to get them back.
    std::size_t revoked = 0;
    /// The number of partitions of each member afterwards.
    std::vector<std::size_t> loads;
};

struct GroupComparison {
    GroupId group;
    std::vector<std::string> consumers;
    Partitions partitions;
    /// "C0 is killed"; empty if the membership never changed.
    QString change;
    std::vector<StrategyOutcome> outcomes;
};

struct Comparison {
    Instant at;
    std::shared_ptr<const Names> names;
    std::vector<GroupComparison> groups;
};

/// Runs the scenario up to `at` under each strategy.
Comparison compareStrategies(const Scenario& scenario, Instant at, const Progress& progress);

} // namespace lab
