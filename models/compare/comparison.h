#pragma once

#include "models/compare/run_figures.h"
#include "models/compare/variants.h"
#include "models/run/progress.h"
#include "models/run/snapshot.h"

#include <algorithm>

namespace lab {

/// One row of a comparison: how a group's last change of membership turned out under one strategy, or one
/// value of a setting.
struct RowOutcome {
    /// Without a label or a note.
    static RowOutcome of(const GroupFocus& run, Instant since);

    QString label;
    QString note;
    /// Null while the group has no members.
    const Assignor* strategy = nullptr;
    RebalanceProtocol protocol = RebalanceProtocol::Eager;
    /// The last change of membership in this row's run, as in "C0 is killed"; empty if there was none.
    QString change;
    /// The owners before the change. Equal to `after` if the membership has not changed.
    Owners before;
    Owners after;
    /// In a share group nobody owns a partition, so nothing moves or is revoked. `sharers` then has each
    /// partition's members, and the owners are empty.
    bool isShare = false;
    std::map<TopicPartition, std::vector<ConsumerIndex>> sharers;
    /// Partitions with a new owner.
    std::size_t moved = 0;
    /// The moved partitions that were taken from a member who is still in the group.
    std::set<TopicPartition> takenFromSurvivors;
    /// Partitions that the surviving members gave up, if only to get them back.
    std::size_t revoked = 0;
    /// The number of partitions of each member afterwards.
    std::map<ConsumerIndex, std::size_t> loads;
    /// Empty if nothing was simulated, and only the assignor was run.
    std::optional<RunFigures> figures;

    /// Works out what moved, from `before`, `after` and the members that `loads` has.
    void tally(const Partitions& partitions);
    /// The highest load less the lowest.
    std::size_t skew() const;
};

struct GroupComparison {
    GroupId group;
    std::vector<std::string> consumers;
    /// As in GroupView.
    std::size_t firstColor = 0;
    Partitions partitions;
    /// The change of membership, taken from the first row that has had one.
    QString change;
    std::vector<RowOutcome> outcomes;

    bool hasLosses() const {
        return std::ranges::any_of(
            outcomes, [](const RowOutcome& row) { return row.figures && row.figures->lost > 0; });
    }
    bool hasShareRows() const { return std::ranges::any_of(outcomes, &RowOutcome::isShare); }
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
    /// See firstDisturbance().
    Instant since;
    std::shared_ptr<const Names> names;
    std::vector<GroupComparison> groups;
};

/// Compares the variants by their snapshots: one for each variant, all of the same moment.
Comparison compare(const VariantSet& variantSet, const std::vector<SharedSnapshot>& snapshots);

/// Runs the variants up to `at`, in parallel on a thread pool of their own. `progress` is called on the
/// caller's thread.
Comparison compare(const VariantSet& variantSet, Instant at, const Progress& progress);

} // namespace lab
