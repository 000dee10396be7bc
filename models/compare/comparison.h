#pragma once

#include "models/compare/variants.h"
#include "models/run/progress.h"
#include "models/run/snapshot.h"

namespace lab {

/// What a row cost while its scenario ran, counted from Comparison::since.
struct RunFigures {
    GroupFocus run;
    /// Summed over the partitions.
    Duration unread{};
    std::int64_t peakLag = 0;
    std::int64_t duplicates = 0;
    /// Records that a producer took for written and that the logs lack, over the whole run.
    std::int64_t lost = 0;
};

/// What one strategy, or one value of a setting, made of one group's last change of membership.
struct RowOutcome {
    QString label;
    QString note;
    /// Null while the group has no members.
    const Assignor* strategy = nullptr;
    RebalanceProtocol protocol = RebalanceProtocol::Eager;
    /// Its own last change, as in "C0 is killed"; empty if there was none.
    QString change;
    /// The same as `after` if the membership has not changed.
    Owners before;
    Owners after;
    /// Partitions with a new owner.
    std::size_t moved = 0;
    /// Those of them that were taken from a member who is still there.
    std::set<TopicPartition> takenFromSurvivors;
    /// Partitions that the surviving members gave up, if only to get them back.
    std::size_t revoked = 0;
    /// The number of partitions of each member afterwards.
    std::map<ConsumerIndex, std::size_t> loads;
    /// Empty if only the assignor was asked.
    std::optional<RunFigures> figures;

    /// Works out what moved, from `before`, `after` and the members that `loads` has.
    void tally(const Partitions& partitions);
    /// The highest load less the lowest.
    std::size_t skew() const;
};

struct GroupComparison {
    GroupId group;
    std::vector<std::string> consumers;
    Partitions partitions;
    /// Of the first row that has had one.
    QString change;
    std::vector<RowOutcome> outcomes;
};

/// The rows that are to be compared.
struct VariantSet {
    VariantSet(const Scenario& scenario, Variation varied, std::size_t group);

    Variation variation;
    std::vector<Variant> variants;
    QString fairness;
};

struct Comparison {
    Variation variation;
    QString fairness;
    Instant at;
    /// The first action or late start, so that no row is charged for how it forms its group. Without one, the
    /// start.
    Instant since;
    std::shared_ptr<const Names> names;
    std::vector<GroupComparison> groups;
};

/// From a snapshot of each variant of the set, all of one moment.
Comparison compare(const VariantSet& variantSet, const std::vector<SharedSnapshot>& snapshots);

/// Runs the variants up to `at`, side by side on a pool of their own. `progress` is called on this thread.
Comparison compare(const VariantSet& variantSet, Instant at, const Progress& progress);

} // namespace lab
