#include "models/compare/comparison.h"

#include "models/run/parallel_work.h"
#include "models/run/run.h"
#include "models/text/words.h"

#include <ranges>

namespace lab {

namespace {

class ChangeText {
    Q_DECLARE_TR_FUNCTIONS(Comparison)

public:
    static QString of(const GroupView& group) {
        return group.lastChange ? filled(patternOf(group.lastChange->kind),
                                         group.consumers[group.lastChange->consumer].spec.name)
                                : QString();
    }

private:
    static QString patternOf(MembershipChange::Kind kind) {
        switch (kind) {
        case MembershipChange::Kind::Joined:
            return tr("%1 joins");
        case MembershipChange::Kind::Left:
            return tr("%1 leaves");
        case MembershipChange::Kind::PolledTooLate:
            return tr("%1 polls too late");
        case MembershipChange::Kind::Killed:
            return tr("%1 is killed");
        case MembershipChange::Kind::TimedOut:
            break;
        }
        return tr("%1 times out");
    }
};

GroupComparison compareGroup(const VariantSet& variantSet, const std::vector<SharedSnapshot>& snapshots,
                             std::size_t index, Instant since) {
    GroupComparison comparison{snapshots.front()->groups[index].id,
                               snapshots.front()->groups[index].consumerNames(),
                               snapshots.front()->groups[index].firstColor};
    for (std::size_t row = 0; row < snapshots.size(); ++row) {
        const GroupView& group = snapshots[row]->groups[index];
        RowOutcome& outcome =
            comparison.outcomes.emplace_back(RowOutcome::of({snapshots[row], &group}, since));
        outcome.label = variantSet.variants[row].label;
        outcome.note = variantSet.variants[row].note;
        // Rows with fewer consumers lack the last ones.
        if (group.consumers.size() > comparison.consumers.size()) {
            comparison.consumers = group.consumerNames();
        }
        if (comparison.change.isEmpty()) {
            comparison.change = comparison.outcomes.back().change;
        }
        if (group.partitions.size() > comparison.partitions.size()) {
            comparison.partitions = group.allPartitions();
        }
    }
    return comparison;
}

} // namespace

RowOutcome RowOutcome::of(const GroupFocus& run, Instant since) {
    const GroupView& group = *run.group;
    RowOutcome outcome{.strategy = group.strategy, .protocol = group.protocol};
    outcome.isShare = group.isShare();
    for (const PartitionView& partition : group.partitions) {
        outcome.after[partition.id] = outcome.isShare ? std::nullopt : partition.assignedTo;
        if (outcome.isShare) {
            outcome.sharers[partition.id] = partition.sharers;
        }
    }
    for (ConsumerIndex consumer = 0; consumer < group.consumers.size(); ++consumer) {
        if (!group.consumers[consumer].memberId.value.empty()) {
            outcome.loads[consumer] = 0;
        }
    }
    outcome.change = ChangeText::of(group);
    const bool hasFormerOwners = group.lastChange && !outcome.isShare;
    outcome.before = hasFormerOwners ? *group.lastChange->before : outcome.after;
    outcome.revoked = hasFormerOwners ? group.lastChange->revoked : 0;
    outcome.tally(group.allPartitions());
    outcome.figures = RunFigures::of(run, since);
    return outcome;
}

void RowOutcome::tally(const Partitions& partitions) {
    for (const ConsumerIndex sharer : sharers | std::views::values | std::views::join) {
        ++loads[sharer];
    }
    for (const TopicPartition partition : partitions) {
        const std::optional<ConsumerIndex> former = before.get(partition);
        const std::optional<ConsumerIndex> owner = after.get(partition);
        if (owner) {
            ++loads[*owner];
        }
        if (former && owner && former != owner) {
            ++moved;
            if (loads.contains(*former)) {
                takenFromSurvivors.insert(partition);
            }
        }
    }
}

std::size_t RowOutcome::skew() const {
    if (loads.empty()) {
        return 0;
    }
    const auto [least, most] = std::ranges::minmax(std::views::values(loads));
    return most - least;
}

VariantSet::VariantSet(const Scenario& scenario, Variation varied, std::size_t group)
    : variation(Variants::suitedTo(scenario, std::move(varied), group)),
      variants(Variants::of(scenario, variation, group)),
      fairness(Variants::fairness(scenario, variation, group)) {}

Comparison compare(const VariantSet& variantSet, const std::vector<SharedSnapshot>& snapshots) {
    const Snapshot& first = *snapshots.front();
    Comparison comparison{variantSet.variation, variantSet.fairness, first.now,
                          firstDisturbance(*first.scenario, first.now), first.names};
    for (std::size_t group = 0; group < first.groups.size(); ++group) {
        comparison.groups.push_back(compareGroup(variantSet, snapshots, group, comparison.since));
    }
    return comparison;
}

Comparison compare(const VariantSet& variantSet, Instant at, const Progress& progress) {
    std::vector<SharedSnapshot> snapshots(variantSet.variants.size());
    const auto runRow = [&](std::size_t row, const Progress& ofRow) {
        snapshots[row] = snapshotAt(variantSet.variants[row].scenario, at, ofRow);
    };
    doInParallel(snapshots.size(), runRow, progress);
    return compare(variantSet, snapshots);
}

} // namespace lab
